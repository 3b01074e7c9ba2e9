// What a worker can be asked to do.
import { Budget, type SearchOptions } from "../../core/budget.js";
import { count } from "../count/count.js";
import { generate } from "../create/generate.js";
import { repair, suggestFixes } from "../create/repair.js";
import { diagnose } from "../explain/diagnose.js";
import { explain } from "../explain/explain.js";
import { grade } from "../explain/grade.js";
import { hint } from "../explain/hint.js";
import { puzzleFromImage } from "../picture/from-image.js";
import type { Image } from "../picture/image.js";
import type { MakeOptions } from "../picture/options.js";
import type { Grid, Puzzle } from "../puzzle.js";
import { check, solutions, solve } from "../solve/verbs.js";

/** An iterator that is dropped without being closed says no farewell. */
const MOST_WALKS_KEPT = 16;

/** The open iterators over solutions, by their callers' numbers, with the one last used at the end. */
export const walks = new Map<number, { readonly rest: Generator<Grid, void>; nextIndex: number }>();

/**
 * A search repeats exactly, so any worker can catch up with a walk that another has begun. Thus a paused iterator holds
 * no worker, and does not mind if the one that it has used is ended.
 */
function solutionAt(puzzle: Puzzle, number: number, index: number, options: SearchOptions): Grid | undefined {
  const walk = walks.get(number) ?? { rest: solutions(puzzle, options), nextIndex: 0 };
  walks.delete(number);
  const [oldest] = walks.keys();
  if (walks.size === MOST_WALKS_KEPT) walks.delete(oldest);
  walks.set(number, walk);
  let solution: Grid | undefined;
  for (; walk.nextIndex <= index; walk.nextIndex++) solution = walk.rest.next().value ?? undefined;
  return solution;
}

export const TASKS = {
  check,
  count,
  diagnose,
  explain,
  generate,
  grade,
  hint,
  make: (image: Image, decodingMs: number, options: MakeOptions) =>
    puzzleFromImage(image, options, new Budget(options, decodingMs)),
  repair,
  solutionAt,
  solve,
  suggestFixes,
};

export type Tasks = typeof TASKS;
