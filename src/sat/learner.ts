// A conflict-driven clause learner over bounded whole numbers. The problem's own rules are never stored as clauses:
// they are code that moves bounds and gives its reasons (lazy clause generation, after Ohrimenko, Stuckey and
// Codish). The learner takes no decisions; its caller does.
import type { Budget } from "../core/budget.js";
import { Activity } from "./activity.js";
import { Analysis } from "./analysis.js";
import { not, TRUE } from "./literal.js";
import { Nogoods } from "./nogoods.js";
import { BY_NOGOOD, type Trail } from "./trail.js";
import type { LearnerTuning } from "./tuning.js";

/** The constraints of a problem. They must hold no surprise at the start: nothing follows until a bound moves. */
export interface Rules {
  /** Variables below this one are less worth deciding than the others. */
  readonly minorVariables: number;
  /** Implies on the trail whatever follows from a bound's move from `before` to `reached`. False on a conflict. */
  propagate(before: number, reached: number): boolean;
}

export class Learner {
  /** True once it is proved that no (further) solution exists. */
  isRefuted = false;
  readonly trail: Trail;
  readonly activity: Activity;
  private readonly rules: Rules;
  private readonly nogoods: Nogoods;
  private readonly analysis: Analysis;
  private readonly tuning: LearnerTuning;
  private readonly budget: Budget;
  /** The first entry that is not followed up yet. */
  private propagated = 1;
  private forgettings = 0;
  private nextForgetting: number;

  constructor(trail: Trail, rules: Rules, tuning: LearnerTuning, budget: Budget) {
    this.trail = trail;
    this.rules = rules;
    this.tuning = tuning;
    this.budget = budget;
    this.nextForgetting = tuning.firstForgetting;
    this.nogoods = new Nogoods(trail, budget);
    this.activity = new Activity(trail, rules.minorVariables, tuning, budget);
    this.analysis = new Analysis(trail, this.nogoods, this.activity, tuning, budget);
  }

  get conflicts(): number {
    return this.analysis.conflicts;
  }

  /** Follows up all that is new. On a conflict, it learns, jumps back and returns false; then call it again. */
  settle(): boolean {
    const { trail, nogoods, analysis } = this;
    const first = this.propagated;
    const isConsistent = this.propagate();
    const entries = this.propagated - first;
    if (!isConsistent && trail.depth === 0) this.isRefuted = true;
    else if (!isConsistent) this.learn();
    this.budget.spend(1 + 4 * entries + nogoods.visits + analysis.visits);
    nogoods.visits = analysis.visits = 0;
    return isConsistent;
  }

  backtrack(depth: number): void {
    if (depth >= this.trail.depth) return;
    this.activity.unpark(depth);
    this.trail.backtrack(depth);
    this.propagated = this.trail.size;
  }

  /** Undoes all decisions, and now and then clears out nogoods. Assumes that `settle` has just returned true. */
  restart(): void {
    this.backtrack(0);
    if (this.conflicts < this.nextForgetting) return;
    this.nogoods.forgetStale(this.conflicts, this.tuning);
    this.nextForgetting =
      this.conflicts + this.tuning.firstForgetting + this.tuning.forgettingGrowth * ++this.forgettings;
  }

  /** Rules out, for good, taking all the current decisions together. */
  forbidDecisions(): void {
    const decisions = Int32Array.from(this.trail.decisions()).reverse();
    if (decisions.length === 0) this.isRefuted = true;
    else this.enforce(decisions, decisions.length, 0);
  }

  private propagate(): boolean {
    const { trail, rules, nogoods } = this;
    while (this.propagated < trail.size) {
      const before = trail.boundBefore[this.propagated];
      const reached = trail.literal[this.propagated++];
      if (!rules.propagate(before, reached) || !nogoods.propagate(before, reached)) return false;
    }
    return true;
  }

  private learn(): void {
    const { analysis } = this;
    analysis.run();
    this.enforce(analysis.nogood, analysis.size, analysis.glue);
  }

  /** Keeps a nogood whose first literal is its only one of the newest level, and denies that literal where it bites. */
  private enforce(literals: Int32Array, size: number, glue: number): void {
    const { trail } = this;
    let newest = 0;
    for (let at = 1; at < size; at++) {
      const literal = literals[at];
      const entry = trail.entryOf(literal);
      if (entry <= newest) continue;
      newest = entry;
      literals[at] = literals[1];
      literals[1] = literal;
    }
    this.backtrack(trail.level[newest]);
    if (size === 1) trail.imply(not(literals[0]), TRUE, TRUE);
    else trail.imply(not(literals[0]), this.nogoods.add(literals, size, glue, this.conflicts), BY_NOGOOD);
  }
}
