// Edits a picture until trials no longer solve it. Its score is a poor guide there, being slow to find and the same for
// most edits. The guide is how many trials a solver makes, which grows as fewer of them end in a contradiction.
import type { Random } from "../../core/random.js";
import type { Rating } from "../explain/grade.js";
import { lowestBit } from "../solve/bits.js";
import { isSettled, NO_LINE } from "../solve/line-logic.js";
import type { Canvas } from "./canvas.js";
import { type EditRules, mainInk, outlineOf, quietEdit } from "./edits.js";
import { type Limits, ratingOf } from "./steer.js";

/** Assumes that the picture is unique, and keeps it so. Returns its rating. The tries start afresh with each gain. */
export function harden(canvas: Canvas, { tries, cost = Infinity }: Limits, rules: EditRules, random: Random): Rating {
  const ink = mainInk(canvas);
  // Neighbouring cells mostly fare alike, so they are tried in a random order.
  const order = random.shuffle([...canvas.cells.keys()]);
  const hardness = (): number => {
    const { trials, isSolved } = solveByTrials(canvas, order);
    if (isSolved) return trials;
    if (canvas.rivals()?.length !== 0) return -Infinity;
    // Two-way logic may yet solve it.
    return ratingOf(canvas).grade === "extreme" ? Infinity : trials;
  };
  let [most, outline] = [hardness(), outlineOf(canvas)];
  for (let inVain = 0; inVain < tries && most < Infinity && outline.length > 0; inVain++) {
    const edit = quietEdit(canvas, outline, rules, ink, random);
    if (!edit || edit.cost > cost) continue;
    const after = canvas.with([edit], hardness);
    if (after < most) continue;
    if (after > most) inVain = 0;
    canvas.apply(edit);
    [most, outline] = [after, outlineOf(canvas)];
  }
  return ratingOf(canvas);
}

/** Tries the wrong colours of cell after cell, and follows up each contradiction at once. */
function solveByTrials(canvas: Canvas, order: readonly number[]): { trials: number; isSolved: boolean } {
  const { logic } = canvas.judge("fair");
  let undo = logic.bookmark();
  let trials = 0;
  for (let at = 0, inVain = 0; logic.openCells > 0 && inVain < order.length; at++, inVain++) {
    const cell = order[at % order.length];
    if (isSettled(logic.candidates[cell])) continue;
    const [row, column] = [Math.floor(cell / canvas.width), cell % canvas.width];
    const right = 1 << logic.lines.symbols.indexOf(canvas.cells[cell]);
    trials++;
    for (let wrong = logic.candidates[cell] & ~right; wrong !== 0; wrong &= (wrong - 1) & logic.candidates[cell]) {
      logic.settle(row, column, lowestBit(wrong));
      const isRefuted = logic.run() !== NO_LINE;
      undo();
      if (!isRefuted) continue;
      logic.keepOnly(row, column, ~(1 << lowestBit(wrong)));
      logic.run();
      undo = logic.bookmark();
      inVain = -1;
    }
  }
  return { trials, isSolved: logic.openCells === 0 };
}
