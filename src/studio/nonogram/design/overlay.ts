// Where a picture falls short. Each kind of cell has a shape of its own as well as a colour.

import type { Cell } from "../../../board/grid/camera.js";
import type { Frame } from "../../../board/grid/frame.js";
import type { Fix, Grid } from "../../../nonogram/index.js";
import { BLACK, OPEN } from "../../../nonogram/internal.js";

export interface Doubts {
  readonly byLines: Grid;
  /** With `#` where solutions are known to differ. */
  readonly varies?: Grid;
  /** True once they are known to differ nowhere else. */
  readonly isComplete: boolean;
}

export const DOUBT_NAMES = {
  ambiguous: "ambiguous",
  hard: "beyond line logic",
  unsorted: "left open by line logic",
} as const;

/** The legend in the style sheet has the same colours. */
const COLORS = { ambiguous: "#e8890c", hard: "#3b82f6", unsorted: "#8b95a1" };
const SMALLEST_SHAPED_CELL = 12;

export function doubtAt(
  { byLines, varies, isComplete }: Doubts,
  { row, column }: Cell,
): keyof typeof DOUBT_NAMES | undefined {
  if (byLines[row]?.[column] !== OPEN) return undefined;
  if (varies?.[row][column] === BLACK) return "ambiguous";
  return isComplete ? "hard" : "unsorted";
}

export function paintDoubts(frame: Frame, doubts: Doubts): void {
  const { byLines, varies, isComplete } = doubts;
  if (frame.cell < SMALLEST_SHAPED_CELL) {
    const paintAll = (grid: Grid, marked: string, color: string): void =>
      frame.eachRun(grid, (symbol, row, column, length) => {
        if (symbol === marked) frame.fill(color, { row: row + 0.25, column }, length, 0.5);
      });
    paintAll(byLines, OPEN, isComplete ? COLORS.hard : COLORS.unsorted);
    if (varies) paintAll(varies, BLACK, COLORS.ambiguous);
    return;
  }
  for (const cell of frame.cellsWith(byLines, OPEN)) {
    const doubt = doubtAt(doubts, cell);
    if (doubt === "ambiguous")
      frame.outline(
        COLORS.ambiguous,
        { row: cell.row + 0.22, column: cell.column + 0.22 },
        0.58,
        0.58,
        frame.cell / 10,
      );
    else if (doubt) frame.disc(COLORS[doubt], cell, 0.3);
  }
}

export function paintFixes(frame: Frame, fixes: readonly Fix[]): void {
  fixes.forEach((fix, index) => {
    frame.badge(frame.inks.accent, fix, String(index + 1));
  });
}
