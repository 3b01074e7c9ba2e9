// Rows of symbols as plain text, with a line of three dashes between layers.
import { type Place, placing } from "../../core/errors.js";
import { cellLimit, checkMarkCount, placeOf, readRows } from "../../core/grid/rows.js";
import type { Format, Piece } from "../../core/input/format.js";
import { wholeFile } from "../../core/input/splitters.js";
import { EMPTY, layersOf, MAX_CELLS, type Puzzle, toPuzzle } from "../puzzle.js";

const DIVIDER = "---";
const RULES = { empty: EMPTY, filled: "", hasLayers: true, checkSize: cellLimit(MAX_CELLS) };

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
  checkMarkCount(piece, MAX_CELLS);
  const { title, layers } = readRows(piece, RULES);
  const placeOfFault = ({ path = [] }: Place): Place => {
    const [, layer = 0, row = 0, column] = path as number[];
    return placeOf(layers[layer][row], column);
  };
  return placing(() => toPuzzle({ title, layers: layers.map((rows) => rows.map(({ cells }) => cells)) }), placeOfFault);
}
