// Turns a conflict into a nogood by replacing literals with their reasons, until one literal of the newest level is
// left (the first unique implication point, from GRASP). Literals that the others imply are then dropped, as in
// MiniSat. Since literals are bounds, each entry is asked only for as much as the conflict needs of it.
import { allocate } from "../core/arrays.js";
import type { Budget } from "../core/budget.js";
import type { Activity } from "./activity.js";
import { not, sideOf } from "./literal.js";
import { HEADER, type Nogoods, SIZE } from "./nogoods.js";
import { BY_DECISION, BY_NOGOOD, BY_PUSH, type Trail } from "./trail.js";
import type { LearnerTuning } from "./tuning.js";

export class Analysis {
  /** The result. Its first literal is the only one of the newest level. */
  readonly nogood: Int32Array;
  size = 0;
  /** The number of levels that the nogood spans. */
  glue = 0;
  conflicts = 0;
  /** Literals looked at, for the caller to count as work and reset. */
  visits = 0;

  private readonly trail: Trail;
  private readonly nogoods: Nogoods;
  private readonly activity: Activity;
  private readonly proofDepth: number;
  // By entry, and 0 between analyses.
  /** The strongest of its literals that the conflict rests on. */
  private readonly needed: Int32Array;
  /** A literal of it that follows from the nogood. */
  private readonly proved: Int32Array;
  /** A literal of it that could not be shown to follow from the nogood. */
  private readonly unproved: Int32Array;
  private readonly touched: Int32Array;
  private touchedCount = 0;
  /** By side: the newest entry that is in the nogood, or 0. It implies the side's older ones. */
  private readonly strongestEntry: Int32Array;
  /** By level: the last conflict whose nogood had a literal of that level. */
  private readonly levelSeenAt: Int32Array;
  private unresolved = 0;

  constructor(trail: Trail, nogoods: Nogoods, activity: Activity, tuning: LearnerTuning, budget: Budget) {
    const ints = (length: number): Int32Array => allocate(budget, Int32Array, length);
    this.trail = trail;
    this.nogoods = nogoods;
    this.activity = activity;
    this.proofDepth = tuning.proofDepth;
    const entries = trail.literal.length;
    this.nogood = ints(entries);
    this.needed = ints(entries);
    this.proved = ints(entries);
    this.unproved = ints(entries);
    this.touched = ints(entries);
    this.levelSeenAt = ints(entries);
    this.strongestEntry = ints(trail.bound.length);
  }

  /** Analyses the trail's recorded conflict, which must involve the newest level. */
  run(): void {
    const { trail, needed } = this;
    this.conflicts++;
    this.size = 1;
    this.unresolved = 0;
    this.need(not(trail.failedLiteral));
    this.needReason(trail.failedReason, trail.failedSecondReason, 0);
    let entry = trail.size;
    for (;;) {
      do entry--;
      while (needed[entry] === 0);
      if (--this.unresolved === 0) break;
      this.needReason(trail.reason[entry], trail.secondReason[entry], trail.literal[entry] - needed[entry]);
    }
    this.nogood[0] = entry;
    for (let at = 0; at < this.touchedCount; at++) this.activity.bump(needed[this.touched[at]]);
    this.activity.decay();
    this.dropImplied();
    this.dropWeakerBounds();
    this.countLevels();
    for (let at = 0; at < this.size; at++) this.nogood[at] = needed[this.nogood[at]];
    for (let at = 0; at < this.touchedCount; at++) {
      const touched = this.touched[at];
      needed[touched] = this.proved[touched] = this.unproved[touched] = 0;
      this.strongestEntry[sideOf(trail.literal[touched])] = 0;
    }
    this.touchedCount = 0;
  }

  /** `surplus` is how much further the entry moved its bound than is needed. */
  private needReason(reason: number, secondReason: number, surplus: number): void {
    if (secondReason === BY_NOGOOD) {
      const { store } = this.nogoods;
      this.nogoods.markUsed(reason, this.conflicts);
      for (let at = reason + HEADER + 1, end = reason + HEADER + store[reason + SIZE]; at < end; at++) {
        this.need(store[at]);
      }
    } else if (secondReason === BY_PUSH) {
      this.need(reason - surplus);
    } else {
      this.need(reason);
      this.need(secondReason);
    }
  }

  /** Until the analysis ends, `nogood` holds entries and not literals. */
  private need(literal: number): void {
    const { trail, needed } = this;
    const entry = trail.entryOf(literal);
    const level = trail.level[entry];
    this.visits++;
    if (level === 0 || needed[entry] >= literal) return;
    if (needed[entry] === 0) {
      this.touched[this.touchedCount++] = entry;
      if (level === trail.depth) this.unresolved++;
      else this.nogood[this.size++] = entry;
    }
    needed[entry] = literal;
  }

  private dropImplied(): void {
    const { trail, nogood, needed } = this;
    this.noteStrongest();
    for (let at = 0; at < this.size; at++) this.levelSeenAt[trail.level[nogood[at]]] = this.conflicts;
    let kept = 1;
    for (let at = 1; at < this.size; at++) {
      const entry = nogood[at];
      if (!this.reasonFollows(entry, needed[entry], this.proofDepth)) nogood[kept++] = entry;
    }
    this.size = kept;
  }

  /** This comes second, since a weaker bound may be just what allowed a stronger one to be dropped. */
  private dropWeakerBounds(): void {
    const { nogood, needed } = this;
    this.noteStrongest();
    let kept = 1;
    for (let at = 1; at < this.size; at++) {
      if (this.strongestEntry[sideOf(needed[nogood[at]])] === nogood[at]) nogood[kept++] = nogood[at];
    }
    this.size = kept;
  }

  private noteStrongest(): void {
    const { nogood, needed, strongestEntry } = this;
    for (let at = 0; at < this.size; at++) strongestEntry[sideOf(needed[nogood[at]])] = 0;
    for (let at = 0; at < this.size; at++) {
      const side = sideOf(needed[nogood[at]]);
      strongestEntry[side] = Math.max(strongestEntry[side], nogood[at]);
    }
  }

  private countLevels(): void {
    const { levelSeenAt } = this;
    this.glue = 0;
    for (let at = 0; at < this.size; at++) {
      const level = this.trail.level[this.nogood[at]];
      if (levelSeenAt[level] === this.conflicts) this.glue++;
      levelSeenAt[level] = 0;
    }
  }

  /** Whether the reason for one of an entry's literals follows from the nogood's older entries. */
  private reasonFollows(entry: number, literal: number, reach: number): boolean {
    const { trail } = this;
    const reason = trail.reason[entry];
    const secondReason = trail.secondReason[entry];
    if (secondReason === BY_DECISION || reach === 0) return false;
    if (secondReason === BY_PUSH) return this.follows(reason - (trail.literal[entry] - literal), entry, reach);
    if (secondReason !== BY_NOGOOD)
      return this.follows(reason, entry, reach) && this.follows(secondReason, entry, reach);
    const { store } = this.nogoods;
    for (let at = reason + HEADER + 1, end = reason + HEADER + store[reason + SIZE]; at < end; at++) {
      if (!this.follows(store[at], entry, reach)) return false;
    }
    return true;
  }

  /** Only entries older than `dependent` may be used, or two literals could each be dropped for the other. */
  private follows(literal: number, dependent: number, reach: number): boolean {
    const { trail, proved, unproved } = this;
    const entry = trail.entryOf(literal);
    const level = trail.level[entry];
    this.visits++;
    if (level === 0 || this.needed[entry] >= literal || proved[entry] >= literal) return true;
    const strongest = this.strongestEntry[sideOf(literal)];
    if (strongest > entry && strongest < dependent) return true;
    if (this.levelSeenAt[level] !== this.conflicts || (unproved[entry] !== 0 && unproved[entry] <= literal))
      return false;
    const isProved = this.reasonFollows(entry, literal, reach - 1);
    if ((this.needed[entry] | proved[entry] | unproved[entry]) === 0) this.touched[this.touchedCount++] = entry;
    if (isProved) proved[entry] = literal;
    else unproved[entry] = literal;
    return isProved;
  }
}
