import type { BudgetReason, Effort, SearchOptions } from "../core/budget.js";
import type { Slip } from "./explain/slips.js";
import type { Clue, Grid, Line, Puzzle } from "./puzzle.js";

/** Why a puzzle has no solution. Later releases may add kinds. */
export type NoSolutionReason = { readonly message: string } & (
  | { readonly kind: "clue-too-long"; readonly line: Line; readonly needed: number; readonly available: number }
  | { readonly kind: "totals-differ"; readonly symbol: string; readonly rows: number; readonly columns: number }
  /** `cells` is the line as logic had left it, with `?` for an open cell. */
  | { readonly kind: "line-contradiction"; readonly line: Line; readonly cells: string }
  | { readonly kind: "search-exhausted" }
);

/** What `solve` has found. */
export interface SolveResult extends Effort {
  readonly verdict: "solved" | "none" | "unknown";
  /** One grid, or none. */
  readonly solutions: readonly Grid[];
  /** Present with `none` and `unknown`. */
  readonly reason?: NoSolutionReason | BudgetReason;
}

/** The options of `check`. */
export interface CheckOptions extends SearchOptions {
  /** Also find every cell in which solutions differ. */
  readonly ambiguous?: boolean;
  /** Also prove `unique` or `none`. With true, the result holds the proof; a function gets it piece by piece. */
  readonly proof?: boolean | ProofWriter;
}

/** Evidence that there is no solution, or no other. */
export interface Proof<Text = string> {
  /** The puzzle as DIMACS CNF. For `unique`, one last clause excludes the solution. */
  readonly cnf: Text;
  /** Its refutation, as DRAT in which every step follows by unit propagation. */
  readonly drat: Text;
}

/** Gets the next piece of one of a proof's texts. They are whole only if the result is `proved`. */
export type ProofWriter = (part: keyof Proof, text: string) => void;

/** Why a proof is not valid. Later releases may add kinds. */
export interface ProofFlaw {
  readonly kind: "other-formula" | "step-fails" | "unfinished";
  readonly message: string;
  /** From 1: in the formula for `other-formula`, and otherwise in the refutation. */
  readonly line?: number;
}

/** What `verifyProof` has found. */
export interface VerifyProofResult extends Effort {
  readonly valid: boolean;
  /** Present if it is valid. */
  readonly proves?: "unique" | "none";
  /** The one solution, if it proves `unique`. */
  readonly solutions: readonly Grid[];
  /** Present if it is not valid. */
  readonly reason?: ProofFlaw;
}

/** Whether there is exactly one solution, with the evidence. */
export interface CheckResult extends Effort {
  readonly verdict: "unique" | "multiple" | "none" | "unknown";
  /** Two different grids with `multiple`, one with `unique`, and with `unknown` the one found so far, if any. */
  readonly solutions: readonly Grid[];
  /** With the `ambiguous` option: the cells that all solutions share, and `?` exactly where they differ. */
  readonly certain?: Grid;
  /** With the `ambiguous` option, also if the budget ended: `#` where two solutions are known to differ, else `.`. */
  readonly varies?: Grid;
  /** With the `proof` option: true once a proof is whole. `multiple` needs none, nor does a `none` by arithmetic. */
  readonly proved?: boolean;
  /** If it is `proved`, and the option was true. */
  readonly proof?: Proof;
  /** Present with `none` and `unknown`, and with `multiple` if the budget ended before `certain` was known. */
  readonly reason?: NoSolutionReason | BudgetReason;
}

/** The options of `count`. */
export interface CountOptions extends SearchOptions {
  /** Count no further than this. No limit by default. */
  readonly limit?: number;
}

/** How many solutions were found. */
export interface CountResult extends Effort {
  /** Past 2^53, the nearest number. */
  readonly count: number;
  /** If it is `complete`: the count, in digits. */
  readonly exact?: string;
  /** True if it is proved that there are no more. */
  readonly complete: boolean;
  /** Present if there is no solution, or if the budget ended the count. */
  readonly reason?: NoSolutionReason | BudgetReason;
}

/** A line that may be mistyped, with its correction. */
export interface Suspect {
  readonly line: Line;
  /** The corrected clue. */
  readonly clue: Clue;
  readonly slip: Slip;
  /** Only where no single clue is to blame: a second correction that is needed along with this one. */
  readonly also?: { readonly line: Line; readonly clue: Clue };
  readonly text: string;
  /** A solution of the corrected puzzle. */
  readonly solution: Grid;
}

/** A slip that moves whole lines, with its correction. */
export interface LargeSlip {
  /** Later releases may add kinds. */
  readonly slip: "missing-line" | "doubled-line" | "reversed" | "exchanged" | "swapped-lines" | "misdivided";
  /** The place of a missing line in the corrected puzzle, or of a doubled one in the given puzzle. */
  readonly line?: Line;
  readonly text: string;
  /** The corrected puzzle. */
  readonly puzzle: Puzzle;
  /** A solution of the corrected puzzle. */
  readonly solution: Grid;
  /** How many of the `suspects` are likelier than this. */
  readonly likelierSuspects: number;
}

/** What `diagnose` has found. */
export interface DiagnoseResult extends Effort {
  /** Of the clues as they were given. */
  readonly verdict: "solved" | "none" | "unknown";
  /** Likeliest first, and each line once. */
  readonly suspects: readonly Suspect[];
  /** Likeliest first. With `solved`, only those that make the clues fit a goal which they miss. */
  readonly largeSlips: readonly LargeSlip[];
  /** Why there is no solution; or, if the budget ended, that. */
  readonly reason?: NoSolutionReason | BudgetReason;
}

/** A line of an answer that breaks a rule. */
export type Failure = { readonly line: Line; readonly message: string } & (
  | { readonly kind: "wrong-blocks"; readonly clue: Clue; readonly found: Clue }
  | { readonly kind: "open-cell" | "given-changed"; readonly row: number; readonly column: number }
);

/** Whether an answer follows the rules, and if not, why. */
export interface VerifyResult {
  readonly valid: boolean;
  /** Rows first, then columns. */
  readonly failures: readonly Failure[];
  /** The first failure, if there is one. */
  readonly reason?: Failure;
}
