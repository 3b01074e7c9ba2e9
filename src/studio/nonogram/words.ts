import type { Grid, Puzzle } from "../../nonogram/index.js";
import { BACKGROUND, OPEN, totalOf } from "../../nonogram/internal.js";

export function sizeOf({ rows, columns }: Puzzle): string {
  return `${columns.length} × ${rows.length}`;
}

export function describePuzzle(puzzle: Puzzle): string {
  return `${puzzle.title || "Untitled"}, ${sizeOf(puzzle)}`;
}

/** Only a win is 100. */
export const MOST_PERCENT = 99;

export function percentFilled({ rows }: Puzzle, marks: Grid): number {
  const filled = marks.join("").replaceAll(OPEN, "").replaceAll(BACKGROUND, "").length;
  return Math.min(Math.ceil((100 * filled) / (totalOf(rows) || 1)), MOST_PERCENT);
}
