// Where rows, columns and symbols become lines and colours, and back.
import type { Budget } from "../../core/budget.js";
import { type Grid, type Line, OPEN, type Puzzle } from "../puzzle.js";
import { lowestBit } from "./bits.js";
import { isSettled, LineLogic } from "./line-logic.js";
import { type Lines, lineLength, linesOf } from "./lines.js";

/** Stands for an open cell among colours. */
export const NO_COLOR = 255;

/** Line logic with the givens in place, ready to run. Assumes that every clue fits its line. */
export function logicFor(puzzle: Puzzle, budget: Budget): LineLogic {
  const logic = new LineLogic(linesOf(puzzle, budget), budget);
  puzzle.givens?.forEach((givens, row) => {
    for (let column = 0; column < givens.length; column++) {
      if (givens[column] !== OPEN) logic.settle(row, column, logic.lines.symbols.indexOf(givens[column]));
    }
  });
  return logic;
}

/** The solver numbers rows first. */
export function lineNumbered({ rows }: Puzzle, number: number): Line {
  return number < rows.length ? { kind: "row", index: number } : { kind: "column", index: number - rows.length };
}

/** By cell: its colour, or NO_COLOR. */
export function settledColors({ candidates }: LineLogic): Uint8Array {
  const colors = new Uint8Array(candidates.length);
  for (let cell = 0; cell < colors.length; cell++) {
    colors[cell] = candidates[cell] !== 0 && isSettled(candidates[cell]) ? lowestBit(candidates[cell]) : NO_COLOR;
  }
  return colors;
}

export function gridOf(lines: Lines, colors: Uint8Array): Grid {
  const codes = lines.symbols.map((symbol) => symbol.charCodeAt(0));
  const row = Array<number>(lineLength(lines, 0)).fill(0);
  const grid: string[] = [];
  for (let cell = 0; cell < colors.length; ) {
    for (let column = 0; column < row.length; column++, cell++) {
      row[column] = colors[cell] === NO_COLOR ? OPEN.charCodeAt(0) : codes[colors[cell]];
    }
    grid.push(String.fromCharCode(...row));
  }
  return grid;
}

/** The reverse of `gridOf`, for a grid without open cells. */
export function colorsIn({ symbols }: Lines, grid: Grid): Uint8Array {
  const cells = grid.join("");
  const colors = new Uint8Array(cells.length);
  for (let cell = 0; cell < colors.length; cell++) colors[cell] = symbols.indexOf(cells[cell]);
  return colors;
}
