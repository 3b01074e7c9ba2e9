// A player's marks in ink and in pencil, and what a move does to them.
import { withValues } from "../../core/grid/with-values.js";
import { applyMove, type Grid, type Mark, type Move, type Puzzle } from "../../nonogram/index.js";
import { BACKGROUND, OPEN } from "../../nonogram/internal.js";
import { filledGrid, painted } from "../grid/grids.js";

export interface Position {
  /** With `?` for an open cell, and with the givens. */
  readonly marks: Grid;
  /** Marks on trial, in the same form. They show only in open cells, and count for nothing. */
  readonly pencil: Grid;
}

export interface BoardMove extends Move {
  readonly isPencil?: boolean;
}

/** Ink wipes out the pencil under it. */
export function played(puzzle: Puzzle, { marks, pencil }: Position, move: BoardMove): Position {
  return move.isPencil
    ? { marks, pencil: withValues(pencil, move.cells) }
    : { marks: applyMove(puzzle, marks, move), pencil: painted(pencil, move.cells, OPEN) };
}

export function moveBetween(before: Grid, after: Grid): Move {
  const cells: Mark[] = [];
  after.forEach((text, row) => {
    if (text === before[row]) return;
    for (let column = 0; column < text.length; column++) {
      if (text[column] !== before[row][column]) cells.push({ row, column, value: text[column] });
    }
  });
  return { cells };
}

export function noMarks({ rows, columns, givens }: Puzzle): Position {
  const pencil = filledGrid(columns.length, rows.length, OPEN);
  return { marks: givens ?? pencil, pencil };
}

export function isSamePosition(one: Position, other: Position): boolean {
  return String(one.marks) === String(other.marks) && String(one.pencil) === String(other.pencil);
}

export function hasMarks(position: Position, puzzle: Puzzle): boolean {
  return !isSamePosition(position, noMarks(puzzle));
}

export function hasPencil({ pencil }: Position): boolean {
  return pencil.some((row) => /[^?]/.test(row));
}

/** Whether saved marks can be this puzzle's. */
export function fits(marks: Grid, { rows, columns }: Puzzle, symbols: readonly string[]): boolean {
  const allowed = new Set([OPEN, BACKGROUND, ...symbols]);
  return (
    marks.length === rows.length &&
    marks.every((row) => row.length === columns.length && [...row].every((symbol) => allowed.has(symbol)))
  );
}

export function inkedIn({ marks, pencil }: Position): Position {
  return withoutPencil({
    marks: marks.map((text, row) => text.replace(/\?/g, (_, column) => pencil[row][column])),
    pencil,
  });
}

export function withoutPencil({ marks }: Position): Position {
  return { marks, pencil: filledGrid(marks[0].length, marks.length, OPEN) };
}
