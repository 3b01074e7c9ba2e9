// One call of a worker: its options, callbacks, abort and errors.
import { checkSearchOptions, type SearchOptions } from "../../core/budget.js";
import { PuzzleError } from "../../core/errors.js";
import { badOption, isAbsent } from "../../core/values.js";
import { untilAborted } from "./abort.js";
import type { Task } from "./messages.js";
import { type Job, submit, withdraw } from "./pool.js";
import { sendableFields } from "./sendable.js";
import { newStopFlag, raise, type StopFlag } from "./stop-flag.js";
import type { Tasks } from "./tasks.js";

/** What every function here takes beside the options of its synchronous twin. */
export interface AbortOptions {
  /** Ends the search at once, and rejects with the signal's reason. */
  readonly signal?: AbortSignal | null;
}

/** Options, parted into those that stay with the caller and those that are sent. */
export interface Call extends Pick<SearchOptions, "shouldStop" | "onProgress"> {
  readonly signal?: AbortSignal;
  readonly sent: object;
}

const MS_BETWEEN_POLLS = 20;
/** A worker that cannot see its flag is ended after this. Another then gives the answer of a search stopped at its start. */
const MS_TO_STOP = 1000;

export function toCall(options: SearchOptions & AbortOptions = {}): Call {
  checkSearchOptions(options);
  const { signal, shouldStop, onProgress } = options;
  if (!isAbsent(signal) && typeof signal.addEventListener !== "function") {
    badOption("signal", "an AbortSignal, such as the signal of an AbortController", signal);
  }
  if (signal?.aborted) throw signal.reason;
  const sent = { ...sendableFields(options), signal: undefined, language: undefined };
  return { signal: signal ?? undefined, shouldStop, onProgress, sent };
}

export function onWorker<Name extends Task>(
  task: Name,
  { signal, shouldStop, onProgress, sent }: Call,
  ...inputs: unknown[]
): Promise<ReturnType<Tasks[Name]>> {
  const { promise, resolve, reject } = deferred<ReturnType<Tasks[Name]>>();
  let flag: StopFlag | undefined;
  let stoppedAt: number | undefined;
  let timer: ReturnType<typeof setInterval> | undefined;

  const leave = (): void => {
    clearInterval(timer);
    if (flag) raise(flag);
    withdraw(job);
  };
  const fail = (error: unknown): void => {
    leave();
    reject(error);
  };
  const poll = (): void => {
    if (stoppedAt === undefined) {
      if (!shouldStop?.()) return;
      stoppedAt = performance.now();
      if (flag) raise(flag);
    } else if (performance.now() - stoppedAt > MS_TO_STOP) {
      leave();
      submit(job);
    }
  };
  const guarded = (callback: () => void): void => {
    try {
      callback();
    } catch (error) {
      fail(error);
    }
  };
  const job: Job = {
    start() {
      if (shouldStop && stoppedAt === undefined) {
        flag = newStopFlag();
        timer = setInterval(() => guarded(poll), MS_BETWEEN_POLLS);
        guarded(poll);
      }
      return { task, inputs, options: sent, stop: stoppedAt === undefined ? flag : true };
    },
    onReply(reply) {
      if ("progress" in reply) guarded(() => onProgress?.(reply.progress));
      else if ("refusal" in reply) fail(new PuzzleError(reply.refusal.code, reply.refusal.message, reply.refusal));
      else if ("error" in reply) fail(reply.error);
      else {
        leave();
        resolve(reply.result as ReturnType<Tasks[Name]>);
      }
    },
  };
  const run = (): typeof promise => {
    submit(job);
    return promise;
  };
  return untilAborted(signal, run, leave);
}

/** `Promise.withResolvers`, which Node 20 lacks. */
function deferred<Value>(): { promise: Promise<Value>; resolve(value: Value): void; reject(error: unknown): void } {
  let [resolve, reject] = [(_: Value) => {}, (_: unknown) => {}];
  const promise = new Promise<Value>((...settlers) => {
    [resolve, reject] = settlers;
  });
  return { promise, resolve, reject };
}
