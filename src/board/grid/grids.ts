// Edits to a grid of one-character symbols. Rows that do not change are shared with the original.
import { withValues } from "../../core/grid/with-values.js";
import type { Cell } from "./camera.js";

export type Grid = readonly string[];

export function filledGrid(width: number, height: number, symbol: string): Grid {
  return Array<string>(height).fill(symbol.repeat(width));
}

export function painted(grid: Grid, cells: readonly Cell[], value: string): Grid {
  return withValues(
    grid,
    cells.map((cell) => ({ ...cell, value })),
  );
}

/** Cut or padded at the right and the bottom. */
export function resized(grid: Grid, width: number, height: number, blank: string): Grid {
  return Array.from({ length: height }, (_, row) => (grid[row] ?? "").slice(0, width).padEnd(width, blank));
}

/** The cells of one symbol that are joined to `start` by their sides. */
export function regionAt(grid: Grid, start: Cell): Cell[] {
  const [symbol, width] = [grid[start.row][start.column], grid[0].length];
  const isSeen = new Uint8Array(grid.length * width);
  const region: Cell[] = [];
  const reach = (row: number, column: number): void => {
    if (grid[row]?.[column] !== symbol || isSeen[row * width + column]) return;
    isSeen[row * width + column] = 1;
    region.push({ row, column });
  };
  reach(start.row, start.column);
  for (const { row, column } of region) {
    reach(row - 1, column);
    reach(row + 1, column);
    reach(row, column - 1);
    reach(row, column + 1);
  }
  return region;
}

export function countOf(grid: Grid, symbol: string): number {
  return grid.reduce((count, text) => count + text.split(symbol).length - 1, 0);
}

export function isRectangle(grid: Grid): boolean {
  return grid.length > 0 && grid.every((row) => row.length > 0 && row.length === grid[0].length);
}

/** What leaves at one end comes back at the other, so nothing is lost. */
export function rotated<Item>(items: readonly Item[], by: number): Item[] {
  return [...items.slice(-by), ...items.slice(0, -by)];
}

export function shiftedGrid(grid: Grid, across: number, down: number): Grid {
  return rotated(grid, down).map((row) => rotated([...row], across).join(""));
}
