import type { Format } from "../../core/input/format.js";
import { type FileContent, type ParseOptions, parseWith } from "../../core/input/parse.js";
import { wholeFile } from "../../core/input/splitters.js";
import { jsonFormatsBesideGrid } from "../../core/json/formats.js";
import { readJson } from "../../core/json/read.js";
import { MAX_CELLS, type Puzzle, toPuzzle } from "../puzzle.js";
import { GRID } from "./grid.js";
import { XMPUZZLE } from "./xmpuzzle.js";

const PUZZLE_RULES = { convert: (json: unknown): Puzzle => toPuzzle(json), maxListLength: MAX_CELLS };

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
