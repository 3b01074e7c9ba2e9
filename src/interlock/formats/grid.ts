// Rows of symbols as plain text, with a line of three dashes between layers.
import { PuzzleError } from "../../core/errors.js";
import type { Format, Piece } from "../../core/input/format.js";
import { decoding, wholeText } from "../../core/input/splitters.js";
import { checkCellLimit, readRows } from "../../core/text/rows.js";
import { layersOf, MAX_CELLS, type Puzzle, toPuzzle } from "../puzzle.js";

const DIVIDER = "---";
const SEPARATORS = " \t,;";

export const GRID: Format<Puzzle> = {
  name: "grid",
  extensions: [".txt"],
  recognizes: ({ isFinal, text }) => isFinal && text.trim() !== "",
  splitter: () => decoding(wholeText()),
  read: readGrid,
};

export function formatGrid(puzzle: Puzzle): string {
  return layersOf(puzzle)
    .map((rows) => rows.join("\n"))
    .join(`\n${DIVIDER}\n`);
}

function readGrid(piece: Piece): Puzzle {
  checkCellLimit(piece, SEPARATORS + DIVIDER, MAX_CELLS);
  const { rows, placeOf } = readRows(piece, SEPARATORS, (row) => row === DIVIDER);
  const starts = [0];
  for (let row = 0; row < rows.length; row++) if (rows[row] === DIVIDER) starts.push(row + 1);
  try {
    return toPuzzle(starts.map((start, layer) => rows.slice(start, (starts[layer + 1] ?? rows.length + 1) - 1)));
  } catch (error) {
    if (!(error instanceof PuzzleError)) throw error;
    const [layer = 0, row = 0, column] = (error.path ?? []) as number[];
    throw new PuzzleError(error.code, error.message, placeOf(Math.min(starts[layer] + row, rows.length - 1), column));
  }
}
