// The one guard against work that runs too long or grows too large: a worker thread with a limit on its heap, which is
// ended when time is up. Searches and renderers keep to their budget by themselves, and so have an answer to give. The
// guard is for everything else.
import { join } from "node:path";
import { Worker } from "node:worker_threads";
import { DEFAULT_MEMORY_MB } from "../../core/budget.js";
import { PuzzleError } from "../../core/errors.js";
import { withCommas } from "../../core/words.js";
import type { Job } from "../task.js";
import type { Message, Order } from "./orders.js";

/** What is nearly done may finish, and a search that has run out of time may write what it has. */
const GRACE_MS = 1400;
/** A shorter limit is meant for the search, and must leave time to load the code that draws. */
const SHORTEST_TIMEOUT_S = 1;
/** A limit of 0 asks for no search at all, and the rest should be done even on a busy machine. */
const TIMEOUT_WITHOUT_SEARCH_S = 10;
const LONGEST_TIMER_MS = 2 ** 31 - 1;
/** For the program itself, with a small puzzle and its drawing. */
const BASE_HEAP_MB = 64;
/** Left alone, a thread's young generation grows with the length of the batch. */
const YOUNG_HEAP_MB = 24;
/** The address space for compiled code. With Node's far larger default, a process under `ulimit -v` aborts. */
const CODE_RANGE_MB = 32;

export class Guard {
  private readonly job: Job;
  private readonly onStatus?: (status: string) => void;
  private worker: Worker | undefined;
  private timer: NodeJS.Timeout | undefined;

  constructor(job: Job, onStatus?: (status: string) => void) {
    this.job = job;
    this.onStatus = onStatus;
  }

  /** One order at a time. If the thread dies or is ended, this throws a `PuzzleError`, and the next order gets another. */
  async run<Reply>(order: Order, { puzzles = 1, spentMs = 0 } = {}): Promise<Reply> {
    const { timeout = Infinity } = this.job.options;
    const seconds = timeout === 0 ? TIMEOUT_WITHOUT_SEARCH_S : Math.max(timeout, SHORTEST_TIMEOUT_S);
    const limitMs = puzzles * (seconds * 1000 + GRACE_MS) - spentMs;
    const worker = this.worker ?? this.start();
    try {
      return await new Promise((resolve, reject) => {
        const late = (): void => reject(new PuzzleError("timeout", `The time limit of ${timeout} s ran out.`));
        // A reply that came while this thread was busy is heard before an immediate runs.
        if (limitMs < LONGEST_TIMER_MS) this.timer = setTimeout(() => setImmediate(late), Math.max(limitMs, 0));
        worker.on("message", (message: Message) =>
          "reply" in message ? resolve(message.reply as Reply) : this.onStatus?.(message.status),
        );
        worker.once("error", (error) => reject(this.causeOfDeath(error)));
        worker.postMessage(order);
      });
    } catch (error) {
      this.close();
      throw error;
    } finally {
      clearTimeout(this.timer);
      worker.removeAllListeners("message").removeAllListeners("error");
      worker.on("error", () => this.worker === worker && this.close());
    }
  }

  close(): void {
    clearTimeout(this.timer);
    void this.worker?.terminate();
    this.worker = undefined;
  }

  private get memoryMb(): number {
    return this.job.options.memory ?? DEFAULT_MEMORY_MB;
  }

  private start(): Worker {
    this.worker = new Worker(join(__dirname, "gridwright.cjs"), {
      workerData: this.job,
      resourceLimits: {
        maxOldGenerationSizeMb: BASE_HEAP_MB + this.memoryMb,
        maxYoungGenerationSizeMb: YOUNG_HEAP_MB,
        codeRangeSizeMb: CODE_RANGE_MB,
      },
    });
    return this.worker;
  }

  private causeOfDeath({ code, message }: NodeJS.ErrnoException): PuzzleError {
    if (code !== "ERR_WORKER_OUT_OF_MEMORY")
      return new PuzzleError("worker-died", `The thread that worked on this puzzle died: ${message}`);
    const limit = `${withCommas(this.memoryMb)} MB of memory, or more than Node's --max-old-space-size`;
    return new PuzzleError("memory-limit", `The puzzle needs more than ${limit}.`);
  }
}
