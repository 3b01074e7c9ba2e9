import type { BudgetReason, Effort, SearchOptions } from "../../core/budget.js";
import type { Image } from "../picture/image.js";
import type { Grid, Puzzle } from "../puzzle.js";
import type { Doubt, Lattice, Readings } from "./stages.js";

/** The options of `scan`. */
export interface ScanOptions extends SearchOptions {
  /**
   * Roughly where the grid of cells is, without its clues: x and y of each corner, clockwise from the top left, in pixels
   * of the upright image. Eight numbers, or four pairs. By default the grid is looked for.
   */
  readonly corners?: readonly number[] | readonly (readonly number[])[];
}

/** A puzzle that was read from an image. */
export interface ScanResult extends Puzzle, Effort {
  /** The player's marks: `#` filled, `.` crossed or dotted, and `?` open or unclear. */
  readonly marks: Grid;
  /** Where the grid of cells is, as the eight numbers of the option `corners`. */
  readonly corners: readonly number[];
  /**
   * `read`: the clues have a solution, and no rival reading with a solution is nearly as likely. `none`: no reading with
   * a solution was found.
   */
  readonly verdict: "read" | "doubtful" | "none";
  /** Each line that logic changed, or that is unsure. */
  readonly doubts: readonly Doubt[];
  /** Present if the budget ended before logic had checked the clues, which are then `doubtful`. */
  readonly reason?: BudgetReason;
}

/** A scan's result, with what it was read from. The lattice is in the pixels of this image, which may be scaled down. */
export interface Stages {
  readonly image: Image;
  readonly lattice: Lattice;
  readonly readings: Readings;
  readonly result: ScanResult;
}
