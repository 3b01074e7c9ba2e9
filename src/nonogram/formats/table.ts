import type { Format } from "../../core/input/format.js";
import { type FileContent, type ParseOptions, parseWith } from "../../core/input/parse.js";
import type { Puzzle } from "../puzzle.js";
import { JSON_FORMATS } from "./json.js";
import { NON } from "./non.js";
import { TOURNAMENT } from "./tournament.js";

/** Every format of nonograms. A file goes to the first that recognizes it, so those with the surest signs come first. */
export const FORMATS: readonly Format<Puzzle>[] = [...JSON_FORMATS, TOURNAMENT, NON];

/**
 * Reads the content of a puzzle file, and returns its puzzles in order: at least one.
 * The first that is bad throws a `PuzzleError` with the line, and where it can be told the column, of the fault.
 */
export function parse(content: FileContent, options?: ParseOptions): Puzzle[] {
  return parseWith(FORMATS, content, options);
}
