import { Budget, budgetReason, type SearchOptions } from "../../core/budget.js";
import { hasOwnLimit } from "../../core/default-limit.js";
import { PuzzleError } from "../../core/errors.js";
import { Random } from "../../core/random.js";
import { choiceOption } from "../../core/values.js";
import { BLACK, type Grid, OPEN, type Puzzle, type PuzzleInput } from "../puzzle.js";
import { Engine } from "../solve/engine.js";
import { pictureOf } from "../solve/picture.js";
import { toGrid, toPuzzle } from "../validate.js";
import { Canvas, type Target } from "./canvas.js";
import { mendAroundLocks } from "./locks.js";
import { Mender, type MendRules } from "./mender.js";
import type { Cell, Fix, RepairResult } from "./results.js";

/** The options of `repair` and `suggestFixes`. */
export interface RepairOptions extends SearchOptions {
  /** `fair`, the default, is line solvable; `unique` merely has one solution. */
  readonly target?: Target;
  /** A grid in which `#` keeps a cell as it is. */
  readonly lock?: Grid;
  /** Leave the picture alone, and add givens instead. */
  readonly givens?: boolean;
}

/** The work for each level of the search: about half a second. */
export const USUAL_BEAM_WORK = 16_000_000;
/** A few seconds' worth, for trying every change around locked cells where the caller sets no limit. */
const USUAL_LOCK_WORK = 50_000_000;
/** A picture of which line logic leaves more cells open than this is first mended in bulk. */
const MOST_OPEN_CELLS = 1000;
/** If that takes little work, the careful search may still do better, and gets some seconds' worth to try. */
const [LITTLE_BULK_WORK, CAREFUL_WORK] = [25_000_000, 300_000_000];
const MOST_FIXES = 10;
const LOCKED = {
  kind: "cells-locked",
  message: "The picture cannot be mended around its locked cells. Unlock some, or add givens instead.",
} as const;
const UNDECIDED = {
  kind: "work-limit",
  message:
    "No way to mend the picture around its locked cells was found, but there may be one. Unlock some, add givens instead, or set a time limit to search longer.",
} as const;

/** The nearest picture that makes a fair puzzle. The picture is the `goal`, or without one a solution of the clues. */
export function repair(input: PuzzleInput, options?: RepairOptions): RepairResult {
  const budget = new Budget(options);
  const puzzle = toPuzzle(input);
  const rules = { ...rulesOf(puzzle, options), addsNoSpecks: true };
  const failed = (verdict: "none" | "unknown", reason: RepairResult["reason"]): RepairResult => ({
    ...puzzle,
    verdict,
    changed: [],
    reason,
    ...budget.effort,
  });
  try {
    const { picture, reason } = pictureOf(puzzle, budget);
    if (!picture) return failed("none", reason);
    let canvas = mendedCanvas(picture, puzzle.givens, rules, budget);
    if (!canvas) {
      const fresh = new Canvas(picture, puzzle.givens, budget);
      const mostWork = hasOwnLimit(options) ? Infinity : USUAL_LOCK_WORK;
      const isMended = budget.attempt(mostWork, () => mendAroundLocks(fresh, rules.locked, rules.target));
      if (!isMended) return isMended === false ? failed("none", LOCKED) : failed("unknown", UNDECIDED);
      canvas = fresh;
    }
    const { mended, verdict } = proved(puzzle, canvas);
    const open = picture.map((row) => OPEN.repeat(row.length));
    const added = rules.usesGivens && { added: differences(puzzle.givens ?? open, mended.givens ?? open) };
    return { ...mended, verdict, changed: differences(picture, mended.goal), ...added, ...budget.effort };
  } catch (error) {
    return failed("unknown", budgetReason(error));
  }
}

/** Undefined if the mender finds no way around the locked cells. */
function mendedCanvas(picture: Grid, givens: Grid | undefined, rules: MendRules, budget: Budget): Canvas | undefined {
  const mendBy = (someRules: MendRules): Canvas | undefined => {
    const canvas = new Canvas(picture, givens, budget);
    return new Mender(canvas, someRules, new Random(budget.seed)).mend() ? canvas : undefined;
  };
  const original = new Canvas(picture, givens, budget);
  const isVast = original.cells.length > MOST_OPEN_CELLS && original.judge(rules.target).openCells > MOST_OPEN_CELLS;
  const workBefore = budget.work;
  const inBulk = isVast && mendBy({ ...rules, target: "fair", isInBulk: true });
  if (!inBulk) return mendBy(rules);
  // Forecasts of givens are exact. A picture that is far from fair may yet be nearly unique.
  if (rules.target === "fair" && (rules.usesGivens || budget.work - workBefore > LITTLE_BULK_WORK)) return inBulk;
  const careful = budget.attempt(CAREFUL_WORK, () => mendBy(rules));
  const editsOn = (canvas: Canvas): number =>
    canvas.cells.filter((symbol, cell) => symbol !== original.cells[cell] || canvas.isGiven(cell)).length;
  return careful && editsOn(careful) <= editsOn(inBulk) ? careful : inBulk;
}

/**
 * The best changes of one cell, for a setter to choose from: those that leave fewest cells open, and of those the
 * least visible. Empty if the puzzle is fair already, or has no solution. Throws if the budget ends.
 */
export function suggestFixes(input: PuzzleInput, options?: RepairOptions): Fix[] {
  const budget = new Budget(options);
  const puzzle = toPuzzle(input);
  const rules = rulesOf(puzzle, options);
  const { picture } = pictureOf(puzzle, budget);
  if (!picture) return [];
  const canvas = new Canvas(picture, puzzle.givens, budget);
  return new Mender(canvas, rules, new Random(budget.seed))
    .helpfulEdits()
    .slice(0, MOST_FIXES)
    .map(({ edits: [{ cell, symbol }], openCells }) => ({
      row: Math.floor(cell / canvas.width),
      column: cell % canvas.width,
      value: symbol,
      open: openCells,
    }));
}

/** The canvas as a puzzle with the notes of `source`, once a fresh check has shown that its picture is the only solution. */
export function proved(source: Partial<Puzzle>, canvas: Canvas): { mended: Puzzle & { goal: Grid }; verdict: Target } {
  const goal = canvas.picture;
  const mended = { ...toPuzzle({ ...source, ...canvas.puzzle, goal }), goal };
  const engine = new Engine(mended, canvas.budget);
  if (String(canvas.budget.borrow(() => engine.firstTwo())) !== String(goal)) {
    throw new PuzzleError("internal", "A mended picture is not the only solution of its clues. Please report this.");
  }
  return { mended, verdict: engine.hasSearched ? "unique" : "fair" };
}

export function differences(before: Grid, after: Grid): Cell[] {
  return before.flatMap((text, row) =>
    [...text].flatMap((symbol, column) => (symbol === after[row][column] ? [] : [{ row, column }])),
  );
}

function rulesOf({ rows, columns }: Puzzle, { target = "fair", lock, givens }: RepairOptions = {}): MendRules {
  choiceOption("target", target, ["fair", "unique"]);
  const size = { width: columns.length, height: rows.length };
  const grid =
    lock && toGrid(lock, { name: "the lock", path: ["lock"], size, allowOpen: true, code: "invalid-option" });
  // A given changes no cell, so a lock does not stand in its way.
  const locked = grid && !givens ? Uint8Array.from(grid.join(""), (symbol) => Number(symbol === BLACK)) : undefined;
  return { target, locked, usesGivens: givens, beamWork: USUAL_BEAM_WORK };
}
