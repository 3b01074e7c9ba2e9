// Finds what was mistyped in a puzzle that has no solution: a clue or two, or the arrangement of whole lines.
import { Budget, budgetReason, type SearchOptions } from "../../core/budget.js";
import type { Puzzle, PuzzleInput } from "../puzzle.js";
import type { DiagnoseResult, LargeSlip } from "../results.js";
import { Engine } from "../solve/engine.js";
import { toPuzzle } from "../validate.js";
import { missesGoal } from "./evidence.js";
import { LargeSlipSearch } from "./large-slip-search.js";
import { turnings } from "./large-slips.js";
import { TypoSearch } from "./typo-search.js";

const MOST_LISTED = 10;
/** A correction first gets this much work for each cell, and this many times more in each round that finds nothing. */
const FIRST_WORK_PER_CELL = 80;
const WORK_GROWTH = 8;
/** Large slips and pairs of lines are many, so they are tried for this much work at most. */
const WORK_FOR_LARGE_SLIPS = 50_000_000;
const WORK_FOR_PAIRS = 200_000_000;
/** Once a typo fits, large slips get only the work that has been spent so far, and this much more. */
const WORK_FOR_RIVALS = 20_000;

/** For clues with no solution: the likeliest slips, each with a correction that gives a solution. */
export function diagnose(input: PuzzleInput, options?: SearchOptions): DiagnoseResult {
  const budget = new Budget(options);
  const puzzle = toPuzzle(input);
  const [typos, large] = [new TypoSearch(puzzle, budget), new LargeSlipSearch(puzzle, budget)];
  let verdict: DiagnoseResult["verdict"] = "unknown";
  try {
    const engine = new Engine(puzzle, budget);
    if (engine.first()) return { verdict: "solved", suspects: [], largeSlips: turnsToGoal(puzzle), ...budget.effort };
    verdict = "none";
    search(typos, large, budget, FIRST_WORK_PER_CELL * puzzle.rows.length * puzzle.columns.length);
    const isCertain = typos.isFinished && typos.count === 1 && large.found.length === 0;
    return { verdict, ...ranked(typos, large, isCertain), reason: engine.reason, ...budget.effort };
  } catch (error) {
    return { verdict, ...ranked(typos, large, false), reason: budgetReason(error), ...budget.effort };
  }
}

function search(typos: TypoSearch, large: LargeSlipSearch, budget: Budget, firstWork: number): void {
  typos.start();
  typos.tryEach(firstWork);
  const isEmptyHanded = (): boolean => typos.count === 0 && large.found.length === 0;
  budget.attempt(typos.count > 0 ? budget.work + WORK_FOR_RIVALS : WORK_FOR_LARGE_SLIPS, () => {
    let work = firstWork;
    while (!large.tryEach(work) && isEmptyHanded()) work *= WORK_GROWTH;
  });
  for (let work = firstWork * WORK_GROWTH; !typos.isFinished && isEmptyHanded(); work *= WORK_GROWTH) {
    typos.tryEach(work);
  }
  // Two swapped lines are also two wrong clues, which callers that read only `suspects` can correct.
  if (typos.count === 0 && large.found.every(({ slip }) => slip === "swapped-lines")) {
    budget.attempt(WORK_FOR_PAIRS, () => typos.tryPairs());
  }
}

function ranked(
  typos: TypoSearch,
  large: LargeSlipSearch,
  isCertain: boolean,
): Pick<DiagnoseResult, "suspects" | "largeSlips"> {
  const suspects = typos.suspects(isCertain).slice(0, MOST_LISTED);
  return {
    suspects: suspects.map(({ suspect }) => suspect),
    largeSlips: large.found.slice(0, MOST_LISTED).map(({ penalty, ...slip }) => ({
      ...slip,
      likelierSuspects: suspects.filter((suspect) => suspect.penalty <= penalty).length,
    })),
  };
}

/** Clues that have a solution can still be shown wrong by a goal, which is then the evidence. */
function turnsToGoal(puzzle: Puzzle): LargeSlip[] {
  const { goal } = puzzle;
  if (!goal || !missesGoal(puzzle)) return [];
  return [...turnings(puzzle)]
    .filter((turned) => !missesGoal(turned.puzzle))
    .map(({ penalty, ...slip }) => ({ ...slip, solution: goal, likelierSuspects: 0 }));
}
