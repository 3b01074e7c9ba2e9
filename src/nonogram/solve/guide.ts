// Decides by belief: takes the surest of the open cells as believed, a share at a time, and updates the beliefs
// between shares. Doing this all through the search, and not once before it, is what finds solutions fast.
import { Random } from "../../core/random.js";
import { not, sideOf, TRUE, variableOf } from "../../sat/literal.js";
import type { Trail } from "../../sat/trail.js";
import type { Beliefs } from "./beliefs.js";
import type { Tuning } from "./tuning.js";

export class Guide {
  private readonly beliefs: Beliefs;
  private readonly trail: Trail;
  private readonly tuning: Tuning;
  private readonly random: Random;
  private isFirstTurn: boolean;
  private sweeps = 0;
  // Of the beliefs' ranking: how much there is, how much is to be decided, and how much of that has been.
  private ranked = 0;
  private planned = 0;
  private taken = 0;

  constructor(beliefs: Beliefs, trail: Trail, tuning: Tuning, seed: number) {
    this.beliefs = beliefs;
    this.trail = trail;
    this.tuning = tuning;
    this.random = new Random(seed);
    this.isFirstTurn = seed === 0;
  }

  /** Starts from fresh beliefs. Noise makes every turn after the first go its own way. */
  beginTurn(): void {
    this.beliefs.reset(this.isFirstTurn ? 0 : 1 + this.random.below(2 ** 30));
    this.isFirstTurn = false;
    this.sweeps = this.tuning.firstSweeps;
    this.ranked = this.planned = 0;
  }

  /** Leaves what it believes of the open cells as their preferred values. */
  endTurn(): void {
    const { ranking, isLoaded } = this.beliefs;
    for (let at = 0; isLoaded && at < this.ranked; at++) {
      const literal = ranking[at];
      this.trail.preferred[variableOf(literal)] = sideOf(literal) & 1 ? not(literal) - 1 : literal;
    }
  }

  /** The next decision, or TRUE if no cell is open. */
  surest(): number {
    const { trail, beliefs } = this;
    while (this.taken < this.planned && beliefs.isLoaded) {
      const literal = beliefs.ranking[this.taken++];
      if (!trail.isTrue(literal) && !trail.isFalse(literal)) return literal;
    }
    this.ranked = beliefs.rank(this.sweeps);
    this.sweeps = this.tuning.laterSweeps;
    this.planned = Math.ceil(this.ranked * this.tuning.shareDecided);
    this.taken = 1;
    return this.ranked > 0 ? beliefs.ranking[0] : TRUE;
  }

  /** Call after a conflict, which shows the plan to be wrong. */
  dropPlan(): void {
    this.planned = 0;
  }
}
