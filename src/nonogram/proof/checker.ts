// Checks that clauses follow from earlier ones by reverse unit propagation: assume that all of a clause's literals are
// false, and set whatever a clause with one literal left demands, until some clause has none. It knows nothing of
// puzzles, and shares no code with the solver.
import type { Budget } from "../../core/budget.js";

// A clause is a place in `store`. Its first two literals are watched, and for each it links to the next clause that
// watches the same one. A deleted clause has size 0.
const SIZE = 2;
const LITERALS = 3;
const NO_CLAUSE = 0;
const BYTES_PER_VARIABLE = 14;

export class Checker {
  /** True once the clauses contradict each other. */
  isRefuted = false;
  private readonly budget: Budget;
  /** Added to a literal, gives its place in the next two arrays. */
  private readonly middle: number;
  private readonly isTrue: Uint8Array;
  private readonly firstWatcher: Int32Array;
  /** The true literals, in the order in which they were set. */
  private readonly trail: Int32Array;
  private trailSize = 0;
  private store = new Int32Array(0);
  private stored = 1;

  constructor(variables: number, budget: Budget) {
    budget.reserve(BYTES_PER_VARIABLE * variables, "The check");
    this.budget = budget;
    this.middle = variables;
    this.isTrue = new Uint8Array(2 * variables + 1);
    this.firstWatcher = new Int32Array(2 * variables + 1);
    this.trail = new Int32Array(variables);
  }

  follows(clause: readonly number[]): boolean {
    if (this.isRefuted) return true;
    const facts = this.trailSize;
    const isConflict = !clause.every((literal) => this.set(-literal)) || !this.propagate(facts);
    while (this.trailSize > facts) this.isTrue[this.middle + this.trail[--this.trailSize]] = 0;
    return isConflict;
  }

  /** Takes a clause for true, and returns what `remove` needs. */
  add(clause: readonly number[]): number {
    if (clause.some((literal) => this.isTrue[this.middle + literal])) return NO_CLAUSE;
    const open = [...new Set(clause)].filter((literal) => !this.isTrue[this.middle - literal]);
    const facts = this.trailSize;
    if (open.length < 2) {
      this.isRefuted ||= open.length === 0 || !this.set(open[0]) || !this.propagate(facts);
      return NO_CLAUSE;
    }
    const place = this.allot(LITERALS + open.length);
    this.store[place + SIZE] = open.length;
    this.store.set(open, place + LITERALS);
    this.watch(place, 0);
    this.watch(place, 1);
    return place;
  }

  remove(place: number): void {
    if (place !== NO_CLAUSE) this.store[place + SIZE] = 0;
  }

  /** Returns false if the literal is false. */
  private set(literal: number): boolean {
    if (this.isTrue[this.middle - literal]) return false;
    if (!this.isTrue[this.middle + literal]) this.trail[this.trailSize++] = literal;
    this.isTrue[this.middle + literal] = 1;
    return true;
  }

  /** Follows up the trail from a place in it. Returns false at a conflict. */
  private propagate(from: number): boolean {
    for (let next = from; next < this.trailSize; next++) if (!this.visitWatchers(-this.trail[next])) return false;
    return true;
  }

  /** Takes the list of a false literal apart, and gives each clause on it a literal to watch again. */
  private visitWatchers(falsified: number): boolean {
    const { store, isTrue, middle } = this;
    let isConsistent = true;
    let work = 1;
    let next = this.firstWatcher[middle + falsified];
    this.firstWatcher[middle + falsified] = NO_CLAUSE;
    for (let clause = next; clause !== NO_CLAUSE; clause = next, work++) {
      const [first, end] = [clause + LITERALS, clause + LITERALS + store[clause + SIZE]];
      const slot = store[first] === falsified ? 0 : 1;
      const other = store[first + 1 - slot];
      next = store[clause + slot];
      if (end === first) continue;
      if (!isTrue[middle + other]) {
        let at = first + 2;
        while (at < end && isTrue[middle - store[at]]) at++;
        if (at < end) [store[first + slot], store[at]] = [store[at], falsified];
        else isConsistent &&= this.set(other);
      }
      this.watch(clause, slot);
    }
    this.budget.spend(work);
    return isConsistent;
  }

  private watch(clause: number, slot: number): void {
    const list = this.middle + this.store[clause + LITERALS + slot];
    this.store[clause + slot] = this.firstWatcher[list];
    this.firstWatcher[list] = clause;
  }

  private allot(length: number): number {
    const place = this.stored;
    this.stored += length;
    if (this.stored > this.store.length) {
      this.budget.reserve(4 * (2 * this.stored - this.store.length), "The check");
      const larger = new Int32Array(2 * this.stored);
      larger.set(this.store);
      this.store = larger;
    }
    return place;
  }
}
