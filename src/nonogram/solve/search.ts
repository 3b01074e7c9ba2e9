// Two ways of deciding take turns over one clause learner: by belief, which finds solutions, and by conflict
// activity, which proves that there are none. What either learns helps the other.
import type { Budget } from "../../core/budget.js";
import { Learner } from "../../sat/learner.js";
import { atLeast, not, TRUE } from "../../sat/literal.js";
import { Trail } from "../../sat/trail.js";
import { lowestBit } from "./bits.js";
import { Encoding } from "./encoding.js";
import { Guide } from "./guide.js";
import { isSettled, type LineLogic } from "./line-logic.js";
import { NonogramRules } from "./rules.js";

const GUIDED_CONFLICTS = 100;
/** Times the number of the round. */
const PLAIN_CONFLICTS = 100;
/** The next solution is usually a small change of the last, where plain decisions lead by their saved values. */
const NEARBY_CONFLICTS = 2000;
const CONFLICTS_BETWEEN_RESTARTS = 50;

export class Search {
  readonly encoding: Encoding;
  readonly learner: Learner;
  /** After `find` has failed: how many of the assumptions, from the first, cannot hold together. */
  failedAssumptions = 0;

  private readonly logic: LineLogic;
  private readonly trail: Trail;
  private readonly guide: Guide;
  private isGuided = true;
  private round = 0;
  private turnEnd = GUIDED_CONFLICTS;
  private lastRestart = 0;
  /** Cells' variables before this one are settled. */
  private firstOpenVariable = 1;

  /** Assumes that line logic has run without a contradiction. */
  constructor(logic: LineLogic, budget: Budget) {
    this.logic = logic;
    this.encoding = new Encoding(logic, budget);
    this.trail = new Trail(this.encoding.tops, budget);
    this.learner = new Learner(this.trail, new NonogramRules(this.encoding, this.trail), budget);
    this.guide = new Guide(this.encoding, this.trail, budget);
  }

  /**
   * Looks for a solution in which the assumed literals hold, and leaves it on the trail. It goes on from the current
   * decisions, so undo any that are neither assumptions, in their order, nor made after all of them.
   */
  find(assumptions: readonly number[] = []): boolean {
    const { learner, trail } = this;
    let assumed = 0;
    this.firstOpenVariable = 1;
    while (!learner.isRefuted) {
      if (!learner.settle() || this.restartIfDue()) {
        this.guide.dropPlan();
        this.firstOpenVariable = 1;
        assumed = 0;
        continue;
      }
      while (assumed < assumptions.length && trail.isTrue(assumptions[assumed])) assumed++;
      if (assumed < assumptions.length && trail.isFalse(assumptions[assumed])) {
        this.failedAssumptions = assumed + 1;
        return false;
      }
      const decision = assumed < assumptions.length ? assumptions[assumed] : this.choose();
      if (decision === TRUE) {
        this.isGuided = false;
        this.turnEnd = learner.conflicts + NEARBY_CONFLICTS;
        return true;
      }
      trail.decide(decision);
    }
    this.failedAssumptions = 0;
    return false;
  }

  /** The colour of each cell in the solution just found. */
  solution(): Uint8Array {
    const { candidates } = this.logic;
    const colors = new Uint8Array(candidates.length);
    for (let cell = 0; cell < colors.length; cell++) {
      if (isSettled(candidates[cell])) colors[cell] = lowestBit(candidates[cell]);
      else colors[cell] = this.colorOfOpenCell(cell);
    }
    return colors;
  }

  private colorOfOpenCell(cell: number): number {
    let variable = this.encoding.firstVariableOfCell[cell];
    for (let colors = this.logic.candidates[cell] & ~1; colors !== 0; colors &= colors - 1) {
      if (this.trail.lowest(variable++) === 1) return lowestBit(colors);
    }
    return 0;
  }

  /** Also changes turns. Returns whether it has restarted. */
  private restartIfDue(): boolean {
    const { learner } = this;
    const { conflicts } = learner;
    let isDue = learner.isCluttered;
    if (conflicts >= this.turnEnd) {
      this.isGuided = !this.isGuided;
      this.turnEnd = conflicts + (this.isGuided ? GUIDED_CONFLICTS : PLAIN_CONFLICTS * ++this.round);
      if (this.isGuided) this.guide.shake();
      isDue ||= this.isGuided;
    }
    isDue ||= !this.isGuided && conflicts - this.lastRestart > CONFLICTS_BETWEEN_RESTARTS && learner.isStruggling;
    if (!isDue) return false;
    learner.restart();
    this.lastRestart = conflicts;
    return true;
  }

  private choose(): number {
    if (this.isGuided) return this.guide.surest();
    const active = this.learner.activity.mostActive();
    return active === TRUE ? this.firstOpenCell() : active;
  }

  private firstOpenCell(): number {
    const { trail } = this;
    for (; this.firstOpenVariable < this.encoding.firstBlockVariable; this.firstOpenVariable++) {
      const variable = this.firstOpenVariable;
      if (trail.lowest(variable) === trail.highest(variable)) continue;
      const colored = atLeast(variable, 1);
      return trail.preferred[variable] >= colored ? colored : not(colored);
    }
    return TRUE;
  }
}
