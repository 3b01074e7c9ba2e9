import { Budget, type SearchOptions } from "../../core/budget.js";
import { BACKGROUND, clueSymbols, type Grid, OPEN, type Puzzle } from "../../nonogram/puzzle.js";

/** As measured, for a number or a cell. In colour, each has a swatch and a letter as well. */
const BYTES_PER_MARK = { svg: 850, pdf: 2400 };
const COST_OF_COLOR = 2;
/** A small sheet is drawn whatever the budget, which may be meant to cut its search short. */
const FREE_BYTES = 50 * 2 ** 20;

/** Throws before a sheet is built that would not fit in the memory allowed. `grid` is what its cells show. */
export function checkSheetMemory(
  puzzle: Puzzle,
  grid: Grid | undefined,
  format: keyof typeof BYTES_PER_MARK,
  options: SearchOptions,
): void {
  let marks = [...puzzle.rows, ...puzzle.columns].reduce((sum, clue) => sum + clue.length, 0);
  for (const row of grid ?? puzzle.givens ?? []) marks += row.replaceAll(BACKGROUND, "").replaceAll(OPEN, "").length;
  const bytes = marks * BYTES_PER_MARK[format] * (clueSymbols(puzzle).length > 1 ? COST_OF_COLOR : 1);
  if (bytes > FREE_BYTES) new Budget(options).reserve(bytes, "The drawing");
}
