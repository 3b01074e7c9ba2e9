// What passes between a caller and a worker.
import type { Progress } from "../../core/budget.js";
import type { ErrorCode, Place } from "../../core/errors.js";
import type { StopFlag } from "./stop-flag.js";
import type { Tasks } from "./tasks.js";

export type Task = keyof Tasks;

export interface Request {
  readonly task: Task;
  /** The arguments before the options. */
  readonly inputs: readonly unknown[];
  readonly options: object;
  /** True if the caller wants a stop before the search has begun. */
  readonly stop?: StopFlag | true;
}

/** Says that nobody will ask for more of these solutions. It gets no reply. */
export interface Farewell {
  readonly closedWalk: number;
}

export type Reply =
  | { readonly progress: Progress }
  | { readonly result: unknown }
  /** A `PuzzleError`, which would lose its class and fields on the way. */
  | { readonly refusal: Place & { readonly code: ErrorCode; readonly message: string } }
  | { readonly error: unknown };
