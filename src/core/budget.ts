import { type BudgetCode, PuzzleError, quote } from "./errors.js";
import { checkOptionsObject } from "./values.js";
import { withCommas } from "./words.js";

/** How far a search has come. */
export interface Progress {
  /** Work done so far, in the units of `maxWork`. */
  readonly work: number;
  /** Milliseconds spent so far. */
  readonly ms: number;
  /** The share of the puzzle that is settled for good, from 0 to 1, where the search can tell. */
  readonly settled?: number;
  /** From a nonogram's `check` with `ambiguous`: its `varies` so far. */
  readonly varies?: readonly string[];
}

/** The last, optional argument of every solver. */
export interface SearchOptions {
  /** Give up after this many milliseconds. No limit by default. */
  readonly timeoutMs?: number;
  /** Give up after this much work: a count that repeats exactly from run to run. No limit by default. */
  readonly maxWork?: number;
  /** Give up rather than allocate more than this many megabytes. 2,000 by default. */
  readonly maxMemoryMb?: number;
  /** Polled while the search runs; return true to give up. */
  readonly shouldStop?: () => boolean;
  /** Called when the search starts, and then up to ten times a second. */
  readonly onProgress?: (progress: Progress) => void;
  /** Selects the random choices. The same input and seed give the same output. */
  readonly seed?: number;
}

/** Why a verdict is `unknown`. */
export interface BudgetReason {
  readonly kind: BudgetCode;
  readonly message: string;
}

/** What a search cost. */
export interface Effort {
  readonly ms: number;
  /** In the units of `maxWork`. */
  readonly work: number;
}

export const DEFAULT_MEMORY_MB = 2000;
const WORK_BETWEEN_POLLS = 20_000;
const MS_BETWEEN_REPORTS = 100;

const ATTEMPT_OVER = Symbol("attempt over");

class BudgetError extends PuzzleError {
  declare readonly code: BudgetCode;
}

/** For a `catch` around a search: turns a spent budget into a reason, and throws anything else on. */
export function budgetReason(error: unknown): BudgetReason {
  if (error instanceof BudgetError) return { kind: error.code, message: error.message };
  throw error;
}

/** Ends a search whose data would not fit. */
export function outOfMemory(message: string): PuzzleError {
  return new BudgetError("memory-limit", message);
}

/** The meter of one search. Its methods throw when a limit is passed; `budgetReason` catches that. */
export class Budget {
  work = 0;
  reservedBytes = 0;
  /** The search may keep this current, for progress reports. */
  settled: number | undefined = undefined;
  /** The search may set this, to add to its progress reports. */
  findings: (() => Partial<Progress>) | undefined = undefined;
  readonly seed: number;
  private readonly options: SearchOptions;
  private started: number;
  private nextPoll = 0;
  private attemptEnd = Infinity;
  private nextReportMs = 0;

  /** `spentMs` is what another thread has used of the time already. */
  constructor(options: SearchOptions = {}, spentMs = 0) {
    checkSearchOptions(options);
    this.started = performance.now() - spentMs;
    this.options = options;
    this.seed = options.seed ?? 0;
  }

  /** Milliseconds spent so far, to the microsecond. */
  get ms(): number {
    return Math.round((performance.now() - this.started) * 1000) / 1000;
  }

  get effort(): Effort {
    return { ms: this.ms, work: this.work };
  }

  /** Counts work. A unit should take roughly 5 to 100 nanoseconds, so that time limits are kept closely. */
  spend(work: number): void {
    this.work += work;
    if (this.work >= this.nextPoll) this.check();
  }

  /** Call before allocating. */
  reserve(bytes: number, user = "The search"): void {
    const limitMb = this.options.maxMemoryMb ?? DEFAULT_MEMORY_MB;
    if (this.reservedBytes + bytes > limitMb * 2 ** 20) {
      throw outOfMemory(`${user} would need more than ${withCommas(limitMb)} MB of memory.`);
    }
    this.reservedBytes += bytes;
  }

  release(bytes: number): void {
    this.reservedBytes -= bytes;
  }

  /**
   * Runs a part of the search with a limit of its own, and returns undefined if that ends it. Either way, the memory
   * that it has reserved counts as free again.
   */
  attempt<Result>(mostWork: number, action: () => Result): Result | undefined {
    const { attemptEnd, reservedBytes } = this;
    this.attemptEnd = Math.min(attemptEnd, this.work + mostWork);
    this.nextPoll = Math.min(this.nextPoll, this.attemptEnd);
    try {
      return action();
    } catch (error) {
      if (error !== ATTEMPT_OVER || this.work > attemptEnd) throw error;
      return undefined;
    } finally {
      this.attemptEnd = attemptEnd;
      this.reservedBytes = reservedBytes;
    }
  }

  /** Runs a part of the search, after which the memory that it has reserved counts as free again. */
  borrow<Result>(action: () => Result): Result {
    return this.attempt(Infinity, action) as Result;
  }

  /** Stops the clock until the returned function is called, for a lazy search that waits for its caller. */
  pause(): () => void {
    const pausedAt = performance.now();
    return () => {
      this.started += performance.now() - pausedAt;
    };
  }

  /** Looks at the limits now. `spend` calls it, and so may a long stretch that counts no work. */
  check(): void {
    const { timeoutMs = Infinity, maxWork = Infinity, shouldStop, onProgress } = this.options;
    const { work, ms, settled } = this;
    if (work > maxWork) throw new BudgetError("work-limit", `The work limit of ${withCommas(maxWork)} ran out.`);
    if (ms >= timeoutMs) throw new BudgetError("timeout", `The time limit of ${timeoutMs / 1000} s ran out.`);
    if (shouldStop?.()) throw new BudgetError("stopped", "The search was stopped.");
    if (onProgress && ms >= this.nextReportMs) {
      this.nextReportMs = ms + MS_BETWEEN_REPORTS;
      onProgress({ work, ms, ...(settled !== undefined && { settled }), ...this.findings?.() });
    }
    if (work > this.attemptEnd) throw ATTEMPT_OVER;
    this.nextPoll = Math.min(work + WORK_BETWEEN_POLLS, maxWork, this.attemptEnd);
  }
}

export function checkSearchOptions(options: SearchOptions): void {
  checkOptionsObject(options);
  const demand = (name: keyof SearchOptions, isValid: boolean, expected: string): void => {
    if (options[name] === undefined || isValid) return;
    throw new PuzzleError("invalid-option", `${name} must be ${expected}, not ${quote(options[name])}.`, {
      path: [name],
    });
  };
  for (const name of ["timeoutMs", "maxWork", "maxMemoryMb"] as const) {
    demand(name, typeof options[name] === "number" && options[name] >= 0, "a number, 0 or more");
  }
  for (const name of ["shouldStop", "onProgress"] as const) {
    demand(name, typeof options[name] === "function", "a function");
  }
  demand("seed", Number.isSafeInteger(options.seed), "a whole number");
}
