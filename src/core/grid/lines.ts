/** Cuts the cells of a grid, one character each and in reading order, into rows. */
export function rowsOf(cells: string, width: number): string[] {
  const rows: string[] = [];
  for (let start = 0; start < cells.length; start += width) rows.push(cells.slice(start, start + width));
  return rows;
}

/** The columns of a grid of one-character symbols, each from the top down. */
export function columnsOf(grid: readonly string[]): string[] {
  return Array.from(grid[0], (_, column) => grid.map((row) => row[column]).join(""));
}

/** A row's cells, where a symbol may take two of a string's units. */
export function cellCountOf(row: string): number {
  let count = 0;
  for (let at = 0; at < row.length; at += (row.codePointAt(at) as number) > 0xffff ? 2 : 1) count++;
  return count;
}
