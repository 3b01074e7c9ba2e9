import type { Format } from "../../core/input/format.js";
import { type FileContent, type ParseOptions, parseWith } from "../../core/input/parse.js";
import { wholeFile } from "../../core/input/splitters.js";
import { jsonFormatsBesideGrid } from "../../core/json/formats.js";
import { readJson } from "../../core/json/read.js";
import { badPuzzle } from "../../core/values.js";
import { isProblemLike, type Problem, problemOf, toProblem } from "../problem.js";
import { MAX_CELLS, type Puzzle, toPuzzle } from "../puzzle.js";
import { GRID } from "./grid.js";
import { XMPUZZLE, XMPUZZLE_PROBLEMS } from "./xmpuzzle.js";

const PUZZLE_RULES = {
  convert: (json: unknown): Puzzle =>
    isProblemLike(json) && "target" in json
      ? badPuzzle("This is a problem, whose pieces are not in place yet. Use assemble to find how they fit.", [])
      : toPuzzle(json),
  maxListLength: MAX_CELLS,
};

/** `["AAB", "ABB"]`, which is one puzzle and not a batch of two. */
const LIST: Format<Puzzle> = {
  ...wholeFile("list", ({ text }) => /^\s*\[\s*"[^"\n]*"\s*[,\]]/.test(text)),
  extensions: [],
  read: (piece) => readJson(piece, PUZZLE_RULES),
};

/** A file goes to the first that recognizes it. */
export const FORMATS: readonly Format<Puzzle>[] = [XMPUZZLE, LIST, ...jsonFormatsBesideGrid(PUZZLE_RULES), GRID];

/** Reads the content of a file, and returns its assemblies in order: at least one. The first that is bad throws. */
export function parse(content: FileContent, options?: ParseOptions): Puzzle[] {
  return parseWith(FORMATS, content, options);
}

function asProblems(format: Format<Puzzle>): Format<Problem> {
  return { ...format, read: (piece) => problemOf(format.read(piece)) };
}

export const PROBLEM_FORMATS: readonly Format<Problem>[] = [
  XMPUZZLE_PROBLEMS,
  asProblems(LIST),
  ...jsonFormatsBesideGrid({ ...PUZZLE_RULES, convert: toProblem }),
  asProblems(GRID),
];

/** The same for problems. An assembly stands for its pieces, with its own shape as the target. */
export function parseProblems(content: FileContent, options?: ParseOptions): Problem[] {
  return parseWith(PROBLEM_FORMATS, content, options);
}
