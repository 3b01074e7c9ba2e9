import { readFileSync } from "node:fs";
import type { Entry } from "../../core/input/entries.js";
import type { BookOptions, Puzzle } from "../../nonogram/index.js";
import { bookOf, type Chapter, chaptersOf } from "../../nonogram/internal.js";
import { ExitCode } from "../exit-code.js";
import { faultOf, inFile, usageError } from "../faults.js";
import type { Input, Task, Verb } from "../verb.js";
import { NONOGRAM_FILES } from "./input.js";

interface Collection {
  readonly puzzles: readonly Puzzle[];
  /** How many could not be read. */
  readonly skipped: number;
}

interface Printed extends Pick<Collection, "skipped"> {
  readonly contents: readonly Chapter[];
  readonly hasRunOut: boolean;
}

/** One task for all the puzzles. A bad one is reported and left out. */
const ALL_PUZZLES: Input<Collection, readonly Task<Entry>[]> = {
  operands: NONOGRAM_FILES.operands,
  options: NONOGRAM_FILES.options,
  layouts: NONOGRAM_FILES.layouts,
  sources: NONOGRAM_FILES.sources,
  async *tasks(operands, options, cut) {
    if (!String(options.output).toLowerCase().endsWith(".pdf") && options.to !== "pdf")
      throw usageError("Name the book's file, such as -o book.pdf");
    const data: Task<Entry>[] = [];
    for await (const task of NONOGRAM_FILES.tasks(operands, options, cut)) data.push(task);
    const spentMs = data.reduce((sum, task) => sum + (task.spentMs ?? 0), 0);
    yield { source: String(options.output ?? "book"), number: 1, data, spentMs, puzzles: data.length };
  },
  read(tasks, { onFault, onGuess } = {}) {
    const puzzles: Puzzle[] = [];
    for (const { source, data } of tasks) {
      try {
        puzzles.push(NONOGRAM_FILES.read(data, { onGuess: (text) => onGuess?.(text, source) }));
      } catch (error) {
        onFault?.({ ...faultOf(error), file: source });
      }
    }
    if (puzzles.length === 0) throw usageError("There is no puzzle to put in the book.");
    return { puzzles, skipped: tasks.length - puzzles.length };
  },
  title: () => undefined,
};

export const verb: Verb<Collection, Printed, BookOptions> = {
  input: ALL_PUZZLES,
  options: [
    { flags: "--title <text>", description: "for the title page (default: Nonograms)" },
    {
      flags: "--order <order>",
      description: "easiest first (the default), or as given",
      choices: ["grade", "given"],
    },
    { flags: "--paper <size>", description: "the pages' size (default: a4)", choices: ["a4", "letter"] },
    { flags: "--font <file>", description: "a TrueType or OpenType font to use in place of DejaVu Sans" },
  ],
  searches: true,
  examples: [['puzzles/ --title "Rainy Days" -o book.pdf', "A book of a folder's puzzles"]],
  run: ({ puzzles, skipped }, options) => {
    const contents = chaptersOf(puzzles, options);
    const hasRunOut =
      (options.timeoutMs ?? options.maxWork) !== undefined && contents.some(({ verdict }) => verdict === "unknown");
    return { contents, skipped, hasRunOut };
  },
  record: ({ contents, skipped }) => ({ contents: contents.map(({ solution, ...chapter }) => chapter), skipped }),
  exitCode: ({ skipped, hasRunOut }) =>
    skipped > 0 ? ExitCode.badInput : hasRunOut ? ExitCode.budgetEnded : ExitCode.yes,
  text: ({ result }) => result.contents.map(({ grade }, place) => `${place + 1}. ${grade ?? "no grade"}`).join("\n"),
  outputs: {
    ".pdf": {
      isBinary: true,
      render({ subject, result, options, warn }) {
        const path = options.font as string | undefined;
        const font = path === undefined ? undefined : inFile(path, () => readFileSync(path));
        return bookOf(subject.puzzles, result.contents, { ...options, font, onWarning: warn });
      },
    },
  },
};
