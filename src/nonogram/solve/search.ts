// Two ways of deciding take turns over one clause learner: by belief, which finds solutions, and by conflict
// activity, which proves that there are none. What either learns helps the other.
import type { Budget } from "../../core/budget.js";
import { Learner } from "../../sat/learner.js";
import { atLeast, not, TRUE } from "../../sat/literal.js";
import { Trail } from "../../sat/trail.js";
import { Beliefs } from "./beliefs.js";
import { lowestBit } from "./bits.js";
import { Encoding } from "./encoding.js";
import { Guide } from "./guide.js";
import { sharedWorkspace } from "./kernel-instance.js";
import { isSettled, type LineLogic } from "./line-logic.js";
import { NonogramRules } from "./rules.js";
import type { Tuning } from "./tuning.js";

export class Search {
  readonly encoding: Encoding;
  readonly learner: Learner;
  /** After `find` has failed: how many of the assumptions, from the first, cannot hold together. */
  failedAssumptions = 0;

  private readonly logic: LineLogic;
  private readonly trail: Trail;
  private readonly tuning: Tuning;
  private readonly budget: Budget;
  /** Absent where there are no beliefs; the search is then slower, but no less right. */
  private readonly guide: Guide | undefined;
  /** The guide, while it is its turn. */
  private guiding: Guide | undefined = undefined;
  private hasFound = false;
  /** Since the start, or since the last solution. */
  private plainTurns = 0;
  private plainTurnEnd = 0;
  private guidedTurnStart = 0;
  private guidedWork = 0;
  private lastRestart = 0;
  /** Cells' variables before this one are settled. */
  private firstOpenVariable = 1;

  /** Assumes that line logic has run without a contradiction. */
  constructor(logic: LineLogic, tuning: Tuning, budget: Budget) {
    this.tuning = tuning;
    this.budget = budget;
    this.logic = logic;
    this.encoding = new Encoding(logic, budget);
    this.trail = new Trail(this.encoding.tops, budget);
    this.learner = new Learner(this.trail, new NonogramRules(this.encoding, this.trail), tuning, budget);
    const workspace = tuning.guidedConflicts > 0 && sharedWorkspace();
    const beliefs = workspace && new Beliefs(this.encoding, this.trail, workspace, tuning, budget);
    this.guide = beliefs ? new Guide(beliefs, this.trail, tuning, budget.seed) : undefined;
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
        this.guiding?.dropPlan();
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
        this.hasFound = true;
        this.plainTurns = 0;
        this.beginPlainTurn();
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
    const { learner, tuning, guide, budget } = this;
    const { conflicts } = learner;
    if (this.guiding) {
      if (conflicts < this.lastRestart + tuning.guidedConflicts) return false;
      // Plain decisions go on from where the guide has come to.
      this.guiding.endTurn();
      this.beginPlainTurn();
      return false;
    }
    const isGuidesTurn = guide !== undefined && budget.work >= this.plainTurnEnd;
    if (!isGuidesTurn && conflicts < this.lastRestart + tuning.restartConflicts) return false;
    learner.restart();
    this.lastRestart = conflicts;
    if (isGuidesTurn) {
      this.guiding = guide;
      this.guidedTurnStart = budget.work;
      guide.beginTurn();
    }
    return true;
  }

  /** A plain turn is measured by what the guided turn before it cost, which suits puzzles of any size. */
  private beginPlainTurn(): void {
    const { plainEffort, plainGrowth, proofEffort } = this.tuning;
    const { work } = this.budget;
    if (this.guiding) this.guidedWork = work - this.guidedTurnStart;
    this.guiding = undefined;
    this.lastRestart = this.learner.conflicts;
    const effort = this.hasFound ? proofEffort ** (1 + this.plainTurns) : plainEffort + plainGrowth * this.plainTurns;
    this.plainTurns++;
    this.plainTurnEnd = work + effort * this.guidedWork;
  }

  private choose(): number {
    if (this.guiding) return this.guiding.surest();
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
