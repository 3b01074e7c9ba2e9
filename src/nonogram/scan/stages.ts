// What the stages of a scan hand to each other: an image gives a lattice, the lattice gives readings of each line's
// clue, and logic chooses among them.
import type { Point } from "../../drawing/scene.js";
import type { Clue, Line } from "../puzzle.js";

/** Where the puzzle's cells lie in an image. */
export interface Lattice {
  readonly columns: number;
  readonly rows: number;
  /**
   * The pixel at a place that is measured in cells from the grid's top left corner, so that (0.5, 0.5) is the middle of
   * the first cell. Negative places carry the rows and columns on into their clues, along the curve of the page.
   */
  at(x: number, y: number): Point;
}

/** One way to read a line's clue. Its cost is the negative natural logarithm of its probability. */
export interface Reading {
  readonly clue: readonly number[];
  readonly cost: number;
}

/**
 * For each line, at least one reading and some dozens at most, the cheapest first. All fit their line, so even the
 * cheapest is dear if the numbers in the image do not.
 */
export interface Readings {
  readonly rows: readonly (readonly Reading[])[];
  readonly columns: readonly (readonly Reading[])[];
}

/** A line that logic changed, or that stays unsure. */
export interface Doubt {
  readonly line: Line;
  /** What the line looks most like. */
  readonly seen: Clue;
  /** What the puzzle has. */
  readonly clue: Clue;
}

/** What logic makes of the readings. */
export interface Proofread {
  readonly rows: readonly Clue[];
  readonly columns: readonly Clue[];
  /** `read`: the clues have a solution, and no rival reading with a solution is nearly as likely. `none`: no reading with a solution was found. */
  readonly verdict: "read" | "doubtful" | "none";
  readonly doubts: readonly Doubt[];
}
