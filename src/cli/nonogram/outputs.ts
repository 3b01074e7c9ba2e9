import type { Puzzle } from "../../nonogram/index.js";
import { asFile, WRITERS, type Writer, writePuzzle } from "../../nonogram/internal.js";
import type { OutputFormat, Report } from "../verb.js";

type PuzzleOutput = OutputFormat<unknown, Puzzle>;

/**
 * Every format in which a puzzle can be written, for the `outputs` of a verb whose result is a canonical puzzle.
 * JSON is left to the framework, which keeps the result's other fields, and .txt to the verb's `text`.
 */
export const PUZZLE_OUTPUTS: Readonly<Record<string, PuzzleOutput>> = Object.fromEntries(
  WRITERS.filter(({ name }) => !name.startsWith("json")).flatMap((writer) => {
    const keys = [`.${writer.name}`, ...writer.extensions.filter((extension) => extension !== ".txt")];
    return keys.map((key) => [
      key,
      { ...outputFor(writer, writer.extensions.includes(key) ? key : writer.extensions[0]), isAlias: key !== keys[0] },
    ]);
  }),
);

/** For the verbs that make puzzles and show their pictures. */
export const PREVIEW = { inFile: ".grid", inFolder: ".json" };

export function puzzleText(writer: Writer, { result, options, warn }: Report<unknown, Puzzle>): string {
  return writePuzzle(writer, result, { ...options, onWarning: warn });
}

function outputFor(writer: Writer, extension: string): PuzzleOutput {
  return {
    render: (report, isAlone) => (isAlone ? asFile(writer, puzzleText(writer, report)) : puzzleText(writer, report)),
    frame: writer.frame,
    extension,
  };
}
