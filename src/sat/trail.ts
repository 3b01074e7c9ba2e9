import { allocate } from "../core/arrays.js";
import type { Budget } from "../core/budget.js";
import { atLeast, atMost, not, SIDE_SPAN, sideOf, TRUE, variableOf } from "./literal.js";

// A reason is a pair of true literals, unless its second half is one of these tags.
/** The first half is a stored nogood. */
export const BY_NOGOOD = -1;
/** The first half is a bound that pushes this one along step for step, so a weaker claim has a weaker reason. */
export const BY_PUSH = -2;
export const BY_DECISION = -3;

/** The current bounds of all variables, and the history of how they came about. */
export class Trail {
  /** By side: the strongest literal that holds. */
  readonly bound: Int32Array;
  /** By variable: "at least v" for the value v that it had last, or was asked to try next. */
  readonly preferred: Int32Array;
  /** How many ways there are to cut a variable's range in two, over all variables. */
  readonly cutCount: number;
  /** By side: added to an open literal, gives its slot. Slots number the open literals from 0 to 2 * cutCount - 1. */
  readonly slotShift: Int32Array;

  // By entry. An entry is one move of one bound; entry 0 stands for all that holds from the start.
  readonly literal: Int32Array;
  readonly boundBefore: Int32Array;
  readonly level: Int32Array;
  readonly reason: Int32Array;
  readonly secondReason: Int32Array;
  private readonly entryBefore: Int32Array;
  size = 1;

  /** The number of decisions in force. */
  depth = 0;
  /** By depth: the size of the trail before the next decision. */
  readonly sizeAtDepth: Int32Array;
  /** By side: its newest entry. */
  private readonly newestEntry: Int32Array;

  // After `imply` has returned false: the literal that could not be made true, and why it should have been.
  failedLiteral = TRUE;
  failedReason = TRUE;
  failedSecondReason = TRUE;

  /** Variable v ranges from 0 to `tops[v]`, which is below 1,023. `tops[0]` is 0. */
  constructor(tops: Int32Array, budget: Budget) {
    const ints = (length: number): Int32Array => allocate(budget, Int32Array, length);
    this.cutCount = tops.reduce((sum, top) => sum + top, 0);
    this.bound = ints(2 * tops.length);
    this.slotShift = ints(2 * tops.length);
    this.newestEntry = ints(2 * tops.length);
    this.preferred = ints(tops.length);
    const capacity = this.cutCount + 1;
    this.literal = ints(capacity);
    this.boundBefore = ints(capacity);
    this.level = ints(capacity);
    this.reason = ints(capacity);
    this.secondReason = ints(capacity);
    this.entryBefore = ints(capacity);
    this.sizeAtDepth = ints(capacity + 1);
    this.boundBefore[0] = -1;

    // The slots of a literal and of its negation lie equally far from the two ends.
    for (let variable = 0, cuts = 0; variable < tops.length; cuts += tops[variable++]) {
      this.bound[2 * variable] = this.preferred[variable] = atLeast(variable, 0);
      this.bound[2 * variable + 1] = atMost(variable, tops[variable]);
      this.slotShift[2 * variable] = cuts - atLeast(variable, 1);
      this.slotShift[2 * variable + 1] = 2 * this.cutCount - 1 - cuts - atMost(variable, 0);
    }
  }

  isTrue(literal: number): boolean {
    return this.bound[sideOf(literal)] >= literal;
  }

  isFalse(literal: number): boolean {
    return this.isTrue(not(literal));
  }

  lowest(variable: number): number {
    return this.bound[2 * variable] & SIDE_SPAN;
  }

  highest(variable: number): number {
    return (not(this.bound[2 * variable + 1]) & SIDE_SPAN) - 1;
  }

  /** Makes a literal true that is not true yet. Returns false, and records the conflict, if it is false. */
  imply(literal: number, reason: number, secondReason: number): boolean {
    const { bound } = this;
    const side = sideOf(literal);
    if (bound[side ^ 1] >= not(literal)) {
      this.failedLiteral = literal;
      this.failedReason = reason;
      this.failedSecondReason = secondReason;
      return false;
    }
    const entry = this.size++;
    this.literal[entry] = literal;
    this.boundBefore[entry] = bound[side];
    this.entryBefore[entry] = this.newestEntry[side];
    this.level[entry] = this.depth;
    this.reason[entry] = reason;
    this.secondReason[entry] = secondReason;
    this.newestEntry[side] = entry;
    bound[side] = literal;
    return true;
  }

  /** Assumes an open literal, on a level of its own. */
  decide(literal: number): void {
    this.sizeAtDepth[this.depth++] = this.size;
    this.imply(literal, TRUE, BY_DECISION);
  }

  /** The decisions in force, oldest first. */
  decisions(): number[] {
    return Array.from(this.sizeAtDepth.subarray(0, this.depth), (entry) => this.literal[entry]);
  }

  /** The entry at which a true literal became true. */
  entryOf(literal: number): number {
    let entry = this.newestEntry[sideOf(literal)];
    while (this.boundBefore[entry] >= literal) entry = this.entryBefore[entry];
    return entry;
  }

  /** Undoes everything after the first `depth` decisions, and remembers the values for next time. */
  backtrack(depth: number): void {
    const { bound, preferred, newestEntry, literal, boundBefore, entryBefore } = this;
    const size = this.sizeAtDepth[depth];
    for (let entry = this.size - 1; entry >= size; entry--) {
      const undone = literal[entry];
      const side = sideOf(undone);
      const variable = variableOf(undone);
      bound[side] = boundBefore[entry];
      newestEntry[side] = entryBefore[entry];
      preferred[variable] =
        side & 1 ? Math.min(preferred[variable], not(undone) - 1) : Math.max(preferred[variable], undone);
    }
    this.size = size;
    this.depth = depth;
  }
}
