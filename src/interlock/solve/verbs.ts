import { Budget, budgetReason, type SearchOptions } from "../../core/budget.js";
import { assemblyOf } from "../assembly.js";
import { type Puzzle, type PuzzleInput, type SolidOption, toPuzzle } from "../puzzle.js";
import type { SolveResult } from "../results.js";
import { verified } from "../verify/verify.js";
import { lockedReason } from "./hooks.js";
import { Planner } from "./plan.js";
import { partsByStretchRule } from "./stretch-rule.js";

/** Finds a plan that takes the assembly as far apart as it goes, with the fewest moves before the first split. */
export function solve(input: PuzzleInput, options?: SolidOption & SearchOptions): SolveResult {
  const budget = new Budget(options);
  const puzzle = toPuzzle(input, options);
  try {
    return { ...takeApart(puzzle, budget), ...budget.effort };
  } catch (error) {
    return { verdict: "unknown", level: [], moves: [], stuck: [], reason: budgetReason(error), ...budget.effort };
  }
}

/** Whether the assembly comes fully apart. Throws if the budget ends. */
export function canSlideApart(grid: PuzzleInput, options?: SolidOption & SearchOptions): boolean {
  const budget = new Budget(options);
  const assembly = assemblyOf(toPuzzle(grid, options), budget);
  return (
    partsByStretchRule(assembly, budget) ??
    verified(assembly, new Planner(assembly, budget).finish(), budget).verdict === "separable"
  );
}

/** The puzzle must be valid. Throws if the budget ends. */
export function takeApart(puzzle: Puzzle, budget: Budget): Omit<SolveResult, "ms" | "work"> {
  const assembly = assemblyOf(puzzle, budget);
  const planner = new Planner(assembly, budget);
  for (let isFirst = true; planner.advance(isFirst); isFirst = false) {
    budget.settled = planner.level.length / (assembly.names.length - 1);
  }
  const plan = planner.finish();
  const result = plan.stuck.length === 0 ? plan : { ...plan, reason: lockedReason(assembly, plan.stuck, budget) };
  return verified(assembly, result, budget);
}
