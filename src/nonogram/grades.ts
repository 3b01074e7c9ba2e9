import type { BudgetReason, Effort } from "../core/budget.js";
import type { Technique } from "./explain/step.js";
import type { NoSolutionReason } from "./results.js";

export const GRADES = ["easy", "medium", "hard", "expert", "extreme"] as const;
/** From `easy` to `hard`, line logic is enough. */
export type Grade = (typeof GRADES)[number];

/** How hard a puzzle is. */
export interface GradeResult extends Effort {
  /** Null without a unique solution. */
  readonly grade: Grade | null;
  /** From 0 to below 500, a hundred for each grade. Null with the grade. */
  readonly score: number | null;
  readonly lineSolvable: boolean;
  readonly verdict: "unique" | "multiple" | "none" | "unknown";
  /** The hardest technique that was at some point the easiest on offer. */
  readonly hardest?: Technique;
  /** Present with `none` and `unknown`. */
  readonly reason?: NoSolutionReason | BudgetReason;
}
