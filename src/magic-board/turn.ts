import { type Board, type Cell, DIAMOND, type Sequence } from "./puzzle.js";

/** The line along which the next move goes. Undefined before the first diamond, which may be any. */
export function nextLine(marks: Sequence): { readonly kind: "row" | "column"; readonly index: number } | undefined {
  const last = marks.at(-1);
  return last && (marks.length % 2 === 1 ? { kind: "row", index: last[0] } : { kind: "column", index: last[1] });
}

/** The diamonds that the rules allow after a legal sequence that has begun, whether or not they lead to an unlock. */
export function legalMoves(board: Board, marks: Sequence): Cell[] {
  const line = nextLine(marks);
  if (!line) return [];
  const cells =
    line.kind === "row"
      ? Array.from(board[0], (_, column): Cell => [line.index, column])
      : board.map((_, row): Cell => [row, line.index]);
  const taken = new Set(marks.map(String));
  return cells.filter((cell) => board[cell[0]][cell[1]] === DIAMOND && !taken.has(String(cell)));
}
