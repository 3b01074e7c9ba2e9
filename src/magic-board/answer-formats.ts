import { PuzzleError, quote } from "../core/errors.js";
import { checkEntry, type Entry } from "../core/input/entries.js";
import type { Layout, Piece } from "../core/input/format.js";
import { wholeFile } from "../core/input/splitters.js";
import { JSON_DOCUMENT, JSON_LINES } from "../core/json/formats.js";
import { readJson } from "../core/json/read.js";
import { placeAt } from "../core/text/lines.js";
import { plain } from "../core/text/plain.js";
import { type Claim, toClaim } from "./answer.js";
import { type Cell, MAX_CELLS } from "./puzzle.js";

const CELL_LIST = wholeFile("cells", ({ text }) => /^\s*\[\s*[[\]]/.test(text));

const TYPED_CELLS = wholeFile("typed", ({ isFinal }) => isFinal);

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
