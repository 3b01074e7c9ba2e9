// The workers. Each does one job at a time, so that ending it harms no other.
import { CORES, startThread } from "#threads";
import type { Thread } from "../../platform/threads.js";
import type { Farewell, Reply, Request } from "./messages.js";

export interface Job {
  /** Called when its turn comes. */
  start(): Request;
  /** Gets any progress, and then one other reply. */
  onReply(reply: Reply): void;
}

/** At least four, so that a few long searches do not hold up a hint. */
const MOST_WORKERS = Math.min(Math.max(CORES, 4), 16);

const waiting = new Set<Job>();
const busy = new Map<Thread, Job>();
const idle = new Set<Thread>();

export function submit(job: Job): void {
  waiting.add(job);
  dispatch();
}

/** The job gets no more replies. If it is running, its worker is ended. */
export function withdraw(job: Job): void {
  waiting.delete(job);
  for (const [thread, running] of busy) if (running === job) dismiss(thread);
}

export function tellAll(message: Farewell): void {
  for (const thread of [...busy.keys(), ...idle]) thread.send(message);
}

function dispatch(): void {
  for (const job of waiting) {
    if (busy.size === MOST_WORKERS) return;
    waiting.delete(job);
    try {
      const thread = [...idle].pop() ?? hire();
      idle.delete(thread);
      busy.set(thread, job);
      thread.setBusy(true);
      thread.send(job.start());
    } catch (error) {
      withdraw(job);
      job.onReply(death(`A worker could not start. ${(error as Error).message}`));
    }
  }
}

function hire(): Thread {
  const thread = startThread<Reply>(
    (reply) => {
      const job = busy.get(thread);
      if (job && !("progress" in reply)) {
        busy.delete(thread);
        idle.add(thread);
        thread.setBusy(false);
      }
      job?.onReply(reply);
      dispatch();
    },
    (cause) => {
      const job = busy.get(thread);
      dismiss(thread);
      job?.onReply(death(`The worker ended without an answer. ${cause}`));
    },
  );
  return thread;
}

function dismiss(thread: Thread): void {
  busy.delete(thread);
  idle.delete(thread);
  thread.end();
  // Not at once, since the jobs that wait may be about to be withdrawn too.
  queueMicrotask(dispatch);
}

function death(message: string): Reply {
  return { refusal: { code: "worker-died", message } };
}
