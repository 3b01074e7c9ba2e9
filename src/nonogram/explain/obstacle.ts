import type { BudgetReason, SearchOptions } from "../../core/budget.js";
import type { HintWords } from "../../languages/catalogue.js";
import { phrase } from "../../languages/in-words.js";
import type { Coded, Obstacles } from "../../languages/why.js";
import { BLACK, clueSymbols, type Puzzle } from "../puzzle.js";
import type { NoSolutionReason } from "../results.js";
import { colorOf, withClue } from "./facts.js";

/** A solver's reason as data for a language. The solver words its own in English, so that it needs no catalogue. */
export function obstacleOf(
  puzzle: Puzzle,
  reason: NoSolutionReason | BudgetReason,
  { timeoutMs = 0, maxWork = 0 }: SearchOptions = {},
): Coded<Obstacles> {
  switch (reason.kind) {
    case "clue-too-long": {
      const { line, needed, available } = reason;
      return { code: reason.kind, args: { line: withClue(puzzle, line), needed, available } };
    }
    case "totals-differ": {
      const { symbol, rows, columns } = reason;
      const hasColors = clueSymbols(puzzle).some((used) => used !== BLACK);
      return { code: reason.kind, args: { rows, columns, ...(hasColors && { color: colorOf(puzzle, symbol) }) } };
    }
    case "line-contradiction":
      return { code: reason.kind, args: { line: withClue(puzzle, reason.line), cells: reason.cells } };
    case "timeout":
      return { code: reason.kind, args: { seconds: timeoutMs / 1000 } };
    case "work-limit":
      return { code: reason.kind, args: { limit: maxWork } };
    default:
      return { code: reason.kind, args: {} };
  }
}

export function reworded<Reason>(reason: Reason, obstacle: Coded<Obstacles>, words: HintWords): Reason {
  return { ...reason, message: phrase(words.obstacles, obstacle) };
}
