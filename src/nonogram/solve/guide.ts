// Decides by belief: takes the surest of the open cells as believed, a share at a time, and updates the beliefs
// between shares. Doing this all through the search, and not once before it, is what finds solutions fast.
import { allocate } from "../../core/arrays.js";
import type { Budget } from "../../core/budget.js";
import { Random } from "../../core/random.js";
import { atLeast, not, TRUE } from "../../sat/literal.js";
import type { Trail } from "../../sat/trail.js";
import { Beliefs } from "./beliefs.js";
import type { Encoding } from "./encoding.js";

const SHARE_DECIDED = 0.1;
const SWEEPS_FROM_SCRATCH = 20;
const SWEEPS_BETWEEN_SHARES = 2;
/** Doubts are sorted by counting, into this many grades on a logarithmic scale. */
const GRADES = 256;
const GRADES_PER_HALVING = 8;

export class Guide {
  private readonly encoding: Encoding;
  private readonly trail: Trail;
  private readonly beliefs: Beliefs;
  private readonly random: Random;
  private sweeps = SWEEPS_FROM_SCRATCH;
  // The believed literal of each open variable, and its grade, where 0 is surest.
  private readonly believed: Int32Array;
  private readonly grade: Uint8Array;
  private readonly gradeStart = new Int32Array(GRADES + 1);
  /** The same literals, surest first. */
  private readonly plan: Int32Array;
  private planned = 0;
  private taken = 0;

  constructor(encoding: Encoding, trail: Trail, budget: Budget) {
    this.encoding = encoding;
    this.trail = trail;
    this.beliefs = new Beliefs(encoding, trail, budget);
    this.random = new Random(budget.seed);
    this.believed = allocate(budget, Int32Array, encoding.firstBlockVariable);
    this.grade = allocate(budget, Uint8Array, encoding.firstBlockVariable);
    this.plan = allocate(budget, Int32Array, encoding.firstBlockVariable);
  }

  /** The next decision, or TRUE if no cell is open. */
  surest(): number {
    const { trail, plan } = this;
    while (this.taken < this.planned) {
      const literal = plan[this.taken++];
      if (!trail.isTrue(literal) && !trail.isFalse(literal)) return literal;
    }
    this.beliefs.sweep(this.sweeps);
    this.sweeps = SWEEPS_BETWEEN_SHARES;
    const open = this.gradeOpenVariables();
    this.planSurest(open);
    return open > 0 ? plan[this.taken++] : TRUE;
  }

  /** Call after a conflict, which shows the plan to be wrong. */
  dropPlan(): void {
    this.planned = 0;
  }

  /** Starts again from noise, for beliefs that have led nowhere. */
  shake(): void {
    this.beliefs.reset(this.random);
    this.beliefs.leanToPreferred();
    this.sweeps = SWEEPS_FROM_SCRATCH;
    this.dropPlan();
  }

  private gradeOpenVariables(): number {
    const { trail, beliefs, believed, grade } = this;
    const { firstVariableOfCell, firstBlockVariable, cellOf } = this.encoding;
    let open = 0;
    for (let first = 1, end = 1; first < firstBlockVariable; first = end) {
      const cell = cellOf[first];
      end = firstVariableOfCell[cell + 1];
      let total = 0;
      for (let variable = first; variable < end; variable++) {
        if (trail.lowest(variable) !== trail.highest(variable)) total += beliefs.colorSupport(variable);
      }
      if (total === 0) continue;
      total += beliefs.blankSupport(cell);
      for (let variable = first; variable < end; variable++) {
        if (trail.lowest(variable) === trail.highest(variable)) continue;
        const chance = beliefs.colorSupport(variable) / total;
        const isLikely = chance > 0.5;
        trail.preferred[variable] = atLeast(variable, isLikely ? 1 : 0);
        believed[open] = isLikely ? atLeast(variable, 1) : not(atLeast(variable, 1));
        grade[open++] = gradeOf(isLikely ? 1 - chance : chance);
      }
    }
    return open;
  }

  private planSurest(open: number): void {
    const { believed, grade, gradeStart, plan } = this;
    gradeStart.fill(0);
    for (let at = 0; at < open; at++) gradeStart[grade[at] + 1]++;
    for (let at = 1; at < GRADES; at++) gradeStart[at] += gradeStart[at - 1];
    for (let at = 0; at < open; at++) plan[gradeStart[grade[at]]++] = believed[at];
    this.planned = Math.ceil(open * SHARE_DECIDED);
    this.taken = 0;
  }
}

/** A rough logarithm from the leading bits, which unlike `Math.log` is the same on every platform. */
function gradeOf(doubt: number): number {
  const scaled = (doubt * 2 ** 31 + GRADES_PER_HALVING) | 0;
  const halvings = 28 - Math.clz32(scaled);
  return halvings * GRADES_PER_HALVING + (scaled >> halvings) - GRADES_PER_HALVING;
}
