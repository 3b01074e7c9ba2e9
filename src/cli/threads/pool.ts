// A batch on worker threads. Tasks go out in parcels, and outcomes are held until all before them are done.
import { availableParallelism } from "node:os";
import { faultOf } from "../faults.js";
import type { Lookahead } from "../lookahead.js";
import { failedOutcome, type Job, lengthOf, type Outcome } from "../task.js";
import type { Task } from "../verb.js";
import { Guard } from "./guard.js";

/** Threads take a while to start and to warm up, so a batch gets more than one only when it has run this long. */
const MS_ON_ONE_THREAD = 400;
/** Each thread has a heap of its own, and far more threads than cores would only fill the memory. */
const MOST_THREADS_PER_CORE = 4;
/** Parcels are sized to take about this long. */
const PARCEL_MS = 20;
const LARGEST_PARCEL = 256;
/** How far the threads may run ahead of one slow puzzle. This is what bounds a batch's memory. */
const MOST_TASKS_HELD = 4096;
const MOST_CHARACTERS_HELD = 2 ** 25;

interface Slot {
  task: Task;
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
  onStatus?: (status: string) => void,
): AsyncGenerator<Outcome[]> {
  const pool = new Pool(job, onStatus);
  try {
    pool.add(first);
    let hasEnded = false;
    let reading: Promise<void> | undefined;
    const readOn = async (): Promise<void> => {
      while (!hasEnded && pool.wantsTask) {
        const task = await rest.take();
        if (task) pool.add(task);
        else hasEnded = true;
      }
      reading = undefined;
      pool.wake();
    };
    while (!(hasEnded && pool.isEmpty)) {
      if (!hasEnded && !reading && pool.wantsTask) reading = readOn().catch((error) => pool.fail(error));
      else if (pool.hasOutcome) yield pool.takeOutcomes();
      else await pool.sendAndWait();
    }
  } finally {
    pool.close();
  }
}

class Pool {
  private readonly job: Job;
  private readonly guards: readonly Guard[];
  /** The last is used first, so that no more threads start than the batch keeps busy. */
  private readonly idle: Guard[];
  /** Less those that tasks have recruited for themselves. */
  private readonly idleThreads = new Int32Array(new SharedArrayBuffer(4));
  private readonly growth: NodeJS.Timeout;
  /** Fires once reading has to wait for a pipe, so that the tasks read so far do not wait with it. */
  private nudge: NodeJS.Immediate | undefined;
  /** In order: every task that has been read, and whose outcome has not been taken. */
  private readonly held: Slot[] = [];
  private readonly unsent: Slot[] = [];
  private charactersHeld = 0;
  private parcelSize = 1;
  private failure: { error: unknown } | undefined;
  wake = (): void => {};

  constructor(job: Job, onStatus?: (status: string) => void) {
    const { jobs } = job.options;
    const cores = availableParallelism();
    const threads = Math.min(jobs ?? cores, MOST_THREADS_PER_CORE * cores);
    const idleThreads = this.idleThreads.fill(threads);
    this.job = job;
    this.guards = Array.from({ length: threads }, () => new Guard({ ...job, idleThreads }, onStatus));
    this.idle = this.guards.slice(0, 1);
    this.growth = setTimeout(
      () => {
        this.idle.unshift(...this.guards.slice(1));
        this.wake();
      },
      jobs === undefined ? MS_ON_ONE_THREAD : 0,
    );
  }

  get isEmpty(): boolean {
    return this.held.length === 0;
  }

  get wantsTask(): boolean {
    const hasRoom = this.held.length < MOST_TASKS_HELD && this.charactersHeld < MOST_CHARACTERS_HELD;
    return hasRoom && this.unsent.length < this.guards.length * this.parcelSize;
  }

  get hasOutcome(): boolean {
    return this.held[0]?.outcome !== undefined;
  }

  add(task: Task): void {
    const slot = { task, size: 0 };
    this.resize(slot, lengthOf(task.data));
    this.held.push(slot);
    this.unsent.push(slot);
    this.nudge ??= setImmediate(() => {
      this.nudge = undefined;
      this.wake();
    });
  }

  /** Those that wait for no earlier one. */
  takeOutcomes(): Outcome[] {
    const outcomes: Outcome[] = [];
    while (this.hasOutcome && outcomes.length < LARGEST_PARCEL) {
      const slot = this.held.shift() as Required<Slot>;
      this.resize(slot, 0);
      outcomes.push(slot.outcome);
    }
    return outcomes;
  }

  /** Gives every idle thread a parcel, and waits until anything happens. */
  async sendAndWait(): Promise<void> {
    const change = new Promise<void>((resolve) => {
      this.wake = resolve;
    });
    if (this.failure) throw this.failure.error;
    while (this.idle.length > 0 && this.unsent.length > 0) {
      const size = Math.min(this.parcelSize, Math.ceil(this.unsent.length / this.guards.length));
      const slots = this.unsent.splice(0, this.unsent[0].mustGoAlone ? 1 : size);
      this.send(this.idle.pop() as Guard, slots).catch((error) => this.fail(error));
    }
    await change;
  }

  fail(error: unknown): void {
    this.failure = { error };
    this.wake();
  }

  close(): void {
    clearTimeout(this.growth);
    for (const guard of this.guards) guard.close();
  }

  private async send(guard: Guard, slots: Slot[]): Promise<void> {
    const started = performance.now();
    Atomics.sub(this.idleThreads, 0, 1);
    const outcomes = await this.run(guard, slots);
    Atomics.add(this.idleThreads, 0, 1);
    this.idle.push(guard);
    outcomes.forEach((outcome, at) => {
      slots[at].outcome = outcome;
      // It may wait long behind a slow one, and a picture is far larger than its puzzle.
      slots[at].task = { ...slots[at].task, data: undefined };
      this.resize(slots[at], lengthOf([outcome.contents, outcome.unreviewed]));
    });
    this.unsent.unshift(...slots.slice(outcomes.length));
    const fitting = Math.ceil((outcomes.length * PARCEL_MS) / (performance.now() - started));
    this.parcelSize = Math.max(1, Math.min(fitting, 2 * this.parcelSize, LARGEST_PARCEL));
    this.wake();
  }

  private async run(guard: Guard, slots: Slot[]): Promise<Outcome[]> {
    try {
      return await guard.run({ tasks: slots.map(({ task }) => task) }, slots[0].task);
    } catch (error) {
      for (const slot of slots) slot.mustGoAlone = true;
      if (slots.length > 1) return [];
      return [await failedOutcome(this.job, slots[0].task, faultOf(error))];
    }
  }

  private resize(slot: Slot, size: number): void {
    this.charactersHeld += size - slot.size;
    slot.size = size;
  }
}
