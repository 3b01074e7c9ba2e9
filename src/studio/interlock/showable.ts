import type { Puzzle } from "../../interlock/index.js";
import { checkDrawable } from "../../interlock/internal.js";
import type { Job } from "../shell/tasks.js";
import { checkedPuzzle } from "./solver.js";

/** A checked puzzle, if it is small enough to draw. */
export async function showablePuzzle(job: Job, value: unknown): Promise<Puzzle> {
  const puzzle = await checkedPuzzle(job, value);
  checkDrawable(puzzle);
  return puzzle;
}
