// The learnt clauses. Each is stored as its negation, a "nogood": literals that cannot all hold. That is the form in
// which conflicts produce them and reasons consume them. Two literals of each are watched, as in Chaff, and nothing
// is looked at until one of those comes true.
import { allocate, enlarge } from "../core/arrays.js";
import type { Budget } from "../core/budget.js";
import { not, sideOf } from "./literal.js";
import { BY_NOGOOD, type Trail } from "./trail.js";
import type { LearnerTuning } from "./tuning.js";

// A nogood is the position in `store` of its header. Its first two literals are the watched ones.
export const SIZE = 0;
const GLUE = 1;
const LAST_USED = 2;
export const HEADER = 3;

// A list of watchers is a stretch of `watchers`, described by three numbers in `lists`.
const LIST_START = 0;
const LIST_END = 1;
const LIST_LIMIT = 2;
const LIST_FIELDS = 3;

const USEFUL_FOR_CONFLICTS = 10_000;

export class Nogoods {
  store: Int32Array;
  /** Watchers looked at, for the caller to count as work and reset. */
  visits = 0;
  private stored = 0;
  /** Pairs: a nogood, and a literal whose truth shows at a glance that the nogood cannot bite. */
  private watchers: Int32Array;
  private watchersUsed = 0;
  private readonly lists: Int32Array;
  private readonly trail: Trail;
  private readonly budget: Budget;

  constructor(trail: Trail, budget: Budget) {
    this.trail = trail;
    this.budget = budget;
    this.store = allocate(budget, Int32Array, 1024);
    this.watchers = allocate(budget, Int32Array, 1024);
    this.lists = allocate(budget, Int32Array, 2 * trail.cutCount * LIST_FIELDS);
  }

  /** Stores two or more literals. Glue is the number of levels that they span; with glue 0 they are kept for good. */
  add(literals: Int32Array, size: number, glue: number, now: number): number {
    const nogood = this.stored;
    this.stored += HEADER + size;
    if (this.stored > this.store.length) this.store = enlarge(this.budget, this.store, this.stored);
    const { store } = this;
    store[nogood + SIZE] = size;
    store[nogood + GLUE] = glue;
    store[nogood + LAST_USED] = now;
    for (let at = 0; at < size; at++) store[nogood + HEADER + at] = literals[at];
    this.watchFirstTwo(nogood);
    return nogood;
  }

  markUsed(nogood: number, now: number): void {
    this.store[nogood + LAST_USED] = now;
  }

  /** Follows up a bound that moved from `before` to `reached`. Returns false on a conflict. */
  propagate(before: number, reached: number): boolean {
    const { lists } = this;
    const shift = this.trail.slotShift[sideOf(reached)];
    for (let literal = reached; literal > before; literal--) {
      const list = (literal + shift) * LIST_FIELDS;
      if (lists[list + LIST_START] !== lists[list + LIST_END] && !this.visitWatchers(literal, list)) return false;
    }
    return true;
  }

  /** A nogood that implies something keeps the literal that it denies in first place. */
  private visitWatchers(literal: number, list: number): boolean {
    const { store, lists, trail } = this;
    const { bound } = trail;
    let { watchers } = this;
    const end = lists[list + LIST_END];
    let kept = lists[list + LIST_START];
    let next = kept;
    let isConsistent = true;
    this.visits += (end - next) >> 1;
    watcher: while (next < end) {
      const nogood = watchers[next++];
      let blocker = watchers[next++];
      if (bound[sideOf(blocker)] < blocker) {
        const first = nogood + HEADER;
        const other = store[first] ^ store[first + 1] ^ literal;
        blocker = not(other);
        if (bound[sideOf(blocker)] < blocker) {
          store[first] = other;
          for (let at = first + 2, last = first + store[nogood + SIZE]; at < last; at++) {
            const candidate = store[at];
            if (bound[sideOf(candidate)] >= candidate) continue;
            store[first + 1] = candidate;
            store[at] = literal;
            this.watch(candidate, nogood, blocker);
            watchers = this.watchers;
            continue watcher;
          }
          store[first + 1] = literal;
          isConsistent = trail.imply(blocker, nogood, BY_NOGOOD);
        }
      }
      watchers[kept++] = nogood;
      watchers[kept++] = blocker;
      if (!isConsistent) while (next < end) watchers[kept++] = watchers[next++];
    }
    lists[list + LIST_END] = kept;
    return isConsistent;
  }

  private watchFirstTwo(nogood: number): void {
    const first = this.store[nogood + HEADER];
    const second = this.store[nogood + HEADER + 1];
    this.watch(first, nogood, not(second));
    this.watch(second, nogood, not(first));
  }

  private watch(literal: number, nogood: number, blocker: number): void {
    const { lists } = this;
    const list = (literal + this.trail.slotShift[sideOf(literal)]) * LIST_FIELDS;
    if (lists[list + LIST_END] === lists[list + LIST_LIMIT]) this.moveToLargerStretch(list);
    const end = lists[list + LIST_END];
    this.watchers[end] = nogood;
    this.watchers[end + 1] = blocker;
    lists[list + LIST_END] = end + 2;
  }

  private moveToLargerStretch(list: number): void {
    const { lists } = this;
    const from = lists[list + LIST_START];
    const length = lists[list + LIST_END] - from;
    const start = this.watchersUsed;
    this.watchersUsed += 2 * length + 8;
    if (this.watchersUsed > this.watchers.length)
      this.watchers = enlarge(this.budget, this.watchers, this.watchersUsed);
    const { watchers } = this;
    for (let at = 0; at < length; at++) watchers[start + at] = watchers[from + at];
    lists[list + LIST_START] = start;
    lists[list + LIST_END] = start + length;
    lists[list + LIST_LIMIT] = this.watchersUsed;
  }

  /**
   * Drops the longest unused of the nogoods with high glue (Audemard and Simon's measure of worth), and whatever the
   * facts proved since have made pointless. Assumes no decisions, and that propagation has run to its end.
   */
  forgetStale(now: number, { lastingGlue, usefulGlue, shareForgotten }: LearnerTuning): void {
    const { store, trail } = this;
    const isExpendable = (nogood: number): boolean =>
      store[nogood + GLUE] > (now - store[nogood + LAST_USED] < USEFUL_FOR_CONFLICTS ? usefulGlue : lastingGlue);
    const lastUses: number[] = [];
    for (let nogood = 0; nogood < this.stored; nogood += HEADER + store[nogood + SIZE]) {
      if (isExpendable(nogood)) lastUses.push(store[nogood + LAST_USED]);
    }
    const staleBefore = Int32Array.from(lastUses).sort()[Math.floor(shareForgotten * lastUses.length)] ?? 0;

    this.lists.fill(0);
    this.watchersUsed = 0;
    this.visits += this.stored;
    let written = 0;
    for (let nogood = 0, end = 0; nogood < this.stored; nogood = end) {
      end = nogood + HEADER + store[nogood + SIZE];
      if (isExpendable(nogood) && store[nogood + LAST_USED] < staleBefore) continue;
      store[written + GLUE] = store[nogood + GLUE];
      store[written + LAST_USED] = store[nogood + LAST_USED];
      let size = 0;
      let at = nogood + HEADER;
      for (; at < end && !trail.isFalse(store[at]); at++) {
        if (!trail.isTrue(store[at])) store[written + HEADER + size++] = store[at];
      }
      if (at < end) continue;
      store[written + SIZE] = size;
      this.watchFirstTwo(written);
      written += HEADER + size;
    }
    this.stored = written;
  }
}
