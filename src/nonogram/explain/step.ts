// What hints and explanations look like to their users.
import type { BudgetReason, Effort } from "../../core/budget.js";
import type { Technique, Why } from "../../languages/why.js";
import type { Grid, Line } from "../puzzle.js";
import type { NoSolutionReason } from "../results.js";

export type { Technique };

/** A cell, and a grid symbol. */
export interface Mark {
  readonly row: number;
  readonly column: number;
  readonly value: string;
}

/** What is learnt of some cells. */
export interface Deduction {
  /** The cells that are settled, blanks included. */
  readonly cells: readonly Mark[];
  /** For cells that stay open: each colour, or `.`, that they cannot be. Only colour puzzles have any. */
  readonly ruledOut?: readonly Mark[];
}

/** An assumption, followed through one line at a time. */
export interface Trial {
  readonly assumption: Mark;
  /** Each link follows from its line's clue, the marks, the assumption and the links before it. */
  readonly chain: readonly (Deduction & { readonly line: Line })[];
  /** The line whose clue then no longer fits. Absent in two-way logic. */
  readonly contradiction?: Line;
}

/** One deduction, with its reason. */
export interface Step extends Deduction {
  readonly kind: "step";
  readonly technique: Technique;
  /** Where to look. For a step beyond one line, a line of the cell that it is about. */
  readonly line: Line;
  /** The reason, in a player's words. */
  readonly text: string;
  /** The data from which `text` is made. */
  readonly why: Why;
  /** Within one line: the blocks that the reason speaks of, as indices into the clue. */
  readonly blocks?: readonly number[];
  /** Within one line: for each block of the clue, the first and the last cell at which the reason lets it start. */
  readonly earliest?: readonly number[];
  readonly latest?: readonly number[];
  /** Beyond one line: one trial that fails, or for two-way logic, one for each way. */
  readonly trials?: readonly Trial[];
}

/** A hint in four helpings, each giving away more. */
export interface Degrees {
  readonly line: string;
  readonly technique: string;
  readonly reason: string;
  readonly cells: string;
}

/** What a player should do next: take a step, or mend a mistake. Later releases may add kinds. */
export type Hint =
  | (Step & {
      readonly degrees: Degrees;
      /** Steps that only rule colours out, which marks cannot record, and on which this one rests. */
      readonly grounds?: readonly Step[];
    })
  | {
      readonly kind: "mistake" | "solved" | "ambiguous";
      /** With `mistake`, the wrong marks. With `ambiguous`, the cells that are left, with the value `?`. */
      readonly cells: readonly Mark[];
      readonly text: string;
      readonly why: Why;
      /** With `mistake` and no cells: the clues themselves have no solution. */
      readonly reason?: NoSolutionReason;
    };

/** A step as a release without `why` may have stored it. */
export type StoredStep = Omit<Step, "why"> & { readonly why?: Why };

/** The path from the givens to the picture. */
export interface ExplainResult extends Effort {
  readonly verdict: "unique" | "multiple" | "none" | "unknown";
  readonly steps: readonly Step[];
  /** Where the steps end: the picture, or with `?` where solutions differ or the budget ended. */
  readonly grid: Grid;
  /** Present with `none` and `unknown`. */
  readonly reason?: NoSolutionReason | BudgetReason;
  /** How the steps end, for `inWords`. */
  readonly why: Why;
}

/** What `explain` returns, or returned in a release without `why`. */
export interface StoredExplanation extends Omit<ExplainResult, "steps" | "why"> {
  readonly steps: readonly StoredStep[];
  readonly why?: Why;
}
