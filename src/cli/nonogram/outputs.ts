import type { Puzzle } from "../../nonogram/index.js";
import { asFile, WRITERS, type Writer, writePuzzle } from "../../nonogram/internal.js";
import type { OutputFormat, Report } from "../verb.js";

type PuzzleOutput = OutputFormat<unknown, Puzzle>;

/**
 * Every format in which a puzzle can be written, for the `outputs` of a verb whose result is a canonical puzzle.
 * JSON is left to the framework, which keeps the result's other fields, and .txt to the verb's `text`.
 */
export const PUZZLE_OUTPUTS = outputsFor((puzzle) => puzzle);

/** For puzzles whose colours Gridwright has named. The user loses nothing if a format has no place for those names. */
export const PICTURE_OUTPUTS = outputsFor((puzzle, { holds }) => {
  if (!puzzle.colors || holds.includes("color-names")) return puzzle;
  const unnamed = Object.entries(puzzle.colors).map(([symbol, { name, ...color }]) => [symbol, color]);
  return { ...puzzle, colors: Object.fromEntries(unnamed) };
});

/** For the verbs that make puzzles and show their pictures. */
export const PREVIEW = { inFile: ".grid", inFolder: ".json" };

export function puzzleText(writer: Writer, { result, options, warn }: Report<unknown, Puzzle>): string {
  return writePuzzle(writer, result, { ...options, onWarning: warn });
}

function outputsFor(adapt: (puzzle: Puzzle, writer: Writer) => Puzzle): Readonly<Record<string, PuzzleOutput>> {
  return Object.fromEntries(
    WRITERS.filter(({ name }) => !name.startsWith("json")).flatMap((writer) => {
      const render: PuzzleOutput["render"] = (report, isAlone) => {
        const text = puzzleText(writer, { ...report, result: adapt(report.result, writer) });
        return isAlone ? asFile(writer, text) : text;
      };
      const keys = [`.${writer.name}`, ...writer.extensions.filter((extension) => extension !== ".txt")];
      return keys.map((key) => {
        const extension = writer.extensions.includes(key) ? key : writer.extensions[0];
        return [key, { render, frame: writer.frame, extension, isAlias: key !== keys[0] }];
      });
    }),
  );
}
