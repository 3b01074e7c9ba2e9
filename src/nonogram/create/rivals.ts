// Makes a picture the only solution of its clues, and leaves it as hard as it was. The mender would not: it seeks the
// edit that helps line logic most. Here each edit only spoils one rival solution, where that differs from the picture.
import type { Random } from "../../core/random.js";
import type { Canvas } from "./canvas.js";
import { byCost, type EditRules, editsOf, mainInk } from "./edits.js";

/** Leaves its edits on the canvas. It may give up, so the picture is still to be judged. */
export function spoilRivals(canvas: Canvas, rules: EditRules, random: Random): void {
  const ink = mainInk(canvas);
  const untouched = new Set(canvas.cells.keys());
  for (let rival = canvas.rivals()?.[0]; rival; rival = canvas.rivals()?.[0]) {
    const cells = rival.join("");
    const differing = [...untouched].filter((cell) => cells[cell] !== canvas.cells[cell]);
    const [edit] = random.shuffle(differing.flatMap((cell) => editsOf(canvas, cell, rules, ink))).sort(byCost);
    if (!edit) return;
    canvas.apply(edit);
    untouched.delete(edit.cell);
  }
}
