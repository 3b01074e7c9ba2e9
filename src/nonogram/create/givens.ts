// A given only ever adds to what line logic knows, so givens can be weighed without solving afresh.
import type { LineLogic } from "../solve/line-logic.js";
import type { Canvas } from "./canvas.js";

/** Tells line logic what some cells of the picture hold, and follows that up. */
export function reveal({ cells, width }: Canvas, logic: LineLogic, revealed: readonly number[]): void {
  for (const cell of revealed)
    logic.settle(Math.floor(cell / width), cell % width, logic.lines.symbols.indexOf(cells[cell]));
  logic.run();
}

/**
 * Of some cells that as givens would let line logic finish, enough for that and none to spare. The earlier ones are
 * dropped first. It goes by halves, as in Junker's QuickXplain, and leaves `logic` at some point on the way.
 */
export function neededGivens(canvas: Canvas, logic: LineLogic, cells: readonly number[]): readonly number[] {
  if (logic.openCells === 0) return [];
  if (cells.length <= 1) return cells;
  const [early, late] = [cells.slice(0, cells.length >> 1), cells.slice(cells.length >> 1)];
  const undo = logic.bookmark();
  reveal(canvas, logic, late);
  const needed = neededGivens(canvas, logic, early);
  undo();
  reveal(canvas, logic, needed);
  return [...needed, ...neededGivens(canvas, logic, late)];
}
