// What is left when the mender finds no way around locked cells: a proof that there is none, or a search of all ways.
import { clueOfCells } from "../clues.js";
import { BACKGROUND, OPEN } from "../puzzle.js";
import { Engine } from "../solve/engine.js";
import type { Canvas, Target } from "./canvas.js";

const MOST_SOLUTIONS_TRIED = 1000;

/**
 * Changes as few of the free cells as will meet the target, each to blank or to one of the picture's colours. Returns
 * false only if no such change does.
 */
export function mendAroundLocks(canvas: Canvas, locked: Uint8Array | undefined, target: Target): boolean {
  const free = [...canvas.cells.keys()].filter((cell) => !locked?.[cell] && !canvas.isGiven(cell));
  if (staysAmbiguous(canvas, new Set(free))) return false;
  const symbols = [...new Set([BACKGROUND, ...canvas.cells])];
  // The canvas's own test for `unique` gives up on a hard picture, and so would prove nothing.
  const meetsTarget = (): boolean =>
    canvas.judge("fair").openCells === 0 ||
    (target === "unique" &&
      canvas.budget.borrow(() => new Engine({ ...canvas.puzzle, goal: canvas.picture }, canvas.budget).firstTwo())
        .length === 1);
  const change = (count: number, first: number): boolean => {
    if (count === 0) return meetsTarget();
    for (let at = first; at <= free.length - count; at++) {
      for (const symbol of symbols) {
        if (symbol === canvas.cells[free[at]]) continue;
        const undo = canvas.apply({ cell: free[at], symbol, cost: 1 });
        if (change(count - 1, at + 1)) return true;
        undo();
      }
    }
    return false;
  };
  for (let count = 0; count <= free.length; count++) if (change(count, 0)) return true;
  return false;
}

/**
 * True if there is a second solution whatever the free cells hold. It must agree with the picture in and beside them,
 * and have the same blocks in each stretch of a line between them.
 */
function staysAmbiguous(canvas: Canvas, free: ReadonlySet<number>): boolean {
  const { cells, width, height, budget, picture } = canvas;
  const givens = picture.map((text, row) =>
    text.replace(/./g, (symbol, column) => {
      const cell = row * width + column;
      const around = [cell - width, cell + width, column > 0 ? cell - 1 : cell, column + 1 < width ? cell + 1 : cell];
      return canvas.isGiven(cell) || [cell, ...around].some((near) => free.has(near)) ? symbol : OPEN;
    }),
  );
  const hasSameStretches = (other: string, first: number, step: number, length: number): boolean => {
    for (let start = 0, end = 0; end <= length; end++) {
      if (end < length && !free.has(first + end * step)) continue;
      const [one, two] = [cells, other].map((grid) => clueOfCells(grid, first + start * step, step, end - start));
      if (JSON.stringify(one) !== JSON.stringify(two)) return false;
      start = end + 1;
    }
    return true;
  };
  const isProof = (other: string): boolean =>
    other !== cells.join("") &&
    picture.every((_, row) => hasSameStretches(other, row * width, 1, width)) &&
    [...picture[0]].every((_, column) => hasSameStretches(other, column, width, height));
  return budget.borrow(() => {
    let tried = 0;
    for (const solution of new Engine({ ...canvas.puzzle, givens, goal: picture }, budget).solutions()) {
      if (isProof(solution.join(""))) return true;
      if (++tried === MOST_SOLUTIONS_TRIED) break;
    }
    return false;
  });
}
