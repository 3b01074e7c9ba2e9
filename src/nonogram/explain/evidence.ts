// Solves a corrected puzzle, and weighs how much it looks like one that somebody published.
import type { Budget } from "../../core/budget.js";
import type { Grid, Puzzle } from "../puzzle.js";
import { Engine } from "../solve/engine.js";
import { failuresOf } from "../verify.js";
import { pictureBits } from "./picture-bits.js";

// Published puzzles are unique and nearly always line solvable, so a correction that gives less is penalized.
const PENALTY_FOR_SEARCH = 4;
const PENALTY_FOR_AMBIGUITY = 7;
const PENALTY_FOR_MISSING_THE_GOAL = 50;

export interface Evidence {
  readonly solution: Grid;
  /** In bits, roughly. The lowest is the likeliest. */
  readonly penalty: number;
}

/** `undecided` if `work` was not enough to tell. */
export function evidenceFor(
  corrected: Puzzle,
  budget: Budget,
  work: number,
  bitsOf = pictureBits,
): Evidence | "none" | "undecided" {
  const engine = new Engine(corrected, budget);
  const found: Grid[] = [];
  const isFinished = budget.attempt(work, () => engine.firstTwo(found)) !== undefined;
  if (found.length === 0) return isFinished ? "none" : "undecided";
  const ofPuzzle = found.length === 2 ? PENALTY_FOR_AMBIGUITY : engine.hasSearched ? PENALTY_FOR_SEARCH : 0;
  const ofGoal = missesGoal(corrected) ? PENALTY_FOR_MISSING_THE_GOAL : 0;
  return { solution: found[0], penalty: ofPuzzle + ofGoal + bitsOf(found[0]) };
}

export function missesGoal(puzzle: Puzzle): boolean {
  return puzzle.goal !== undefined && failuresOf(puzzle, puzzle.goal).length > 0;
}
