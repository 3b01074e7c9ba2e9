import type { BudgetReason, Effort } from "../../core/budget.js";
import type { Grade } from "../grades.js";
import type { Style } from "../picture/styles.js";
import type { Grid, Puzzle } from "../puzzle.js";
import type { NoSolutionReason } from "../results.js";

/** A place in the grid, counted from 0. */
export interface Cell {
  readonly row: number;
  readonly column: number;
}

/** Why a picture was not mended, or an order not met. */
export interface ShortfallReason {
  readonly kind: "cells-locked" | "grade-missed";
  readonly message: string;
}

/** A puzzle, with the story of its repair. Unless the verdict is `fair` or `unique`, it is the puzzle that was given. */
export interface RepairResult extends Puzzle, Effort {
  readonly verdict: "fair" | "unique" | "none" | "unknown";
  /** The cells of the picture that were changed. */
  readonly changed: readonly Cell[];
  /** With the `givens` option: the cells that became givens. */
  readonly added?: readonly Cell[];
  readonly reason?: NoSolutionReason | ShortfallReason | BudgetReason;
}

/** One cell's change, and how many cells line logic then leaves open. With 0, the change is enough. */
export interface Fix extends Cell {
  readonly value: string;
  readonly open: number;
}

/** What a setter should look at before using a puzzle. Only the command, which sees many pictures, gives `repeat`. */
export interface MakeWarning {
  readonly kind: "blob" | "detail-lost" | "grade-missed" | "repeat";
  readonly message: string;
}

/** A puzzle made from a picture. */
export interface MakeResult extends RepairResult {
  readonly goal: Grid;
  /** The grade reached. Null if the budget ended first. */
  readonly grade: Grade | null;
  readonly score: number | null;
  readonly warnings: readonly MakeWarning[];
  /** The style that was used. Absent for pixel art that was kept, and with a `threshold`. */
  readonly style?: Style;
}

/** A new puzzle, proved unique. */
export interface GenerateResult extends Puzzle {
  readonly goal: Grid;
  readonly seed: number;
  /** Present if a grade was asked for: the one reached. */
  readonly grade?: Grade;
  readonly score?: number;
  /** Present if that is not the one asked for. */
  readonly reason?: ShortfallReason | BudgetReason;
}
