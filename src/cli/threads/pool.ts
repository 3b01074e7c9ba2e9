// A batch on worker threads. Tasks go out in parcels, and outcomes are held until all before them are done.
import { join } from "node:path";
import { Tinypool } from "tinypool";
import { HEAP_FULL } from "../../core/heap.js";
import type { Fault } from "../../core/input/format.js";
import type { Lookahead } from "../lookahead.js";
import type { ProgressLine } from "../progress.js";
import { failedOutcome, type Job, type Outcome } from "../task.js";
import type { Task } from "../verb.js";
import { lengthOf } from "./weight.js";
import type { Parcel } from "./worker.js";

/** Parcels are sized to take about this long. */
const PARCEL_MS = 20;
const LARGEST_PARCEL = 256;
/** How far the threads may run ahead of one slow puzzle. This is what bounds a batch's memory. */
const MOST_TASKS_HELD = 4096;
const MOST_CHARACTERS_HELD = 2 ** 25;
const MS_BETWEEN_FRAMES = 100;

interface Slot {
  readonly task: Task;
  /** Characters of input, or once it is done, of output. */
  size: number;
  /** Set once a thread has died with it, so that it is clear whose fault the next death is. */
  mustGoAlone?: boolean;
  outcome?: Outcome;
}

export async function* outcomesOnThreads(
  job: Job,
  first: Task,
  rest: Lookahead<Task>,
  threads: number,
  progress?: ProgressLine,
): AsyncGenerator<Outcome> {
  const pool = new Pool(job, threads);
  const frames = progress && setInterval(() => progress.tick(), MS_BETWEEN_FRAMES);
  try {
    pool.add(first);
    let hasEnded = false;
    let reading: Promise<void> | undefined;
    const readOn = async (): Promise<void> => {
      while (pool.wantsTask) {
        const task = await rest.take();
        if (task) pool.add(task);
        else hasEnded = true;
        if (hasEnded || !(await rest.hasNextAtHand())) break;
      }
      reading = undefined;
      pool.wake();
    };
    while (!(hasEnded && pool.isEmpty)) {
      if (!hasEnded && !reading && pool.wantsTask) reading = readOn().catch((error) => pool.fail(error));
      else if (pool.firstOutcome) yield pool.takeFirst();
      else await pool.sendAndWait();
    }
  } finally {
    clearInterval(frames);
    await pool.close();
  }
}

function causeOfDeath({ code, message }: NodeJS.ErrnoException): Fault {
  if (code === "ERR_WORKER_OUT_OF_MEMORY") return HEAP_FULL;
  return { code: "worker-died", message: `The thread that worked on this puzzle died: ${message}` };
}

class Pool {
  private readonly job: Job;
  private readonly threads: number;
  private readonly workers: Tinypool;
  /** In order: every task that has been read, and whose outcome has not been taken. */
  private readonly held: Slot[] = [];
  private readonly unsent: Slot[] = [];
  private charactersHeld = 0;
  private parcelsOut = 0;
  private parcelSize = 1;
  private failure: { error: unknown } | undefined;
  wake = (): void => {};

  constructor(job: Job, threads: number) {
    this.job = job;
    this.threads = threads;
    this.workers = new Tinypool({
      filename: join(__dirname, "worker.cjs"),
      name: "runParcel",
      minThreads: 0,
      // Left alone, each thread's nursery grows with the length of the batch.
      resourceLimits: { maxYoungGenerationSizeMb: 8 },
      maxThreads: threads,
      idleTimeout: 2 ** 31 - 1,
    });
    // Only a thread that dies while idle is reported here, and that costs no puzzle.
    this.workers.on("error", () => {});
  }

  get isEmpty(): boolean {
    return this.held.length === 0;
  }

  get wantsTask(): boolean {
    const hasRoom = this.held.length < MOST_TASKS_HELD && this.charactersHeld < MOST_CHARACTERS_HELD;
    return hasRoom && this.unsent.length < this.threads * this.parcelSize;
  }

  get firstOutcome(): Outcome | undefined {
    return this.held[0]?.outcome;
  }

  add(task: Task): void {
    const slot = { task, size: 0 };
    this.resize(slot, lengthOf(task.data));
    this.held.push(slot);
    this.unsent.push(slot);
  }

  /** Assumes that `firstOutcome` is there. */
  takeFirst(): Outcome {
    const slot = this.held.shift() as Required<Slot>;
    this.resize(slot, 0);
    return slot.outcome;
  }

  /** Gives every idle thread a parcel, and waits until anything happens. */
  async sendAndWait(): Promise<void> {
    const change = new Promise<void>((resolve) => {
      this.wake = resolve;
    });
    if (this.failure) throw this.failure.error;
    while (this.parcelsOut < this.threads && this.unsent.length > 0) {
      const size = Math.min(this.parcelSize, Math.ceil(this.unsent.length / this.threads));
      this.send(this.unsent.splice(0, this.unsent[0].mustGoAlone ? 1 : size)).catch((error) => this.fail(error));
    }
    await change;
  }

  fail(error: unknown): void {
    this.failure = { error };
    this.wake();
  }

  /** Every outcome has been taken by now, so a thread that dies as it is ended does not matter. */
  async close(): Promise<void> {
    // Tinypool then has Node call this method on its wrapper of the thread, which lacks it.
    for (const thread of this.workers.threads) Object.assign(thread, { removeListener() {} });
    await this.workers.destroy().catch(() => {});
  }

  private async send(slots: Slot[]): Promise<void> {
    const started = performance.now();
    this.parcelsOut++;
    const outcomes = await this.run(slots);
    this.parcelsOut--;
    outcomes.forEach((outcome, at) => {
      slots[at].outcome = outcome;
      this.resize(
        slots[at],
        outcome.contents.reduce((sum, content) => sum + (content?.length ?? 0), 0),
      );
    });
    this.unsent.unshift(...slots.slice(outcomes.length));
    const fitting = Math.ceil((outcomes.length * PARCEL_MS) / (performance.now() - started));
    this.parcelSize = Math.max(1, Math.min(fitting, 2 * this.parcelSize, LARGEST_PARCEL));
    this.wake();
  }

  private async run(slots: Slot[]): Promise<Outcome[]> {
    try {
      return await this.workers.run({ job: this.job, tasks: slots.map(({ task }) => task) } satisfies Parcel);
    } catch (error) {
      for (const slot of slots) slot.mustGoAlone = true;
      if (slots.length > 1) return [];
      return [await failedOutcome(this.job, slots[0].task, causeOfDeath(error as NodeJS.ErrnoException))];
    }
  }

  private resize(slot: Slot, size: number): void {
    this.charactersHeld += size - slot.size;
    slot.size = size;
  }
}
