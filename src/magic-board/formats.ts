import { type Place, placing } from "../core/errors.js";
import type { Format } from "../core/input/format.js";
import { type FileContent, type ParseOptions, parseWith } from "../core/input/parse.js";
import { wholeFile } from "../core/input/splitters.js";
import { JSON_DOCUMENT, jsonFormats } from "../core/json/formats.js";
import { readJson } from "../core/json/read.js";
import { plain } from "../core/text/plain.js";
import { checkCellLimit, readRows } from "../core/text/rows.js";
import { MAX_CELLS, type Puzzle, toPuzzle } from "./puzzle.js";

const SEPARATORS = " \t,;";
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
    checkCellLimit(piece, SEPARATORS, MAX_CELLS);
    const { rows, placeOf } = readRows(piece, SEPARATORS);
    const placeOfFault = ({ path: [row = 0, column] = [] }: Place): Place => placeOf(row as number, column as number);
    return placing(() => toPuzzle(rows), placeOfFault);
  },
};

/** A file goes to the first that recognizes it. */
export const FORMATS: readonly Format<Puzzle>[] = [CONTEST, LIST, ...jsonFormats(PUZZLE_RULES), GRID];

/** Reads the content of a file, and returns its boards in order: at least one. The first that is bad throws. */
export function parse(content: FileContent, options?: ParseOptions): Puzzle[] {
  return parseWith(FORMATS, content, options);
}
