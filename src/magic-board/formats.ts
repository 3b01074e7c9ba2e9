import { type Place, placing } from "../core/errors.js";
import { cellLimit, checkMarkCount, placeOf, readRows } from "../core/grid/rows.js";
import type { Format } from "../core/input/format.js";
import { type FileContent, type ParseOptions, parseWith } from "../core/input/parse.js";
import { wholeFile } from "../core/input/splitters.js";
import { JSON_DOCUMENT, jsonFormatsBesideGrid } from "../core/json/formats.js";
import { readJson } from "../core/json/read.js";
import { plain } from "../core/text/plain.js";
import { DIAMOND, EMPTY, MAX_CELLS, type Puzzle, toPuzzle } from "./puzzle.js";

const GRID_RULES = { empty: EMPTY, filled: DIAMOND, checkSize: cellLimit(MAX_CELLS) };
const PUZZLE_RULES = { convert: toPuzzle, maxListLength: MAX_CELLS };

/** `{"##", ".#"}`: a JSON list but for its brackets. Several may follow each other. No field has a very long name. */
const CONTEST: Format<Puzzle> = {
  name: "contest",
  extensions: [],
  recognizes: ({ text }) => /^\s*\{\s*"(?:[^"\n]{1000}|[^"\n]*"\s*[,}])/.test(plain(text)),
  splitter: JSON_DOCUMENT.splitter,
  read: (piece) => readJson({ ...piece, text: piece.text.replace(/^\{/, "[").replace(/\}$/, "]") }, PUZZLE_RULES),
};

/** `["##", ".#"]`, which is one board and not a batch of two. */
const LIST: Format<Puzzle> = {
  ...wholeFile("list", ({ text }) => /^\s*\[\s*"/.test(text)),
  extensions: [],
  read: (piece) => readJson(piece, PUZZLE_RULES),
};

const GRID: Format<Puzzle> = {
  ...wholeFile("grid", ({ isFinal, text }) => isFinal && text.trim() !== ""),
  lacksSign: true,
  extensions: [".txt"],
  read(piece) {
    checkMarkCount(piece, MAX_CELLS);
    const { title, layers } = readRows(piece, GRID_RULES);
    const [rows] = layers;
    const placeOfFault = ({ path: [, row = 0, column] = [] }: Place): Place =>
      placeOf(rows[row as number], column as number);
    return placing(() => toPuzzle({ title, board: rows.map(({ cells }) => cells) }), placeOfFault);
  },
};

/** A file goes to the first that recognizes it. */
export const FORMATS: readonly Format<Puzzle>[] = [CONTEST, LIST, ...jsonFormatsBesideGrid(PUZZLE_RULES), GRID];

/** Reads the content of a file, and returns its boards in order: at least one. The first that is bad throws. */
export function parse(content: FileContent, options?: ParseOptions): Puzzle[] {
  return parseWith(FORMATS, content, options);
}
