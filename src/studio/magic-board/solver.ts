import type { Puzzle } from "../../magic-board/index.js";
import type { Job } from "../shell/tasks.js";
import { WorkerPool } from "../shell/worker-pool.js";
import type { MagicBoardServices } from "./worker.js";
import address from "./worker.js?worker&url";

export const solver = new WorkerPool<MagicBoardServices>(address);

/** A value in the shape of a JSON puzzle, in canonical form. Throws if it is none. */
export function checkedPuzzle(job: Job, value: unknown): Promise<Puzzle> {
  return solver.call(job, "checked", value);
}
