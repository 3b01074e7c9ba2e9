import type { BudgetReason, Effort } from "../core/budget.js";
import type { Cell, Lines, Sequence } from "./puzzle.js";

/** Why a board cannot be unlocked. */
export type LockedReason = { readonly message: string } & (
  | { readonly kind: "separate-groups"; readonly groups: readonly Lines[] }
  /** `rows` and `columns` are those that hold an odd number of diamonds. */
  | ({ readonly kind: "odd-lines" } & Lines)
);

/** What `solve` has found. */
export interface SolveResult extends Effort {
  readonly verdict: "unlockable" | "locked" | "unknown";
  /** Present with `unlockable`. */
  readonly sequence?: Sequence;
  /** Present with `locked` and `unknown`. */
  readonly reason?: LockedReason | BudgetReason;
}

/** The fewest strokes, with the proof that they are. */
export interface StrokesResult extends Effort {
  /** The fewest sequences that together take every diamond once. Empty only if the budget ended. */
  readonly strokes: readonly Sequence[];
  /** Shows that fewer will not do: lines from which few paths can lead to odd columns. See docs/magic-board.md. */
  readonly cut?: Lines;
  /** Present if the budget ended. */
  readonly reason?: BudgetReason;
}

/** What is wrong with an answer. Later releases may add kinds. */
export interface Failure {
  readonly kind: "not-a-diamond" | "taken-twice" | "wrong-line" | "diamond-left" | "wrong-verdict" | "not-fewest";
  readonly message: string;
  /** The first step that breaks a rule, counted from 0. With `diamond-left`, the step that is missing. */
  readonly step?: number;
  /** Which of several strokes has that step. */
  readonly stroke?: number;
  readonly cell?: Cell;
}

/** Whether an answer follows the rules, and if not, why. */
export interface VerifyResult {
  readonly valid: boolean;
  readonly reason?: Failure;
}

/** What a player should do next: take a safe diamond, or go back to a mistake. */
export interface Hint {
  /** A board that is locked from the start gives `mistake`, with no `step`. */
  readonly kind: "mistake" | "step" | "solved";
  /** The next diamonds that still lead to an unlock, in reading order. Empty unless `kind` is `step`. */
  readonly cells: readonly Cell[];
  readonly text: string;
  /** With `mistake`: the first step, counted from 0, that breaks a rule or leaves no way to finish. */
  readonly step?: number;
  /** With `step` set: the diamonds that would have been safe there. */
  readonly instead?: readonly Cell[];
  /** For a board that is locked from the start. */
  readonly reason?: LockedReason;
}
