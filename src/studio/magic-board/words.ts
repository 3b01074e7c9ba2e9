import type { Puzzle } from "../../magic-board/index.js";

export function sizeOf({ board }: Puzzle): string {
  return `${board[0].length} × ${board.length}`;
}

export function describePuzzle(puzzle: Puzzle): string {
  return `${puzzle.title || "Untitled"}, ${sizeOf(puzzle)}`;
}
