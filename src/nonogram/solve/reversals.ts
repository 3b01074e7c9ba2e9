// Clues that were written down from the wrong end.
import { type Budget, budgetReason } from "../../core/budget.js";
import type { Clue, Puzzle } from "../puzzle.js";
import type { NoSolutionReason } from "../results.js";
import { Engine } from "./engine.js";
import { logicFor } from "./grids.js";
import { NO_LINE } from "./line-logic.js";

/** Enough for line logic on a large puzzle, and a fraction of a second. */
const WORK_FOR_ADVICE = 3_000_000;

export interface Reversal {
  readonly puzzle: Puzzle;
  /** Such as "the order of the rows". */
  readonly what: string;
  readonly isTwofold: boolean;
}

/**
 * Reversing the rows gives the mirror image of what reversing each column's numbers gives, so only givens or a goal can
 * tell the two apart. Both are listed.
 */
export function* reversalsOf(puzzle: Puzzle): Generator<Reversal> {
  const { rows, columns } = puzzle;
  const eachReversed = (clues: readonly Clue[]): Clue[] => clues.map((clue) => clue.toReversed());
  const reversal = (what: string, sides: Partial<Puzzle>, isTwofold = false): Reversal => ({
    puzzle: { ...puzzle, ...sides },
    what,
    isTwofold,
  });
  yield reversal("the order of the rows", { rows: rows.toReversed() });
  yield reversal("the order of the columns", { columns: columns.toReversed() });
  yield reversal("the numbers of each row", { rows: eachReversed(rows) });
  yield reversal("the numbers of each column", { columns: eachReversed(columns) });
  yield reversal(
    "the order of both rows and columns",
    { rows: rows.toReversed(), columns: columns.toReversed() },
    true,
  );
  yield reversal("the numbers of every clue", { rows: eachReversed(rows), columns: eachReversed(columns) }, true);
  yield reversal("the rows and the numbers of each", { rows: eachReversed(rows).reverse() }, true);
  yield reversal("the columns and the numbers of each", { columns: eachReversed(columns).reverse() }, true);
}

/** Adds to the message if line logic solves a reversal. If the budget ends first, the reason stays as it is. */
export function withReversalAdvice(reason: NoSolutionReason, puzzle: Puzzle, budget: Budget): NoSolutionReason {
  // No reversal changes the arithmetic.
  if (reason.kind === "clue-too-long" || reason.kind === "totals-differ") return reason;
  try {
    const found = budget.attempt(WORK_FOR_ADVICE, () => {
      for (const reversal of reversalsOf(puzzle)) if (isLineSolvable(reversal.puzzle, budget)) return reversal;
      return undefined;
    });
    if (!found) return reason;
    // A message that ends in a line's cells has no full stop, which would look like one more cell.
    const joint = reason.kind === "line-contradiction" ? " but the" : " But the";
    return { ...reason, message: `${reason.message}${joint} puzzle has a solution with ${found.what} reversed.` };
  } catch (error) {
    budgetReason(error);
    return reason;
  }
}

function isLineSolvable(puzzle: Puzzle, budget: Budget): boolean {
  const isFinished = budget.borrow(() => {
    const logic = logicFor(puzzle, budget);
    return logic.run() === NO_LINE && logic.openCells === 0;
  });
  // The engine shows the picture to the verifier.
  return isFinished && new Engine(puzzle, budget).first() !== undefined;
}
