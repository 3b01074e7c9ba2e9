import type { Budget } from "../../core/budget.js";
import type { Grid, Puzzle } from "../puzzle.js";
import type { NoSolutionReason } from "../results.js";
import { fittingGoal } from "../verify.js";
import { Engine } from "./engine.js";

/** Has exactly one of its fields. */
export interface Pictured {
  readonly picture?: Grid;
  readonly reason?: NoSolutionReason;
}

/** The picture that the setter meant, if it fits the clues; or else any solution. Throws if the budget ends. */
export function pictureOf(puzzle: Puzzle, budget: Budget): Pictured {
  const engine = new Engine(puzzle, budget);
  const picture = fittingGoal(puzzle) ?? engine.first();
  return picture ? { picture } : { reason: engine.reason };
}
