import { availableParallelism } from "node:os";
import { Worker } from "node:worker_threads";
import type { ThreadStarter } from "./threads.js";

export const CORES = availableParallelism();

export const startThread: ThreadStarter = (onMessage, onDeath) => {
  // Some of the program's own flags, such as --input-type, would keep a worker from starting.
  const worker = new Worker(new URL("node-worker.js", import.meta.url), { execArgv: [] })
    .on("message", onMessage)
    .on("error", (error) => onDeath(error.message))
    .on("exit", (code) => onDeath(`It left with code ${code}.`));
  return {
    send: (message) => worker.postMessage(message),
    setBusy: (isBusy) => (isBusy ? worker.ref() : worker.unref()),
    end: () => void worker.terminate(),
  };
};
