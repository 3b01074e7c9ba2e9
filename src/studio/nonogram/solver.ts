import type { Puzzle } from "../../nonogram/index.js";
import type { Job } from "../shell/tasks.js";
import { WorkerPool } from "../shell/worker-pool.js";
import type { NonogramServices } from "./worker.js";
import address from "./worker.js?worker&url";

export const solver = new WorkerPool<NonogramServices>(address);

/** A value in the shape of a JSON puzzle, in canonical form. Throws if it is none. */
export function checkedPuzzle(job: Job, value: unknown): Promise<Puzzle> {
  return solver.call(job, "checked", value);
}
