// Whatever may take long runs as a task, which shows its progress and can be stopped.
import { signal } from "@preact/signals";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Progress } from "../../core/budget.js";
import { complain, describeError, isStop } from "./notices.js";

/** Handed down to the worker's calls. */
export interface Job {
  readonly signal: AbortSignal;
  onProgress(progress: Progress): void;
  /** Gets the best result so far, from a search that has one. */
  onOffer?(value: unknown): void;
}

export interface Task {
  readonly label: string;
  readonly started: number;
  progress?: Progress;
  stop(): void;
}

export interface Answer<Value> {
  /** For the inputs as they are now. */
  readonly value?: Value;
  /** The last value that there was, perhaps for earlier inputs. Showing it meanwhile avoids flicker. */
  readonly latest?: Value;
  readonly status: "working" | "done" | "stopped" | "failed";
  readonly fault?: string;
  retry(): void;
}

/** Quick tasks never show. */
const MS_BEFORE_SHOWING = 400;

export const longTasks = signal<readonly Task[]>([]);

export async function startTask<Value>(
  label: string,
  action: (job: Job) => Promise<Value>,
  controller = new AbortController(),
): Promise<Value> {
  const task: Task = { label, started: performance.now(), stop: () => controller.abort() };
  const timer = setTimeout(() => {
    longTasks.value = [...longTasks.peek(), task];
  }, MS_BEFORE_SHOWING);
  const onProgress = (progress: Progress): void => {
    task.progress = progress;
  };
  try {
    return await action({ signal: controller.signal, onProgress });
  } finally {
    clearTimeout(timer);
    if (longTasks.peek().includes(task)) longTasks.value = longTasks.peek().filter((other) => other !== task);
  }
}

/** For an answer that is not worth starting on while its inputs are still changing. */
export function pause({ signal }: Job, ms: number): Promise<void> {
  return new Promise((resolve) => {
    const timer = setTimeout(resolve, ms);
    signal.addEventListener("abort", () => resolve(clearTimeout(timer)));
  });
}

/** A task that the user asked for. If it fails it says so, and like one that is stopped, it gives undefined. */
export function runTask<Value>(
  label: string,
  action: (job: Job) => Promise<Value>,
  subject?: string,
): Promise<Value | undefined> {
  return startTask(label, action).catch((error) => complain(error, subject));
}

/** Keeps an answer up with its inputs: when they change, the task for the old ones is stopped. */
export function useAnswer<Value>(
  label: string,
  action: (job: Job) => Promise<Value>,
  inputs: readonly unknown[],
): Answer<Value> {
  type Outcome = Omit<Answer<Value>, "retry"> & { readonly key: readonly unknown[] };
  const [attempt, setAttempt] = useState(0);
  const [outcome, setOutcome] = useState<Outcome>({ status: "working", key: [] });
  const key = [attempt, ...inputs];
  // A layout effect, because a plain one would wait for the next frame.
  useLayoutEffect(() => {
    const controller = new AbortController();
    let isCurrent = true;
    startTask(label, action, controller).then(
      (value) => isCurrent && setOutcome({ status: "done", value, latest: value, key }),
      (error) =>
        isCurrent && setOutcome({ status: isStop(error) ? "stopped" : "failed", fault: describeError(error), key }),
    );
    return () => {
      isCurrent = false;
      controller.abort();
    };
  }, key);
  const retry = (): void => setAttempt(attempt + 1);
  const isFresh = key.every((input, index) => Object.is(input, outcome.key[index]));
  return isFresh ? { ...outcome, retry } : { status: "working", latest: outcome.latest, retry };
}

/** For a button that starts a task: whether it is running, and a way to run it that ends when the button goes. */
export function useTask(label: string, subject?: string): [boolean, (action: (job: Job) => Promise<unknown>) => void] {
  const [running, setRunning] = useState<AbortController | undefined>(undefined);
  useLayoutEffect(() => () => running?.abort(), [running]);
  const run = (action: (job: Job) => Promise<unknown>): void => {
    const controller = new AbortController();
    setRunning(controller);
    void startTask(label, action, controller)
      .catch((error) => complain(error, subject))
      .then(() => setRunning((current) => (current === controller ? undefined : current)));
  };
  return [running !== undefined, run];
}
