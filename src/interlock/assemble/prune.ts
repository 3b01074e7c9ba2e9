// Drops placements that are in no assembly, before the search: those beside which some required cell could not be
// filled. In a burr this leaves little but the sticks that lie in their slots.
import { allocate } from "../../core/arrays.js";
import type { Budget } from "../../core/budget.js";
import type { Matrix } from "./matrix.js";

/** The work grows with the square of the placements, so with very many this settles for a part of it. */
const MOST_WORK = 20_000_000;
/** A further round is made only if the last dropped at least this share. */
const WORTHWHILE_SHARE = 0.05;

export function pruned(matrix: Matrix, all: readonly number[], budget: Budget): readonly number[] {
  const end = budget.work + MOST_WORK;
  for (let rows = all; ; ) {
    const kept = budget.borrow(() => pruneOnce(matrix, rows, end, budget));
    if (kept.length >= rows.length * (1 - WORTHWHILE_SHARE)) return kept;
    rows = kept;
  }
}

/** Here the matrix is turned on its side: each column has a bit set of the rows that cover it. */
function pruneOnce(matrix: Matrix, rows: readonly number[], end: number, budget: Budget): number[] {
  const { width, sets, required } = matrix;
  const length = Math.ceil(rows.length / 32);
  const columnsOf = (row: number): number[] => bitsIn(sets.subarray(row * width, (row + 1) * width));
  const covering = allocate(budget, Int32Array, 32 * width * length);
  for (const [at, row] of rows.entries()) {
    budget.spend(width);
    for (const column of columnsOf(row)) covering[column * length + (at >> 5)] |= 1 << at;
  }
  const needed = bitsIn(required);
  /** For each column, the word in which a row for it was last found, which is likely to have one again. */
  const hints = new Int32Array(32 * width);
  const dropped = new Int32Array(length);
  const excluded = new Int32Array(length);
  const canBeCovered = (column: number): boolean => {
    for (let tried = 0, word = hints[column]; tried < length; tried++, word = word + 1 < length ? word + 1 : 0) {
      if ((covering[column * length + word] & ~excluded[word]) === 0) continue;
      hints[column] = word;
      return true;
    }
    return false;
  };
  return rows.filter((row, at) => {
    if (budget.work > end) return true;
    const columns = columnsOf(row);
    budget.spend(1 + ((columns.length * length) >> 3) + needed.length);
    excluded.set(dropped);
    for (const column of columns) addSet(excluded, covering, column * length);
    excluded[at >> 5] &= ~(1 << at);
    if (needed.every(canBeCovered)) return true;
    dropped[at >> 5] |= 1 << at;
    return false;
  });
}

function addSet(union: Int32Array, sets: Int32Array, start: number): void {
  for (let word = 0; word < union.length; word++) union[word] |= sets[start + word];
}

function bitsIn(set: Int32Array): number[] {
  const bits: number[] = [];
  for (let word = 0; word < set.length; word++) {
    for (let rest = set[word]; rest !== 0; rest &= rest - 1) bits.push(32 * word + 31 - Math.clz32(rest & -rest));
  }
  return bits;
}
