import { type Entry, readEntry } from "../../core/input/entries.js";
import { type Format, namesOf } from "../../core/input/format.js";
import { counted } from "../../core/words.js";
import { usageError } from "../faults.js";
import { isTerminal } from "../terminal.js";
import type { Input } from "../verb.js";
import { type Source, STANDARD_INPUT, sizeOf, sourcesOf } from "./sources.js";

/** Puzzles that are short enough to be an argument. A file of that name comes first. */
interface InlinePuzzles {
  readonly description: string;
  matches(operand: string): boolean;
}

/** Any number of files and folders, with a task for each puzzle in them. */
export function puzzleFiles<Puzzle extends { readonly title?: string }>(
  formats: readonly Format<Puzzle>[],
  { describeSize, inline }: { describeSize?(puzzle: Puzzle): string; inline?: InlinePuzzles } = {},
): Input<Puzzle, Entry> {
  const extensions = [...new Set(formats.flatMap((format) => format.extensions))];
  const sourcesFor = (operands: readonly string[]): Source[] =>
    (operands.length > 0 ? operands : [STANDARD_INPUT]).flatMap((path) =>
      sourcesOf(path, extensions, inline?.matches(path)),
    );
  return {
    sources: sourcesFor,
    operands: [
      ["[file...]", `puzzle files or folders${inline ? `, ${inline.description}` : ""}; - or none for standard input`],
    ],
    options: [
      {
        flags: "--from <format>",
        description: "the puzzles' format, instead of telling it from the content",
        choices: namesOf(formats),
      },
    ],
    layouts: [formats],
    async *tasks(operands, options, cut) {
      if (operands.length === 0 && isTerminal("stdin")) {
        throw usageError("Name a puzzle file or a folder, or - to type a puzzle. Add --help for an example.");
      }
      checkStandardInputIsReadOnce(operands);
      // All folders are listed first, so that results written into one are not read back.
      const sources = sourcesFor(operands);
      // The sizes are for the progress line, which only a terminal shows.
      const sizes = sources.map(isTerminal("stderr") ? sizeOf : () => 0);
      const total = sizes.reduce((sum, size) => sum + size, 0);
      let before = 0;
      for (const [index, source] of sources.entries()) {
        let read = 0;
        for await (const entry of cut(source, formats, options.from as string | undefined)) {
          read = Math.min(read + entry.text.length + 1, sizes[index]);
          const share = (before + read) / total || undefined;
          yield { source: source.path, number: entry.number, data: entry, share, spentMs: entry.spentMs };
        }
        before += sizes[index];
      }
    },
    read(entry, { onGuess } = {}) {
      const puzzle = readEntry(formats, entry);
      if (describeSize && entry.isGuessed && entry.lacksSign) onGuess?.(`${entry.format}, ${describeSize(puzzle)}`);
      return puzzle;
    },
    title: (puzzle) => puzzle.title,
  };
}

export function gridSize(width: number, height: number): string {
  return `${counted(width, "column")} by ${counted(height, "row")}`;
}

export function checkStandardInputIsReadOnce(operands: readonly string[]): void {
  if (operands.filter((operand) => operand === STANDARD_INPUT).length > 1) {
    throw usageError("Standard input can be read only once, so only one file may be -.");
  }
}
