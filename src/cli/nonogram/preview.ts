import { counted, listed } from "../../core/words.js";
import type { Cell, Grid, Puzzle, RepairResult } from "../../nonogram/index.js";
import { BACKGROUND, BLACK, type CellPainter, cellName, paletteOf, printGrid } from "../../nonogram/internal.js";
import type { Style } from "../terminal.js";
import { verdictLine } from "../verdict.js";

/** A picture in its colours where the terminal has any. A marked cell shows as + if it is filled, and else as -. */
export function preview(puzzle: Puzzle, picture: Grid, marked: readonly Cell[], style: Style): string {
  const palette = paletteOf(puzzle);
  const hasColor = style("bold", "x") !== "x";
  const isMarked = new Set(marked.map(({ row, column }) => `${row} ${column}`));
  const paint: CellPainter = (mark, row, column) => {
    const symbol = picture[row][column];
    if (isMarked.has(`${row} ${column}`)) return style(["black", "bgYellow"], symbol === BACKGROUND ? "-" : "+");
    if (!hasColor || symbol === BACKGROUND || symbol === BLACK) return mark;
    const channels = [1, 3, 5].map((at) => Number.parseInt(palette[symbol].slice(at, at + 2), 16));
    return `\x1b[38;2;${channels.join(";")}m■\x1b[39m`;
  };
  return printGrid(puzzle, picture, paint);
}

/** What was changed, over the picture. */
export function repairText(result: RepairResult, style: Style, more = ""): string {
  const { verdict, changed, added, goal = [], reason } = result;
  if (verdict === "unknown") return verdictLine(verdict, reason?.message, style);
  if (verdict === "none") return `${style("red", "Not repaired.")} ${reason?.message}`;
  const cells = added ?? changed;
  const places = listed(cells, (cell) => `(${cellName(cell)})`, 6);
  const deed = added ? `${counted(cells.length, "cell")} given` : `${counted(cells.length, "cell")} changed`;
  const story =
    cells.length === 0 ? "Nothing had to change." : `${deed}, shown as + if filled and - if blank: ${places}.`;
  return `${style("green", verdict === "fair" ? "Fair." : "Unique.")} ${more}${story}\n\n${preview(result, goal, cells, style)}`;
}
