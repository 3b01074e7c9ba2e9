// Chooses among edits where judging each one afresh would take too long. Only an edit's own row and column are solved
// again. What they settle is then followed up under the old clues, nearly all of which still hold.
import { clueOfCells } from "../clues.js";
import { logicFor } from "../solve/grids.js";
import { isSettled, type LineLogic } from "../solve/line-logic.js";
import type { Canvas, Edit } from "./canvas.js";
import { byCost } from "./edits.js";
import { reveal } from "./givens.js";

/** An edit is taken along if it settles this share of what the best one does. */
const LEAST_SHARE = 0.4;

/** Those of some edits that together promise to settle much. `logic` is the canvas's, and is left as it was. */
export function mostPromising(canvas: Canvas, logic: LineLogic, edits: readonly Edit[]): Edit[] {
  const { cells, width, height } = canvas;
  const gainOf = (settled: readonly number[]): number => {
    const before = logic.openCells;
    reveal(canvas, logic, settled);
    return before - logic.openCells;
  };
  const restore = logic.bookmark();
  const areGivens = edits.every(({ cell, symbol }) => symbol === cells[cell]);
  const ranked = (areGivens ? edits.map(({ cell }) => [cell]) : settledBy(canvas, logic, edits))
    .flatMap((settled, at) => {
      if (settled.length === 0) return [];
      const gain = gainOf(settled);
      restore();
      return { edit: edits[at], settled, gain };
    })
    .sort((one, other) => other.gain - one.gain || byCost(one.edit, other.edit));
  const chosen: Edit[] = [];
  const changedLines = new Set<number>();
  let undo = restore;
  for (const { edit, settled, gain } of ranked) {
    const leastGain = LEAST_SHARE * ranked[0].gain;
    const [row, column] = [Math.floor(edit.cell / width), height + (edit.cell % width)];
    if (gain < leastGain || changedLines.has(row) || changedLines.has(column)) continue;
    // Those before it may have settled the same cells.
    if (gainOf(settled) < leastGain) {
      undo();
      continue;
    }
    undo = logic.bookmark();
    changedLines.add(row).add(column);
    chosen.push(edit);
  }
  restore();
  return chosen;
}

/** For each edit, the open cells that its row and its column would settle. */
function settledBy(canvas: Canvas, { candidates, lines }: LineLogic, edits: readonly Edit[]): number[][] {
  const { cells, width, height, budget } = canvas;
  // The edited lines are the rows of a puzzle whose columns are never solved.
  const along = (firstOf: (cell: number) => number, step: number, length: number): number[][] => {
    const rows = edits.map(({ cell, symbol }) => {
      const before = cells[cell];
      cells[cell] = symbol;
      const clue = clueOfCells(cells, firstOf(cell), step, length);
      cells[cell] = before;
      return clue;
    });
    const logic = logicFor({ rows, columns: Array(length).fill([]) }, budget);
    // Each puzzle numbers its colours in its own way.
    const formerColors = logic.lines.symbols.map((symbol) => lines.symbols.indexOf(symbol));
    const renumbered = (colors: number): number =>
      formerColors.reduce((set, former, color) => set | (((colors >> former) & 1) << color), 0);
    return edits.map((edit, row) => {
      const open: number[] = [];
      const cellAt = (position: number): number => firstOf(edit.cell) + position * step;
      for (let position = 0, cell = cellAt(0); position < length; position++, cell += step) {
        if (!isSettled(candidates[cell])) open.push(position);
        if (cell !== edit.cell) logic.keepOnly(row, position, renumbered(candidates[cell]));
      }
      logic.solveLine(row);
      return open.filter((position) => isSettled(logic.candidates[row * length + position])).map(cellAt);
    });
  };
  const inRows = budget.borrow(() => along((cell) => cell - (cell % width), 1, width));
  const inColumns = budget.borrow(() => along((cell) => cell % width, width, height));
  return inRows.map((inRow, at) => [...inRow, ...inColumns[at]]);
}
