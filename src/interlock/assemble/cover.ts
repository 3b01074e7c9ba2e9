// Lists the sets of placements that fill the target: an exact cover, by Knuth's Algorithm X. Each step branches on the
// cell or piece with the fewest placements left. Where dancing links would unlink a placement cell by cell, a step
// here filters one flat list by bit sets, and counts 32 columns at once in binary counters, a word for each digit.
import { allocate, enlarge } from "../../core/arrays.js";
import type { Budget } from "../../core/budget.js";
import { Matrix } from "./matrix.js";
import { supplyVolume } from "./obstacles.js";
import type { Parts, Placements } from "./placements.js";
import { pruned } from "./prune.js";

/**
 * The search is cut into numbered branches, the same on every thread. This gives the number of the next that nobody
 * has taken.
 */
export type Claim = () => number;

/** Told the placements of an assembly, in a list that is reused, and its branch. Returns true to end the search. */
export type Visit = (chosen: readonly number[], branch: number) => boolean;

/** A branch is a part of the tree that has at most this share, if each step divides its share equally. */
const BRANCH_SHARE = 2 ** -12;
/** The share given within a branch, where nothing is divided further. */
const CLAIMED = 0;

export class Cover {
  private readonly matrix: Matrix;
  private readonly kindOf: Int32Array;
  private readonly volumes: Int32Array;
  /** For each kind, how many more copies must be placed (0 or less if none), and how many may be. */
  private readonly owed: Float64Array;
  private readonly left: Float64Array;
  private readonly maxHoles: number;
  private readonly rowCount: number;
  /** The placements that are still possible, a list for each step in turn. */
  private rows: Int32Array;
  private readonly covered: Int32Array;
  private readonly chosen: number[] = [];
  /** The target's cells that are not covered, and those of the pieces that still must be placed. */
  private freeVolume: number;
  private owedVolume: number;
  /** How many more optional cells may be covered, if the pieces are to suffice for the others. */
  private spareVolume: number;

  /** The counts of 32 columns: bit c of word d is the binary digit d of column c's count. */
  private readonly digits = new Int32Array(32);
  private readonly kindCounts: Int32Array;
  private readonly reachable: Int32Array;

  private readonly budget: Budget;
  private claim: Claim = () => 0;
  private visit: Visit = () => true;
  private branch = -1;
  private claimed = -1;

  constructor(parts: Parts, placements: Placements, useful: readonly number[], budget: Budget) {
    const { target, kinds } = parts;
    this.budget = budget;
    const rows = budget.borrow(() => pruned(new Matrix(target, placements, useful, budget), useful, budget));
    this.matrix = new Matrix(target, placements, rows, budget);
    this.kindOf = Int32Array.from(placements.list, ({ kind }) => kind);
    this.volumes = Int32Array.from(kinds, ({ shape }) => shape.cells.length);
    this.owed = Float64Array.from(kinds, ({ min }) => min);
    this.left = Float64Array.from(kinds, ({ max }) => max);
    this.maxHoles = parts.maxHoles;
    this.rowCount = rows.length;
    this.rows = allocate(budget, Int32Array, rows.length);
    this.rows.set(rows);
    this.covered = new Int32Array(this.matrix.width);
    this.freeVolume = target.cells.length;
    this.owedVolume = supplyVolume(parts, "min");
    const requiredCells = target.cells.filter(({ isOptional }) => !isOptional).length;
    this.spareVolume = Math.min(supplyVolume(parts, "max") - requiredCells, target.cells.length);
    this.kindCounts = new Int32Array(kinds.length);
    this.reachable = new Int32Array(this.matrix.width);
  }

  /** Visits each assembly of the branches that it claims. Returns true if a visit ended the search. Runs only once. */
  search(claim: Claim, visit: Visit): boolean {
    this.claim = claim;
    this.visit = visit;
    this.budget.settled = 0;
    return this.extend(0, this.rowCount, 1);
  }

  /** Goes on from the chosen placements, with those from `start` to `end` in `rows`. */
  private extend(start: number, end: number, share: number): boolean {
    const tries = this.moveTriesToFront(start, end);
    const isFull = tries === undefined;
    // What is complete may still take more pieces, in its optional cells.
    const branches = tries ?? end - start;
    const part = share / Math.max(branches, 1);
    if (isFull && this.freeVolume <= this.maxHoles && (share === CLAIMED || this.claimsNext())) {
      if (this.visit(this.chosen, this.branch)) return true;
    }
    if (branches === 0) this.settle(share);
    const isBorder = share !== CLAIMED && part <= BRANCH_SHARE;
    for (let at = start; at < start + branches; at++) {
      if (!isBorder || this.claimsNext()) {
        const row = this.rows[at];
        this.place(row, 1);
        // To leave out the earlier tries keeps copies from changing places.
        const isOver = this.extend(end, this.copyCompatible(row, at + 1, end), isBorder ? CLAIMED : part);
        this.place(row, -1);
        if (isOver) return true;
      }
      if (isBorder) this.settle(part);
    }
    return false;
  }

  private claimsNext(): boolean {
    if (++this.branch > this.claimed) this.claimed = this.claim();
    return this.branch === this.claimed;
  }

  private settle(share: number): void {
    if (share !== CLAIMED) this.budget.settled = Math.min((this.budget.settled as number) + share, 1);
  }

  /** Adds one copy, or with -1 takes it back. */
  private place(row: number, copies: 1 | -1): void {
    const { width, sets, optionalCells } = this.matrix;
    const kind = this.kindOf[row];
    for (let word = 0; word < width; word++) this.covered[word] ^= sets[row * width + word];
    if (this.owed[kind] > (copies > 0 ? 0 : -1)) this.owedVolume -= copies * this.volumes[kind];
    this.owed[kind] -= copies;
    this.left[kind] -= copies;
    this.freeVolume -= copies * this.volumes[kind];
    this.spareVolume -= copies * optionalCells[row];
    if (copies > 0) this.chosen.push(row);
    else this.chosen.pop();
  }

  /** Writes those of the rows that can go with one just placed after `end`, and returns their own end. */
  private copyCompatible(placed: number, start: number, end: number): number {
    if (2 * end - start > this.rows.length) this.rows = enlarge(this.budget, this.rows, 2 * end - start);
    const { rows, kindOf, spareVolume } = this;
    const { width, sets, optionalCells } = this.matrix;
    const usedUp = this.left[kindOf[placed]] === 0 ? kindOf[placed] : -1;
    let first = 0;
    let last = width - 1;
    while (sets[placed * width + first] === 0) first++;
    while (sets[placed * width + last] === 0) last--;
    let next = end;
    for (let at = start; at < end; at++) {
      const row = rows[at];
      let overlap = 0;
      for (let word = first; word <= last; word++) overlap |= sets[row * width + word] & sets[placed * width + word];
      if (overlap === 0 && kindOf[row] !== usedUp && optionalCells[row] <= spareVolume) rows[next++] = row;
    }
    this.budget.spend(1 + (((end - start) * (last - first + 1) + (next - end + 4) * width + this.owed.length) >> 2));
    return next;
  }

  /**
   * Finds the cell or piece that is needed and has the fewest placements, and moves those to the front. Returns how
   * many they are, which is 0 at a dead end, or undefined if nothing is needed.
   */
  private moveTriesToFront(start: number, end: number): number | undefined {
    const { rows, digits, kindOf, kindCounts, covered, reachable, owed } = this;
    const { width, sets, required, optional } = this.matrix;
    if (start === end)
      return this.owedVolume > 0 || required.some((bits, word) => bits & ~covered[word]) ? 0 : undefined;
    const mayStayEmpty = Math.min(this.maxHoles, this.freeVolume - this.owedVolume) - this.holesBeside(start, end);
    if (mayStayEmpty < 0) return 0;

    let fewest = Infinity;
    let bestKind = -1;
    for (let kind = 0; kind < owed.length; kind++) kindCounts[kind] = 0;
    for (let at = start; at < end; at++) kindCounts[kindOf[rows[at]]]++;
    for (let kind = 0; kind < owed.length; kind++) {
      if (owed[kind] <= 0) continue;
      if (kindCounts[kind] < owed[kind]) return 0;
      if (kindCounts[kind] >= fewest) continue;
      fewest = kindCounts[kind];
      bestKind = kind;
    }

    let bestWord = -1;
    let bestBit = 0;
    const digitCount = 32 - Math.clz32(end - start);
    for (let word = 0; word < width && fewest > 1; word++) {
      let needed = (required[word] | (mayStayEmpty === 0 ? optional[word] & reachable[word] : 0)) & ~covered[word];
      if (needed === 0) continue;
      for (let digit = 0; digit < digitCount; digit++) digits[digit] = 0;
      for (let at = start; at < end; at++) {
        for (let digit = 0, carry = sets[rows[at] * width + word] & needed; carry !== 0; digit++) {
          const before = digits[digit];
          digits[digit] = before ^ carry;
          carry &= before;
        }
      }
      let count = 0;
      for (let digit = digitCount - 1; digit >= 0; digit--) {
        if ((needed & ~digits[digit]) === 0) count |= 1 << digit;
        else needed &= ~digits[digit];
      }
      if (count >= fewest) continue;
      fewest = count;
      bestWord = word;
      bestBit = needed & -needed;
    }
    if (fewest === Infinity) return undefined;

    for (let at = start, front = start; front < start + fewest; at++) {
      const row = rows[at];
      if (bestWord < 0 ? kindOf[row] !== bestKind : (sets[row * width + bestWord] & bestBit) === 0) continue;
      rows[at] = rows[front];
      rows[front++] = row;
    }
    return fewest;
  }

  /** Fills `reachable`, and counts the free cells that none of the rows covers: Infinity if one is required. */
  private holesBeside(start: number, end: number): number {
    const { rows, covered, reachable } = this;
    const { width, sets, required, optional, weights } = this.matrix;
    let holes = 0;
    for (let word = 0; word < width; word++) {
      let reached = covered[word];
      for (let at = start; at < end; at++) reached |= sets[rows[at] * width + word];
      if ((required[word] & ~reached) !== 0) return Infinity;
      reachable[word] = reached;
      for (let lost = optional[word] & ~reached; lost !== 0; lost &= lost - 1) {
        holes += weights[32 * word + 31 - Math.clz32(lost & -lost)];
      }
    }
    return holes;
  }
}
