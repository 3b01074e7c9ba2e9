import { counted, listed } from "../../core/words.js";
import type { ScanResult } from "../../nonogram/index.js";
import { BACKGROUND, BLACK, clueText, lineName } from "../../nonogram/internal.js";
import { gridSize } from "../input/puzzle-files.js";

/** "15 columns by 10 rows, with 12 cells filled and 3 crossed" */
export function extentOf({ columns, rows, marks }: ScanResult): string {
  const [filled, crossed] = [BLACK, BACKGROUND].map((symbol) => marks.join("").split(symbol).length - 1);
  const marked = filled + crossed > 0 ? `, with ${counted(filled, "cell")} filled and ${crossed} crossed` : "";
  return gridSize(columns.length, rows.length) + marked;
}

/** Why the clues cannot be trusted, unless they were read. */
export function caveatOf({ verdict, doubts, reason }: ScanResult): string | undefined {
  if (verdict === "read") return undefined;
  if (reason) return `${reason.message} Logic has not checked the clues.`;
  const lines = listed(doubts, ({ line }) => lineName(line).toLowerCase(), 6);
  const fault = verdict === "none" ? "No reading of the clues with a solution was found" : "The clues may be misread";
  return `${fault}. Compare ${lines || "them"} with the image.`;
}

export function doubtLines({ doubts }: ScanResult): string[] {
  return doubts.map(({ line, seen, clue }) => {
    const [looks, taken] = [seen, clue].map(clueText);
    return `  ${lineName(line)} ${looks === taken ? `may not be ${taken}` : `looks like ${looks}, but logic makes it ${taken}`}.`;
  });
}
