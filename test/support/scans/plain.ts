import { scanScene } from "./scene.js";

const STYLE = { clues: "boxes", font: "arimo-400", marksShare: 0.4, cross: "cross", hasTiles: false };

/** A 10 × 10 with marks that is easy to read, for tests of what surrounds the scanner. */
export function plainScene(kind, wishes = {}) {
  return scanScene(1002, kind, { size: [10, 10], style: STYLE, ...wishes });
}

/** With a fourth row that no misreading explains. */
export function misprinted({ rows, columns }) {
  return { rows: rows.with(3, [1, 1, 1, 1]), columns };
}
