// Tries the ways to undo a large slip, and keeps those that give a solution.
import type { Budget } from "../../core/budget.js";
import type { Puzzle } from "../puzzle.js";
import { type Evidence, evidenceFor } from "./evidence.js";
import { type Candidate, candidatesFor, type Rearrangement } from "./large-slips.js";
import { bitsOfAnyMirrorImage, pictureBits } from "./picture-bits.js";

export class LargeSlipSearch {
  /** By their clues, since different slips can come to the same. */
  private readonly findings = new Map<string, Rearrangement & Evidence>();
  /** Listed lazily at first, since a large puzzle has more than the budget allows. */
  private undecided: Iterable<Candidate>;
  private readonly budget: Budget;

  constructor(puzzle: Puzzle, budget: Budget) {
    this.budget = budget;
    this.undecided = candidatesFor(puzzle, budget);
  }

  /** Likeliest first. */
  get found(): (Rearrangement & Evidence)[] {
    return [...this.findings.values()].sort((one, other) => one.penalty - other.penalty);
  }

  /** Gives each undecided candidate this much work, and returns whether that decided all. */
  tryEach(work: number): boolean {
    const left: Candidate[] = [];
    for (const candidate of this.undecided) if (!this.decide(candidate, work)) left.push(candidate);
    this.undecided = left;
    return left.length === 0;
  }

  private decide(candidate: Candidate, work: number): boolean {
    const rearranged = this.budget.attempt(work, () => candidate() ?? "none");
    if (typeof rearranged !== "object") return rearranged === "none";
    const { rows, columns } = rearranged.puzzle;
    // Arithmetic may rule the candidate out, and counts no work of its own.
    this.budget.spend(rows.length + columns.length);
    // Reversals give mirror images of each other, which must weigh the same.
    const bitsOf = rearranged.slip === "reversed" ? bitsOfAnyMirrorImage : pictureBits;
    const evidence = evidenceFor(rearranged.puzzle, this.budget, work, bitsOf);
    if (typeof evidence === "string") return evidence === "none";
    const key = JSON.stringify([rows, columns]);
    const penalty = rearranged.penalty + evidence.penalty;
    if (!this.findings.has(key)) this.findings.set(key, { ...rearranged, ...evidence, penalty });
    return true;
  }
}
