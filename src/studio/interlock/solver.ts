import { puzzleChecker } from "../shell/family.js";
import { WorkerPool } from "../shell/worker-pool.js";
import type { InterlockServices } from "./worker.js";
import address from "./worker.js?worker";

export const solver = new WorkerPool<InterlockServices>(address);
export const checkedPuzzle = puzzleChecker((job, text) => solver.call(job, "parse", text));
