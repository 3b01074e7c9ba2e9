// A player's marks, and what a drag does to them.
import type { Grid, Puzzle } from "../../nonogram/index.js";
import { BACKGROUND, OPEN } from "../../nonogram/internal.js";
import type { Cell } from "../grid/camera.js";
import { filledGrid, painted } from "../grid/grids.js";
import { cellsBetween, type Stroke } from "../grid/stroke.js";

export interface Marks {
  /** With `?` for an open cell, and with the givens. */
  readonly marks: Grid;
  /** Marks on trial, in the same form. They show only in open cells, and count for nothing. */
  readonly pencil: Grid;
}

export interface Drag extends Marks {
  readonly before: Marks;
  readonly end: Cell;
  readonly length: number;
}

interface Marking {
  readonly givens?: Grid;
  readonly before: Marks;
  /** A colour's symbol, or `.` to cross. */
  readonly value: string;
  readonly isPencil: boolean;
  onDraft(drag: Drag | undefined): void;
  onDone(marks: Marks): void;
}

export function noMarks({ rows, columns, givens }: Puzzle): Marks {
  const pencil = filledGrid(columns.length, rows.length, OPEN);
  return { marks: givens ?? pencil, pencil };
}

export function hasMarks({ marks, pencil }: Marks, puzzle: Puzzle): boolean {
  return JSON.stringify({ marks, pencil }) !== JSON.stringify(noMarks(puzzle));
}

/** Whether saved marks can be this puzzle's. */
export function fits(marks: Grid, { rows, columns }: Puzzle, symbols: readonly string[]): boolean {
  const allowed = new Set([OPEN, BACKGROUND, ...symbols]);
  return (
    marks.length === rows.length &&
    marks.every((row) => row.length === columns.length && [...row].every((symbol) => allowed.has(symbol)))
  );
}

export function inkedIn({ marks, pencil }: Marks): Marks {
  return {
    marks: marks.map((text, row) => text.replace(/\?/g, (_, column) => pencil[row][column])),
    pencil: filledGrid(marks[0].length, marks.length, OPEN),
  };
}

/**
 * A drag keeps to the line in which it sets out, until it comes back to its start. It clears if its first cell has the
 * mark already, and never covers marks of another kind than that cell's.
 */
export function markingStroke(start: Cell, { givens, before, value, isPencil, onDraft, onDone }: Marking): Stroke {
  const layer = isPencil ? before.pencil : before.marks;
  const first = layer[start.row][start.column];
  const fixed = isPencil ? before.marks : givens;
  const mayChange = ({ row, column }: Cell): boolean =>
    (fixed?.[row][column] ?? OPEN) === OPEN && [first, OPEN].includes(layer[row][column]);
  let line: "row" | "column" = "row";
  let isLocked = false;
  let after = before;
  const move = (cell: Cell): void => {
    const [across, down] = [Math.abs(cell.column - start.column), Math.abs(cell.row - start.row)];
    if (!isLocked) line = across >= down ? "row" : "column";
    // One cell aside may be a wobble.
    isLocked = Math.max(across, down) > 1;
    const end = { ...cell, [line]: start[line] };
    const covered = cellsBetween(start, end);
    const cells = covered.filter(mayChange);
    const changed = painted(layer, cells, first === value ? OPEN : value);
    after = isPencil
      ? { marks: before.marks, pencil: changed }
      : { marks: changed, pencil: painted(before.pencil, cells, OPEN) };
    onDraft({ ...after, before, end, length: covered.length });
  };
  move(start);
  return {
    move,
    end() {
      if (after.marks !== before.marks || after.pencil !== before.pencil) onDone(after);
      onDraft(undefined);
    },
    cancel: () => onDraft(undefined),
  };
}
