import { Budget, budgetReason, type SearchOptions } from "../../core/budget.js";
import { PuzzleError } from "../../core/errors.js";
import type { LanguageOptions } from "../../languages/catalogue.js";
import { catalogueOf } from "../../languages/catalogue-of.js";
import type { Coded, Whys } from "../../languages/why.js";
import { type Grid, OPEN, type Puzzle, type PuzzleInput } from "../puzzle.js";
import { Engine } from "../solve/engine.js";
import { toPuzzle } from "../validate.js";
import { Notebook } from "./notebook.js";
import { obstacleOf, reworded } from "./obstacle.js";
import type { ExplainResult, Step } from "./step.js";
import { Tutor } from "./tutor.js";

/** About what a cell takes in a step, and a step without its cells. */
const [BYTES_PER_MARK, BYTES_PER_STEP] = [50, 600];

/** Every step from the givens to the picture, easiest first. Of an ambiguous puzzle, it settles what all solutions share. */
export function explain(input: PuzzleInput, options?: SearchOptions & LanguageOptions): ExplainResult {
  const budget = new Budget(options);
  const { hints, code } = catalogueOf(options?.language);
  const puzzle = toPuzzle(input);
  const steps: Step[] = [];
  let notebook: Notebook | undefined;
  const reached = (): Grid => notebook?.grid ?? startingGrid(puzzle);
  const blocked = (verdict: "none" | "unknown", cause: Required<ExplainResult>["reason"]): ExplainResult => {
    const obstacle = obstacleOf(puzzle, cause, options);
    const why: Coded<Whys> = { code: verdict === "none" ? "no-solution" : "unfinished", args: { obstacle } };
    const reason = code === "en" ? cause : reworded(cause, obstacle, hints);
    return { verdict, steps, grid: reached(), reason, why, ...budget.effort };
  };
  try {
    const engine = new Engine(puzzle, budget);
    const found = engine.firstTwo();
    if (found.length === 0) return blocked("none", engine.reason);
    notebook = new Notebook(puzzle, budget);
    const tutor = new Tutor(notebook, hints, found[0], { isUnique: found.length === 1 });
    for (let step = tutor.next(); step; step = tutor.next()) {
      steps.push(checked(step, found));
      budget.reserve(BYTES_PER_STEP + BYTES_PER_MARK * step.cells.length);
    }
    const why: Coded<Whys> =
      found.length === 1
        ? { code: "explained", args: { steps: steps.length } }
        : { code: "several-solutions", args: {} };
    return { verdict: found.length === 1 ? "unique" : "multiple", steps, grid: reached(), why, ...budget.effort };
  } catch (error) {
    return blocked("unknown", budgetReason(error));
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
