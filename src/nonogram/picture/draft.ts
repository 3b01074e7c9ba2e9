// One way of putting a picture into cells, before it is made fair.
import { BACKGROUND, type Color, type Grid } from "../puzzle.js";
import type { Style } from "./styles.js";

export interface Draft {
  readonly picture: Grid;
  readonly colors?: Record<string, Color>;
  /** How badly a symbol would suit what the picture shows in a cell, beyond its own. */
  readonly shadeCost?: (cell: number, symbol: string) => number;
  /** How much worse it looks than it might, in cells that look wrong. */
  readonly flaw: number;
  readonly style?: Style;
  readonly isMirrored?: boolean;
  /** The worth of the borders within the subject, in cells, and the share of it that does not show. */
  readonly detail?: { readonly worth: number; readonly lost: number };
}

/** The cost of changing a cell that is quite sure of itself. */
export const SURE_COST = 6;

export function hasInk({ picture }: Draft): boolean {
  return picture.some((row) => row !== BACKGROUND.repeat(row.length));
}
