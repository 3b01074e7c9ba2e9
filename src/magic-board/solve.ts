import { Budget, budgetReason, type SearchOptions } from "../core/budget.js";
import { BoardGraph } from "./graph.js";
import { lockOf, startingColumns } from "./locks.js";
import { type Board, type PuzzleInput, toPuzzle } from "./puzzle.js";
import type { SolveResult } from "./results.js";
import { verified } from "./verify.js";
import { Walker } from "./walker.js";

/** Finds a sequence that unlocks the board, or the reason that there is none. */
export function solve(puzzle: PuzzleInput, options?: SearchOptions): SolveResult {
  const budget = new Budget(options);
  const { board } = toPuzzle(puzzle);
  try {
    return { ...unlock(board, budget), ...budget.effort };
  } catch (error) {
    return { verdict: "unknown", reason: budgetReason(error), ...budget.effort };
  }
}

/** Whether some sequence unlocks the board. Throws if the budget ends. */
export function ableToUnlock(board: Board, options?: SearchOptions): "YES" | "NO" {
  return unlock(toPuzzle(board).board, new Budget(options)).verdict === "unlockable" ? "YES" : "NO";
}

/** Assumes a valid board. Throws if the budget ends. */
export function unlock(board: Board, budget: Budget): Omit<SolveResult, "ms" | "work"> {
  const graph = new BoardGraph(board, budget);
  const reason = lockOf(graph);
  if (reason) return verified(board, { verdict: "locked", reason });
  graph.reserveCells(graph.diamondCount);
  const route = new Walker(graph).walkEverywhere(startingColumns(graph)[0]);
  return verified(board, { verdict: "unlockable", sequence: graph.cellsAlong(route) });
}
