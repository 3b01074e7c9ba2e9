import type { Puzzle } from "../../nonogram/index.js";
import type { Job } from "../shell/tasks.js";
import { WorkerPool } from "../shell/worker-pool.js";
import type { NonogramServices } from "./worker.js";
import address from "./worker.js?worker";

export const solver = new WorkerPool<NonogramServices>(address);

/** Checks a value in the shape of a JSON puzzle, and returns it with its clues and without unknown fields. */
export async function checkedPuzzle(job: Job, value: unknown): Promise<Puzzle> {
  return (await solver.call(job, "parse", JSON.stringify(value ?? {})))[0];
}
