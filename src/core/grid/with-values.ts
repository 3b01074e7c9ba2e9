/** A grid of one-character symbols with some replaced. It is the very same grid, if nothing changes. */
export function withValues(
  grid: readonly string[],
  changes: Iterable<{ readonly row: number; readonly column: number; readonly value: string }>,
): readonly string[] {
  const rows = new Map<number, string[]>();
  for (const { row, column, value } of changes) {
    if (!rows.has(row) && grid[row][column] === value) continue;
    const cells = rows.get(row) ?? grid[row].split("");
    cells[column] = value;
    rows.set(row, cells);
  }
  return rows.size === 0 ? grid : grid.map((text, row) => rows.get(row)?.join("") ?? text);
}
