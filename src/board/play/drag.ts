// How a stroke becomes a move.
import type { Grid } from "../../nonogram/index.js";
import { OPEN } from "../../nonogram/internal.js";
import type { Cell } from "../grid/camera.js";
import { cellsBetween, type Stroke } from "../grid/stroke.js";
import type { BoardMove, Position } from "./position.js";

/** A stroke that is under way. */
export interface Drag {
  readonly move: BoardMove;
  readonly end: Cell;
  readonly length: number;
}

interface Marking {
  readonly givens?: Grid;
  readonly before: Position;
  /** A colour's symbol, or `.` to cross. */
  readonly value: string;
  readonly isPencil: boolean;
  onDraft(drag: Drag | undefined): void;
  onDone(move: BoardMove): void;
}

/**
 * A drag keeps to the line in which it sets out, until it comes back to its start. It clears if its first cell has the
 * mark already, and never covers marks of another kind than that cell's.
 */
export function markingStroke(start: Cell, { givens, before, value, isPencil, onDraft, onDone }: Marking): Stroke {
  const layer = isPencil ? before.pencil : before.marks;
  const first = layer[start.row][start.column];
  const fixed = isPencil ? before.marks : givens;
  const mark = first === value ? OPEN : value;
  const changes = ({ row, column }: Cell): boolean =>
    (fixed?.[row][column] ?? OPEN) === OPEN &&
    [first, OPEN].includes(layer[row][column]) &&
    layer[row][column] !== mark;
  let line: "row" | "column" = "row";
  let isLocked = false;
  let move: BoardMove;
  const reach = (cell: Cell): void => {
    const [across, down] = [Math.abs(cell.column - start.column), Math.abs(cell.row - start.row)];
    if (!isLocked) line = across >= down ? "row" : "column";
    // One cell aside may be a wobble.
    isLocked = Math.max(across, down) > 1;
    const end = { ...cell, [line]: start[line] };
    const covered = cellsBetween(start, end);
    move = { cells: covered.filter(changes).map((changed) => ({ ...changed, value: mark })), isPencil };
    onDraft({ move, end, length: covered.length });
  };
  reach(start);
  return {
    move: reach,
    end() {
      onDraft(undefined);
      if (move.cells.length > 0) onDone(move);
    },
    cancel: () => onDraft(undefined),
  };
}
