import { Budget, budgetReason, type SearchOptions } from "../../core/budget.js";
import { Prover } from "../proof/prover.js";
import { BACKGROUND, type Grid, type Puzzle, type PuzzleInput } from "../puzzle.js";
import type { CheckOptions, CheckResult, SolveResult } from "../results.js";
import { toPuzzle } from "../validate.js";
import { Engine } from "./engine.js";
import { KERNELS } from "./kernel-pool.js";
import { withReversalAdvice } from "./reversals.js";

/** Finds one solution, or the reason that there is none. */
export function solve(puzzle: PuzzleInput, options?: SearchOptions): SolveResult {
  return solveCanonical(toPuzzle(puzzle), options);
}

/** For a puzzle that a reader has just validated. */
export function solveCanonical(puzzle: Puzzle, options?: SearchOptions): SolveResult {
  const budget = new Budget(options);
  const engine = new Engine(puzzle, budget);
  try {
    const solution = engine.first();
    return solution
      ? { verdict: "solved", solutions: [solution], ...budget.effort }
      : noSolution(puzzle, engine, budget);
  } catch (error) {
    return { verdict: "unknown", solutions: [], reason: budgetReason(error), ...budget.effort };
  }
}

/** Decides whether there is exactly one solution. */
export function check(puzzle: PuzzleInput, options?: CheckOptions): CheckResult {
  return checkCanonical(toPuzzle(puzzle), options);
}

/** For a puzzle that a reader has just validated. */
export function checkCanonical(puzzle: Puzzle, options?: CheckOptions): CheckResult {
  const budget = new Budget(options);
  const prover = options?.proof ? new Prover(puzzle, options.proof, budget) : undefined;
  const engine = new Engine(puzzle, budget, KERNELS, prover?.recorder);
  const found: Grid[] = [];
  const varies = (): Pick<CheckResult, "varies"> => (options?.ambiguous ? { varies: engine.varies } : {});
  budget.findings = varies;
  try {
    const certain = options?.ambiguous && engine.certain(found);
    if (!options?.ambiguous) engine.firstTwo(found);
    const proof = found.length < 2 && prover?.finish(found[0]);
    if (found.length === 0) return { ...noSolution(puzzle, engine, budget), ...proof };
    const verdict = found.length === 1 ? "unique" : "multiple";
    return { verdict, solutions: found, ...(certain && { certain }), ...varies(), ...budget.effort, ...proof };
  } catch (error) {
    const verdict = found.length === 2 ? "multiple" : "unknown";
    return { verdict, solutions: found, ...varies(), reason: budgetReason(error), ...budget.effort };
  }
}

/** `work` is that of the proof alone, without the advice. */
function noSolution(puzzle: Puzzle, engine: Engine, budget: Budget): SolveResult & CheckResult {
  const { work } = budget;
  const reason = withReversalAdvice(engine.reason, puzzle, budget);
  return { verdict: "none", solutions: [], reason, ms: budget.ms, work };
}

/**
 * Every solution, each found only when it is asked for. The budget covers them all, but not the time between them;
 * when it ends, the iterator throws.
 */
export function solutions(puzzle: PuzzleInput, options?: SearchOptions): Generator<Grid, void> {
  const budget = new Budget(options);
  const engine = new Engine(toPuzzle(puzzle), budget);
  let resume = budget.pause();
  return (function* () {
    resume();
    for (const solution of engine.solutions()) {
      resume = budget.pause();
      yield solution;
      resume();
    }
  })();
}

/** A solution to black-and-white clues, with true for a filled cell, or null if there is none. Throws if the budget ends. */
export function nonogram(
  rows: readonly (readonly number[])[],
  columns: readonly (readonly number[])[],
  options?: SearchOptions,
): boolean[][] | null {
  const [solution] = solutions({ rows, columns }, options);
  return solution ? solution.map((row) => Array.from(row, (symbol) => symbol !== BACKGROUND)) : null;
}
