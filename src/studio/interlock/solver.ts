import type { Puzzle } from "../../interlock/index.js";
import { checkDrawable } from "../../interlock/internal.js";
import type { Job } from "../shell/tasks.js";
import { WorkerPool } from "../shell/worker-pool.js";
import type { InterlockServices } from "./worker.js";
import address from "./worker.js?worker&url";

export const solver = new WorkerPool<InterlockServices>(address);

/** A value in the shape of a JSON puzzle, in canonical form. Throws if it is none. */
export function checkedPuzzle(job: Job, value: unknown): Promise<Puzzle> {
  return solver.call(job, "checked", value);
}

/** A checked puzzle, if it is small enough to draw. */
export async function showablePuzzle(job: Job, value: unknown): Promise<Puzzle> {
  const puzzle = await checkedPuzzle(job, value);
  checkDrawable(puzzle);
  return puzzle;
}
