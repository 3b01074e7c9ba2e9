// Rows of symbols as plain text, with a line of three dashes between layers.
import { type Place, placing } from "../../core/errors.js";
import type { Format, Piece } from "../../core/input/format.js";
import { wholeFile } from "../../core/input/splitters.js";
import { checkCellLimit, readRows } from "../../core/text/rows.js";
import { layersOf, MAX_CELLS, type Puzzle, toPuzzle } from "../puzzle.js";

const DIVIDER = "---";
const SEPARATORS = " \t,;";

export const GRID: Format<Puzzle> = {
  ...wholeFile("grid", ({ isFinal, text }) => isFinal && text.trim() !== ""),
  lacksSign: true,
  extensions: [".txt"],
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
  const layers = starts.map((start, layer) => rows.slice(start, (starts[layer + 1] ?? rows.length + 1) - 1));
  const placeOfFault = ({ path = [] }: Place): Place => {
    const [layer = 0, row = 0, column] = path as number[];
    return placeOf(Math.min(starts[layer] + row, rows.length - 1), column);
  };
  return placing(() => toPuzzle(layers), placeOfFault);
}
