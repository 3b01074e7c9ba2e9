// For the verbs that want an assembly, where a file holds only a problem.
import type { SearchOptions } from "../../core/budget.js";
import { type BudgetCode, PuzzleError } from "../../core/errors.js";
import type { Problem } from "../problem.js";
import type { Puzzle } from "../puzzle.js";
import { assemble } from "./assemble.js";

/** A problem may have millions of solutions, and one is all that is wanted. */
const MOST_COMPARED = 1000;

/** The separable assembly of highest level, or else any assembly. Throws if there is none, or the budget ends. */
export function oneAssemblyOf(problem: Problem, budget: SearchOptions): Puzzle {
  const { timeoutMs, maxWork, maxMemoryMb, shouldStop, onProgress } = budget;
  const options = { timeoutMs, maxWork, maxMemoryMb, shouldStop, onProgress, keep: 1 };
  let result = assemble(problem, { ...options, limit: MOST_COMPARED });
  if (result.separable === 0 && !result.reason)
    result = assemble(problem, { ...options, limit: 1, noDisassembly: true });
  if (result.best.length > 0) {
    const { level, ...puzzle } = result.best[0];
    return puzzle;
  }
  const { kind, message = "It is filled by no piece at all." } = result.reason ?? {};
  if (result.complete || !kind) throw new PuzzleError("invalid-puzzle", `The problem has no assembly. ${message}`);
  throw new PuzzleError(
    kind as BudgetCode,
    `The file stores no assembly, and none has been found that comes apart. ${message}`,
  );
}
