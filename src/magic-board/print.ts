import { type Board, DIAMOND, type Lines, type Sequence } from "./puzzle.js";
import type { LockedReason } from "./results.js";

/** The text for a cell that holds a diamond, or undefined for a plain one. */
export type Labels = (row: number, column: number) => string | undefined;

/** Each diamond's step, from 1. With several strokes, it follows the stroke's letter. */
export function stepLabels(board: Board, strokes: readonly Sequence[]): Labels {
  const width = board[0].length;
  const strokeAt = new Int32Array(board.length * width);
  const stepAt = new Int32Array(board.length * width);
  strokes.forEach((sequence, stroke) => {
    sequence.forEach(([row, column], step) => {
      strokeAt[row * width + column] = stroke;
      stepAt[row * width + column] = step + 1;
    });
  });
  return (row, column) => {
    const cell = row * width + column;
    return stepAt[cell] === 0 ? undefined : `${strokes.length > 1 ? letters(strokeAt[cell]) : ""}${stepAt[cell]}`;
  };
}

/** By row: the index of its group. */
export function groupsByRow(groups: readonly Lines[]): Map<number, number> {
  return new Map(groups.flatMap(({ rows }, group) => rows.map((row) => [row, group] as const)));
}

/** A to Z, then AA. */
export function letters(index: number): string {
  return (index >= 26 ? letters(Math.floor(index / 26) - 1) : "") + String.fromCharCode(65 + (index % 26));
}

/** The board with the reason on it: a letter for each group, or a mark beside each odd line. */
export function printLock(board: Board, reason: LockedReason): string {
  if (reason.kind === "odd-lines") return printBoard(board, () => undefined, reason);
  const groupOfRow = groupsByRow(reason.groups);
  return printBoard(board, (row) => letters(groupOfRow.get(row) ?? 0));
}

export function printBoard(board: Board, labelOf: Labels, odd?: Lines): string {
  const cellAt = (row: number, column: number): string =>
    board[row][column] === DIAMOND ? (labelOf(row, column) ?? DIAMOND) : ".";
  const columns = Array.from(board[0], (_, column) => column);
  let width = 1;
  for (let row = 0; row < board.length; row++) {
    for (const column of columns) width = Math.max(width, cellAt(row, column).length);
  }
  const [oddRows, oddColumns] = [new Set(odd?.rows), new Set(odd?.columns)];
  const line = (textOf: (column: number) => string): string =>
    columns.map((column) => textOf(column).padStart(width)).join(" ");
  const lines = board.map((_, row) => line((column) => cellAt(row, column)) + (oddRows.has(row) ? " < odd" : ""));
  if (oddColumns.size > 0) lines.push(`${line((column) => (oddColumns.has(column) ? "^" : ""))} odd`);
  return lines.join("\n");
}
