// What a guarded thread does: it cuts a large file into puzzles, or runs tasks.
import { type MessagePort, parentPort, workerData } from "node:worker_threads";
import type { Progress } from "../../core/budget.js";
import { type Entry, EntrySplitter } from "../../core/input/entries.js";
import { loadVerb } from "../families.js";
import { statusOf } from "../progress.js";
import { type Job, type Outcome, optionsOf, runTask } from "../task.js";
import { Crew } from "./crew.js";
import type { Chunk, Message, Order, Parcel } from "./orders.js";

/** Once a parcel has taken this long, its other tasks go back, so that they do not wait behind a hard one. */
const MS_FOR_PARCEL = 100;

const job: Job = workerData;
const port = parentPort as MessagePort;
let splitter: EntrySplitter | undefined;

export function takeOrders(): void {
  port.on("message", async (order: Order) => post({ reply: await replyTo(order) }));
}

async function replyTo(order: Order): Promise<unknown> {
  if ("part" in order) return (await loadVerb(job.family, job.verb)).help?.(order.part, optionsOf(job));
  return "tasks" in order ? runParcel(order) : cut(order);
}

function post(message: Message): void {
  port.postMessage(message);
}

/** The outcomes of the parcel's first tasks: one at least. */
async function runParcel({ tasks }: Parcel): Promise<Outcome[]> {
  const started = performance.now();
  const outcomes: Outcome[] = [];
  const crew = new Crew(job);
  for (const task of tasks) {
    const onProgress = ({ ms, settled }: Progress): void => {
      if (ms >= MS_FOR_PARCEL) post({ status: statusOf(task, settled) });
    };
    outcomes.push(await runTask(job, task, { onProgress, recruit: crew.recruit }));
    crew.dismiss();
    if (performance.now() - started > MS_FOR_PARCEL) break;
  }
  return outcomes;
}

async function cut({ layoutsAt, from, bytes, isLast }: Chunk): Promise<{ entries: Entry[]; hasGivenUp: boolean }> {
  const { layouts = [] } = (await loadVerb(job.family, job.verb)).input;
  splitter ??= new EntrySplitter(layouts[layoutsAt], from);
  return { entries: [...splitter.push(bytes, isLast)], hasGivenUp: splitter.hasGivenUp };
}
