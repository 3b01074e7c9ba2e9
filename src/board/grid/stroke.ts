// Mouse, touch and keyboard all come down to strokes.
import { type Cell, isSameCell } from "./camera.js";

/** The left button, a tap or Space; or the right button, a long press or X. */
export type Action = "primary" | "secondary";

/** It changes no work until it ends, so one that turns out to be half of a pinch leaves no trace. */
export interface Stroke {
  move(cell: Cell): void;
  end(): void;
  cancel(): void;
}

/** How a view takes strokes. */
export interface StrokeProps {
  /** What strokes change. If it changes in mid-stroke, as by an undo, the stroke is cancelled. */
  readonly basis?: unknown;
  /** Without this, or if it gives no stroke, a drag moves the view. */
  onStroke?(cell: Cell, action: Action): Stroke | undefined;
}

/** What input does to a board. */
export interface Controls {
  /** Undefined if nothing can be done at this cell. */
  begin(cell: Cell, action: Action): Stroke | undefined;
  pointAt(cell: Cell | undefined): void;
  /** The camera has moved. */
  repaint(): void;
}

/** A stroke that acts if it ends on the cell where it began, as a button does. */
export function tap(start: Cell, act: () => void): Stroke {
  let last = start;
  return {
    move: (cell) => {
      last = cell;
    },
    end: () => isSameCell(last, start) && act(),
    cancel: () => undefined,
  };
}

/** The cells of a straight line, both ends included. */
export function cellsBetween(from: Cell, to: Cell): Cell[] {
  const [down, across] = [to.row - from.row, to.column - from.column];
  const steps = Math.max(Math.abs(down), Math.abs(across));
  return Array.from({ length: steps + 1 }, (_, step) => ({
    row: from.row + Math.round((down * step) / (steps || 1)),
    column: from.column + Math.round((across * step) / (steps || 1)),
  }));
}
