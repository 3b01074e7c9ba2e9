import { PuzzleError, quote } from "../core/errors.js";
import { checkEntry, type Entry } from "../core/input/entries.js";
import type { Format, Layout, Piece } from "../core/input/format.js";
import { type FileContent, type ParseOptions, parseWith } from "../core/input/parse.js";
import { decoding, wholeText } from "../core/input/splitters.js";
import { JSON_DOCUMENT, JSON_LINES, jsonFormats } from "../core/json/formats.js";
import { readJson } from "../core/json/read.js";
import { placeAt } from "../core/text/lines.js";
import { plain } from "../core/text/plain.js";
import { checkCellLimit, readRows } from "../core/text/rows.js";
import { type Claim, toClaim } from "./answer.js";
import { type Cell, MAX_CELLS, type Puzzle, toPuzzle } from "./board.js";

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
  name: "list",
  extensions: [],
  recognizes: ({ text }) => /^\s*\[\s*"/.test(text),
  splitter: () => decoding(wholeText()),
  read: (piece) => readJson(piece, PUZZLE_RULES),
};

const GRID: Format<Puzzle> = {
  name: "grid",
  extensions: [".txt"],
  recognizes: ({ isFinal, text }) => isFinal && text.trim() !== "",
  splitter: () => decoding(wholeText()),
  read(piece) {
    checkCellLimit(piece, SEPARATORS, MAX_CELLS);
    const { rows, placeOf } = readRows(piece, SEPARATORS);
    try {
      return toPuzzle(rows);
    } catch (error) {
      if (!(error instanceof PuzzleError)) throw error;
      const [row = 0, column] = (error.path ?? []) as number[];
      throw new PuzzleError(error.code, error.message, placeOf(row, column));
    }
  },
};

/** A file goes to the first that recognizes it. */
export const FORMATS: readonly Format<Puzzle>[] = [CONTEST, LIST, ...jsonFormats(PUZZLE_RULES), GRID];

/** Reads the content of a file, and returns its boards in order: at least one. The first that is bad throws. */
export function parse(content: FileContent, options?: ParseOptions): Puzzle[] {
  return parseWith(FORMATS, content, options);
}

const CELL_LIST: Layout = {
  name: "cells",
  recognizes: ({ text }) => /^\s*\[\s*[[\]]/.test(text),
  splitter: () => decoding(wholeText()),
};

const TYPED_CELLS: Layout = { name: "typed", recognizes: ({ isFinal }) => isFinal, splitter: CELL_LIST.splitter };

export const ANSWER_LAYOUTS: readonly Layout[] = [CELL_LIST, JSON_LINES, JSON_DOCUMENT, TYPED_CELLS];

/** Reads a result as `--json` prints it, a JSON list of cells, or cells as a person types them. */
export function readAnswer(entry: Entry): Claim {
  checkEntry(entry);
  if (entry.format === TYPED_CELLS.name) return { sequence: readTypedCells(entry) };
  return readJson(entry, { convert: toClaim, maxListLength: MAX_CELLS });
}

/** "r1c2 r1c4", counted from 1. Bare pairs are refused, since they might count from 0 or from 1. */
function readTypedCells(piece: Piece): Cell[] {
  return Array.from(plain(piece.text).matchAll(/r(\d+)\s*c(\d+)|[^\s,;]+/gi), (match): Cell => {
    if (match[1]) return [Number(match[1]) - 1, Number(match[2]) - 1];
    const message = `${quote(match[0])} is not a cell. Write r1c2 for row 1, column 2, or JSON counted from 0: [[0, 1]].`;
    throw new PuzzleError("syntax", message, placeAt(piece, match.index));
  });
}
