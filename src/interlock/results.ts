import type { BudgetReason, Effort } from "../core/budget.js";
import type { Cell, Direction } from "./space.js";

/** Some pieces, sliding together in a straight line. */
export interface Move {
  readonly pieces: readonly string[];
  readonly direction: Direction;
  /** In cells, or null to take the pieces away. From then on they and the rest are separate assemblies. */
  readonly distance: number | null;
}

/** Where one piece lies in the way of another, in the puzzle as it is given. */
export interface Hook {
  readonly piece: string;
  readonly direction: Direction;
  readonly blocker: string;
  /** A cell of `piece`. */
  readonly from: Cell;
  /** The cell of `blocker` that it would run into. */
  readonly to: Cell;
}

/** Why pieces never part. */
export type LockedReason = {
  readonly message: string;
  /** For every stuck set and every axis, enough to show that nothing in it can be taken straight away. */
  readonly hooks: readonly Hook[];
  /** True if no stuck piece can move against the others of its set at all. */
  readonly rigid: boolean;
} & (
  | { readonly kind: "interlocked" }
  | {
      /** Just two pieces are stuck, and they lie flat. */
      readonly kind: "hooked";
      /** Has one piece on both sides of the other, unless `otherRow` is given. */
      readonly row: number;
      readonly column: number;
      /** Has the pieces in the opposite order to `row`. */
      readonly otherRow?: number;
      readonly otherColumn?: number;
    }
);

/** What `solve` has found. */
export interface SolveResult extends Effort {
  /** `partial`: some pieces come off, and the rest never part. `locked`: none comes off. */
  readonly verdict: "separable" | "partial" | "locked" | "unknown";
  /** The number of moves up to and including each that takes pieces away. The first is the least possible. */
  readonly level: readonly number[];
  readonly moves: readonly Move[];
  /** The sets of pieces that never part. */
  readonly stuck: readonly (readonly string[])[];
  /** Present unless the verdict is `separable`. */
  readonly reason?: LockedReason | BudgetReason;
}

/** What is wrong with an answer. Later releases may add kinds. */
export interface Failure {
  readonly kind:
    | "collision"
    | "illegal-move"
    | "unfinished"
    | "wrong-level"
    | "wrong-stuck"
    | "wrong-verdict"
    | "wrong-reason";
  readonly message: string;
  /** The first move that breaks a rule, counted from 0. */
  readonly step?: number;
  /** With `collision`: the piece that moves, and the one that it hits. */
  readonly pieces?: readonly string[];
  /** With `collision`: how many cells the move can go. */
  readonly room?: number;
  /** With `collision`: where they meet, on the puzzle's grid extended in all directions. */
  readonly cell?: Cell;
}

/** Whether an answer follows the rules, and if not, why. */
export interface VerifyResult {
  readonly valid: boolean;
  readonly reason?: Failure;
  /** Sets said to be stuck for which the verifier's own search ran out, with neither a way apart nor a proof. */
  readonly unproved?: readonly (readonly string[])[];
}
