// Which bound to decide next: the one most involved in recent conflicts (Chaff's VSIDS). A "cut" is a literal and its
// negation. Only cuts that have met a conflict are ranked, so a large, easy problem pays nothing for the ranking.
import { allocate } from "../core/arrays.js";
import type { Budget } from "../core/budget.js";
import { not, sideOf, TRUE, variableOf } from "./literal.js";
import type { Trail } from "./trail.js";
import type { LearnerTuning } from "./tuning.js";

const RESCALE_ABOVE = 1e100;

// Values of `position` for a cut that is not in the heap, whose root is at 1.
const UNRANKED = 0;
const PARKED = -1;

export class Activity {
  private readonly trail: Trail;
  private readonly minorVariables: number;
  private readonly tuning: LearnerTuning;
  // By cut.
  private readonly score: Float64Array;
  private readonly position: Int32Array;
  private readonly atLeastLiteral: Int32Array;
  private readonly nextParked: Int32Array;
  /** By level: a list of cuts found settled at that level. They rejoin the heap when it is undone. Cuts count from 1. */
  private readonly firstParked: Int32Array;
  private readonly heap: Int32Array;
  private heapSize = 0;
  private increment = 1;

  constructor(trail: Trail, minorVariables: number, tuning: LearnerTuning, budget: Budget) {
    const length = trail.cutCount + 1;
    this.trail = trail;
    this.minorVariables = minorVariables;
    this.tuning = tuning;
    this.score = allocate(budget, Float64Array, length);
    this.position = allocate(budget, Int32Array, length);
    this.atLeastLiteral = allocate(budget, Int32Array, length);
    this.nextParked = allocate(budget, Int32Array, length);
    this.firstParked = allocate(budget, Int32Array, length);
    this.heap = allocate(budget, Int32Array, length);
  }

  bump(literal: number): void {
    const rising = sideOf(literal) & 1 ? not(literal) : literal;
    const cut = rising + this.trail.slotShift[sideOf(rising)] + 1;
    this.score[cut] +=
      variableOf(literal) < this.minorVariables ? this.tuning.minorWeight * this.increment : this.increment;
    const position = this.position[cut];
    if (position === PARKED) return;
    this.atLeastLiteral[cut] = rising;
    this.rise(cut, position === UNRANKED ? ++this.heapSize : position);
  }

  /** Lets earlier bumps count for less than later ones. */
  decay(): void {
    this.increment /= this.tuning.decay;
    if (this.increment < RESCALE_ABOVE) return;
    for (let cut = 0; cut < this.score.length; cut++) this.score[cut] /= RESCALE_ABOVE;
    this.increment /= RESCALE_ABOVE;
  }

  /** The most active open literal, turned toward its variable's preferred value, or TRUE if none is ranked. */
  mostActive(): number {
    const { trail } = this;
    while (this.heapSize > 0) {
      const cut = this.heap[1];
      const literal = this.atLeastLiteral[cut];
      const holds = trail.isTrue(literal);
      if (!holds && !trail.isFalse(literal)) {
        return trail.preferred[variableOf(literal)] >= literal ? literal : not(literal);
      }
      this.removeTop();
      const level = trail.level[trail.entryOf(holds ? literal : not(literal))];
      this.position[cut] = PARKED;
      this.nextParked[cut] = this.firstParked[level];
      this.firstParked[level] = cut;
    }
    return TRUE;
  }

  /** Call before the trail goes back to `depth`. */
  unpark(depth: number): void {
    for (let level = this.trail.depth; level > depth; level--) {
      for (let cut = this.firstParked[level]; cut !== 0; cut = this.nextParked[cut]) this.rise(cut, ++this.heapSize);
      this.firstParked[level] = 0;
    }
  }

  private rise(cut: number, from: number): void {
    const { heap, score, position } = this;
    const own = score[cut];
    let at = from;
    for (; at > 1 && score[heap[at >> 1]] < own; at >>= 1) {
      heap[at] = heap[at >> 1];
      position[heap[at]] = at;
    }
    heap[at] = cut;
    position[cut] = at;
  }

  private removeTop(): void {
    const { heap, score, position } = this;
    const last = heap[this.heapSize--];
    const size = this.heapSize;
    let at = 1;
    for (let child = 2; child <= size; at = child, child *= 2) {
      if (child < size && score[heap[child + 1]] > score[heap[child]]) child++;
      if (score[heap[child]] <= score[last]) break;
      heap[at] = heap[child];
      position[heap[at]] = at;
    }
    heap[at] = last;
    position[last] = at;
  }
}
