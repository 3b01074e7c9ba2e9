import type { Puzzle } from "../../nonogram/index.js";
import { BLACK } from "../../nonogram/internal.js";

export function sizeOf({ rows, columns }: Puzzle): string {
  return `${columns.length} × ${rows.length}`;
}

export function describePuzzle(puzzle: Puzzle): string {
  return `${puzzle.title || "Untitled"}, ${sizeOf(puzzle)}`;
}

export function colorName({ colors }: Partial<Puzzle>, symbol: string): string {
  return (
    colors?.[symbol]?.name ??
    (symbol !== BLACK ? `colour ${symbol}` : colors?.[BLACK]?.rgb ? "the main colour" : "black")
  );
}
