// Marks that no solution allows. A player on the way to any solution, intended or not, has made none.
import type { Budget } from "../../core/budget.js";
import { type Grid, OPEN, type Puzzle } from "../puzzle.js";
import { Engine } from "../solve/engine.js";
import { startingGrid } from "./explain.js";
import type { Mark } from "./step.js";

export interface Mistakes {
  readonly marks: readonly Mark[];
  /** False if each could be right alone, but not along with the other marks. */
  readonly isEachWrong: boolean;
}

export function marksIn(grid: Grid): Mark[] {
  return grid.flatMap((text, row) =>
    Array.from(text, (value, column) => ({ row, column, value })).filter(({ value }) => value !== OPEN),
  );
}

/** A solution that has the givens and all of the marks. */
export function solutionWith(puzzle: Puzzle, marks: readonly Mark[], budget: Budget): Grid | undefined {
  const givens = startingGrid(puzzle).map((text) => [...text]);
  for (const { row, column, value } of marks) {
    if (givens[row][column] !== OPEN && givens[row][column] !== value) return undefined;
    givens[row][column] = value;
  }
  const engine = new Engine({ ...puzzle, givens: givens.map((row) => row.join("")) }, budget);
  return budget.attempt(Infinity, () => engine.first());
}

/** Assumes that no solution has all the marks. `found` is the puzzle's one solution, or two of its solutions. */
export function mistakesIn(puzzle: Puzzle, marks: readonly Mark[], found: readonly Grid[], budget: Budget): Mistakes {
  const isIn = (grid: Grid, { row, column, value }: Mark): boolean => grid[row][column] === value;
  if (found.length === 1) return { marks: marks.filter((mark) => !isIn(found[0], mark)), isEachWrong: true };

  // Keeps as many marks as it can, by halves, so that a few mistakes take few searches.
  const kept: Mark[] = [];
  let nearest = found[0];
  const reject = (some: readonly Mark[]): Mark[] => {
    const solution = some.every((mark) => isIn(nearest, mark))
      ? nearest
      : solutionWith(puzzle, [...kept, ...some], budget);
    if (solution) {
      nearest = solution;
      for (const mark of some) kept.push(mark);
      return [];
    }
    const half = some.length >> 1;
    return half === 0 ? [...some] : [...reject(some.slice(0, half)), ...reject(some.slice(half))];
  };
  const rejected = reject(marks);
  const impossible = rejected.filter(
    (mark) => !found.some((grid) => isIn(grid, mark)) && !solutionWith(puzzle, [mark], budget),
  );
  return impossible.length > 0 ? { marks: impossible, isEachWrong: true } : { marks: rejected, isEachWrong: false };
}
