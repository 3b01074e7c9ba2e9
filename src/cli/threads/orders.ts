// What a guarded thread is told, and what it says.
import type { Task } from "../verb.js";

/** Tasks that go to a thread together, since a message costs more than a small puzzle does. */
export interface Parcel {
  readonly tasks: readonly Task[];
}

/** The next bytes of the one file that a thread cuts. */
export interface Chunk {
  /** The place of the file's layouts among those of the verb's input. */
  readonly layoutsAt: number;
  readonly from?: string;
  readonly bytes: Uint8Array;
  readonly isLast: boolean;
}

/** A share of another thread's task. */
interface Help {
  readonly part: unknown;
}

export type Order = Parcel | Chunk | Help;
export type Message = { readonly reply: unknown } | { readonly status: string };
