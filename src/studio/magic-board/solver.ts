import { puzzleChecker } from "../shell/family.js";
import { WorkerPool } from "../shell/worker-pool.js";
import type { MagicBoardServices } from "./worker.js";
import address from "./worker.js?worker";

export const solver = new WorkerPool<MagicBoardServices>(address);
export const checkedPuzzle = puzzleChecker((job, text) => solver.call(job, "parse", text));
