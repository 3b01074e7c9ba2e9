import { Budget, budgetReason, type SearchOptions } from "../../core/budget.js";
import { PuzzleError } from "../../core/errors.js";
import { type Grid, OPEN, type Puzzle, type PuzzleInput } from "../puzzle.js";
import { Engine } from "../solve/engine.js";
import { toPuzzle } from "../validate.js";
import { Notebook } from "./notebook.js";
import type { ExplainResult, Step } from "./step.js";
import { Tutor } from "./tutor.js";

/** About what a cell takes in a step, and a step without its cells. */
const [BYTES_PER_MARK, BYTES_PER_STEP] = [50, 600];

/** Every step from the givens to the picture, easiest first. Of an ambiguous puzzle, it settles what all solutions share. */
export function explain(input: PuzzleInput, options?: SearchOptions): ExplainResult {
  const budget = new Budget(options);
  const puzzle = toPuzzle(input);
  const steps: Step[] = [];
  let notebook: Notebook | undefined;
  const reached = (): Grid => notebook?.grid ?? startingGrid(puzzle);
  try {
    const engine = new Engine(puzzle, budget);
    const found = engine.firstTwo();
    if (found.length === 0) return { verdict: "none", steps, grid: reached(), reason: engine.reason, ...budget.effort };
    notebook = new Notebook(puzzle, budget);
    const tutor = new Tutor(notebook, found[0], found.length === 1 ? found[0] : undefined);
    for (let step = tutor.next(); step; step = tutor.next()) {
      steps.push(checked(step, found));
      budget.reserve(BYTES_PER_STEP + BYTES_PER_MARK * step.cells.length);
    }
    return { verdict: found.length === 1 ? "unique" : "multiple", steps, grid: reached(), ...budget.effort };
  } catch (error) {
    return { verdict: "unknown", steps, grid: reached(), reason: budgetReason(error), ...budget.effort };
  }
}

export function startingGrid({ givens, rows, columns }: Puzzle): Grid {
  return givens ?? rows.map(() => OPEN.repeat(columns.length));
}

/** Returns a step once it is seen to agree with solutions that the verifier has passed. */
export function checked(step: Step, solutions: readonly Grid[]): Step {
  const agrees = (grid: Grid): boolean =>
    step.cells.every(({ row, column, value }) => grid[row][column] === value) &&
    !step.ruledOut?.some(({ row, column, value }) => grid[row][column] === value);
  if (solutions.every(agrees)) return step;
  throw new PuzzleError("internal", `A step contradicts a solution. Please report this. ${step.text}`);
}
