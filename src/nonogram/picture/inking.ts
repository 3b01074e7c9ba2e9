// From one pixel a cell to a grid, with a note of how sure each cell is of its symbol.
import type { Color, Grid } from "../puzzle.js";

export interface Inked {
  readonly picture: Grid;
  readonly colors?: Record<string, Color>;
  /** How badly a symbol would suit a cell's original shade, beyond its own. */
  readonly shadeCost?: (cell: number, symbol: string) => number;
}

/** The cost of changing a cell that is quite sure of itself. */
export const SURE_COST = 6;

export function toGrid(symbols: readonly string[], width: number): Grid {
  return Array.from({ length: symbols.length / width }, (_, row) =>
    symbols.slice(row * width, (row + 1) * width).join(""),
  );
}
