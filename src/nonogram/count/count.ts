// Two ways of counting take turns, for ever longer. Listing the solutions always gets somewhere, and is quickest for a
// few. Counting by parts reaches any number, if the cells that vary hang together loosely enough.
import { Budget, budgetReason } from "../../core/budget.js";
import { PuzzleError } from "../../core/errors.js";
import { wholeOption } from "../../core/values.js";
import { BACKGROUND, clueSymbols, type Grid, OPEN, type Puzzle, type PuzzleInput } from "../puzzle.js";
import type { CountOptions, CountResult } from "../results.js";
import { Engine } from "../solve/engine.js";
import { gridOf, logicFor, settledColors } from "../solve/grids.js";
import { toPuzzle } from "../validate.js";
import { Diagrams, UNSET } from "./diagrams.js";
import { PartCounter } from "./parts.js";
import { stretchesOf } from "./stretches.js";

/** So many are always listed first. */
const FEW = 10;
const FIRST_WORK_BY_PARTS = 1_000_000;
const GROWTH = 3;
/** The work of listing, as a share of that of the turn by parts before it. */
const SHARE_FOR_LISTING = 0.25;
/** A turn by parts may come to nothing, so it may cost only this share of what listing up to the limit would. */
const SHARE_OF_WAY_TO_LIMIT = 0.25;
/** A larger search is slow to set up, and its memory is held for some time after it ends. */
const MOST_BYTES_TO_SEARCH_AGAIN = 2 ** 26;

/** Counts the solutions. At the limit it looks for one more, so that `complete` is exact. */
export function count(input: PuzzleInput, options?: CountOptions): CountResult {
  const budget = new Budget(options);
  const limit = (options?.limit ?? Infinity) === Infinity ? Infinity : wholeOption("limit", options?.limit, 1);
  const puzzle = toPuzzle(input);
  const engine = new Engine(puzzle, budget);
  let listed = 0;
  let byParts: CountByParts | undefined;
  const atLeast = (): bigint => (byParts && byParts.product > listed ? byParts.product : BigInt(listed));
  const result = (isAll: boolean, reason?: CountResult["reason"]): CountResult => {
    const complete = isAll && atLeast() <= limit;
    const nearest = Math.min(Number(atLeast()), limit, Number.MAX_VALUE);
    return {
      count: nearest,
      complete,
      ...(complete && { exact: String(atLeast()) }),
      ...(reason && { reason }),
      ...budget.effort,
    };
  };
  try {
    let [work, listingEnd, spentByParts] = [FIRST_WORK_BY_PARTS, 0, 0];
    for (const solution of engine.solutions()) {
      if (++listed > limit) return result(false);
      if (listed <= FEW || budget.work < listingEnd) continue;
      const workToLimit = ((budget.work - spentByParts) / listed) * (limit - listed);
      if (work > SHARE_OF_WAY_TO_LIMIT * workToLimit) continue;
      const turnStart = budget.work;
      byParts ??= new CountByParts({ ...puzzle, goal: solution }, budget);
      if (byParts.finishes(work)) {
        if (byParts.product < listed) throw new PuzzleError("internal", "Two counts disagree. Please report this.");
        return result(true);
      }
      if (byParts.product > limit) return result(false);
      spentByParts += budget.work - turnStart;
      listingEnd = budget.work + SHARE_FOR_LISTING * work;
      work *= GROWTH;
    }
    return result(true, listed === 0 ? engine.reason : undefined);
  } catch (error) {
    return result(false, budgetReason(error));
  }
}

/** Sets the cells that all solutions share, and multiplies the counts of the parts into which the others then fall. */
export class CountByParts {
  /** Of the parts counted so far. Each of the others can be filled somehow, so there are at least so many solutions. */
  product = 1n;
  private partsCounted = 0;
  private shared: Grid | undefined;
  private isHopeless = false;
  private readonly maySearch: boolean;
  private readonly puzzle: Puzzle;
  private readonly budget: Budget;

  /** Assumes that the puzzle has a solution. What the budget holds so far is taken for the size of a search. */
  constructor(puzzle: Puzzle, budget: Budget) {
    this.maySearch = budget.reservedBytes <= MOST_BYTES_TO_SEARCH_AGAIN;
    this.puzzle = puzzle;
    this.budget = budget;
  }

  /** Goes on for so much work, and returns whether `product` is the whole count. */
  finishes(work: number): boolean {
    try {
      return !this.isHopeless && this.budget.attempt(work, () => this.countRest()) === true;
    } catch (error) {
      // Listing needs little memory.
      this.isHopeless = budgetReason(error).kind === "memory-limit";
      if (this.isHopeless) return false;
      throw error;
    }
  }

  private countRest(): boolean {
    const { puzzle, budget } = this;
    this.shared ??= budget.borrow(() => this.sharedCells());
    const symbols = [BACKGROUND, ...clueSymbols(puzzle)];
    const colors = Uint8Array.from(this.shared.join(""), (symbol) =>
      symbol === OPEN ? UNSET : symbols.indexOf(symbol),
    );
    const diagrams = new Diagrams(budget);
    const counter = new PartCounter(diagrams, symbols.length, colors.length, budget);
    const parts = counter.partsOf(stretchesOf(puzzle, symbols, colors, diagrams)) ?? [];
    for (const part of parts.slice(this.partsCounted)) {
      const ways = counter.count(part);
      this.isHopeless = ways === undefined;
      if (ways === undefined) return false;
      this.product *= ways;
      this.partsCounted++;
    }
    return true;
  }

  /** Line logic finds only some of them, which leaves larger parts with the same count. */
  private sharedCells(): Grid {
    const { puzzle, budget } = this;
    if (this.maySearch) return new Engine(puzzle, budget).certain() as Grid;
    const logic = logicFor(puzzle, budget);
    logic.run();
    return gridOf(logic.lines, settledColors(logic));
  }
}
