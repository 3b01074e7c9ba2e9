import type { Budget } from "../../core/budget.js";
import { rulesOf, searchShare } from "../assemble/assemble.js";
import { type Assembly, layersFrom } from "../assembly.js";
import { problemOf } from "../problem.js";

/** Pieces that take more work than this to assemble go together in too many ways to be worth the wait. */
const MOST_WORK = 2_000_000;
const MOST_WORK_A_CELL = 20_000;

/**
 * Whether `assemble` soon finds that the pieces have just one assembly that comes apart. Flat pieces may be lifted
 * there, so they must have no other assembly at all.
 */
export function isProvedUnique({ cells, size }: Assembly, budget: Budget): boolean {
  budget.spend(50 * cells.length);
  const problem = problemOf({ layers: layersFrom(cells, size) });
  let branch = 0;
  const found = budget.attempt(MOST_WORK + MOST_WORK_A_CELL * cells.length, () =>
    searchShare(problem, rulesOf({ keep: 0, limit: 2 }), budget, () => branch++),
  );
  return found?.complete === true && found.separable === 1;
}
