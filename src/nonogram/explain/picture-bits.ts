import { BACKGROUND, type Grid } from "../puzzle.js";

/**
 * How many bits a picture takes if each cell is guessed from four neighbours before it, by what those have meant so
 * far. A stray cell in a smooth drawing costs several bits; in a speckled picture, it costs next to none.
 */
export function pictureBits(grid: Grid): number {
  const seen = new Map<string, number>();
  const count = (key: string): number => {
    const before = seen.get(key) ?? 0;
    seen.set(key, before + 1);
    return before;
  };
  const at = (row: number, column: number): string => grid[row]?.[column] ?? BACKGROUND;
  let bits = 0;
  for (let row = 0; row < grid.length; row++) {
    for (let column = 0; column < grid[row].length; column++) {
      const context = at(row, column - 1) + at(row - 1, column - 1) + at(row - 1, column) + at(row - 1, column + 1);
      bits -= Math.log2((count(context + at(row, column)) + 0.5) / (count(context) + 1));
    }
  }
  return bits;
}
