// The worker's script. The build makes one file of it that imports nothing, so that it suits any bundler, or none.
import type { Progress } from "../../core/budget.js";
import { PuzzleError } from "../../core/errors.js";
import type { Farewell, Reply, Request } from "./messages.js";
import { watcherOf } from "./stop-flag.js";
import { TASKS, walks } from "./tasks.js";

declare const self: {
  addEventListener(type: "message", listener: (event: { data: Request | Farewell }) => void): void;
  postMessage(reply: Reply): void;
};

// A walk through solutions keeps its first options, but must heed the flag of the request in hand.
let isStopped = (): boolean => false;

const callbacks = {
  shouldStop: () => isStopped(),
  onProgress: (progress: Progress) => self.postMessage({ progress }),
};

function replyTo({ task, inputs, options, stop }: Request): Reply {
  isStopped = stop === undefined || stop === true ? () => stop === true : watcherOf(stop);
  try {
    return { result: Reflect.apply(TASKS[task], undefined, [...inputs, { ...options, ...callbacks }]) };
  } catch (error) {
    return error instanceof PuzzleError ? { refusal: { ...error, message: error.message } } : { error };
  }
}

self.addEventListener("message", ({ data }) => {
  if ("closedWalk" in data) walks.delete(data.closedWalk);
  else self.postMessage(replyTo(data));
});
