import { allocate, enlarge } from "../../core/arrays.js";
import { type Budget, outOfMemory } from "../../core/budget.js";

const FIRST_ROWS = 8;
/** Past this, doubling would leave the range of 32-bit indices. */
const MOST_NUMBERS = 2 ** 30;

/** A hash table of rows of integers, each a key and some spare columns. Rows are numbered as they are added. */
export class TupleTable {
  /** Replaced as the table grows. */
  rows: Int32Array;
  count = 0;
  readonly stride: number;
  private readonly keyLength: number;
  /** How many of the slots are in use. A table that is cleared keeps its memory, but starts small again. */
  private slotCount = 2 * FIRST_ROWS;
  private readonly budget: Budget;
  /** A row's number plus 1, or 0. At most half are taken. */
  private slots: Int32Array;

  constructor(budget: Budget, keyLength: number, spareColumns: number) {
    this.budget = budget;
    this.keyLength = keyLength;
    this.stride = keyLength + spareColumns;
    this.rows = allocate(budget, Int32Array, FIRST_ROWS * this.stride);
    this.slots = allocate(budget, Int32Array, 2 * FIRST_ROWS);
  }

  /** The row that has this key. It is added if there is none, which shows in `count`. */
  intern(key: Int32Array): number {
    if (2 * this.count === this.slotCount) this.grow();
    const { rows, slots, stride, keyLength } = this;
    const mask = this.slotCount - 1;
    let slot = hashOf(key, 0, keyLength) & mask;
    for (; slots[slot] !== 0; slot = (slot + 1) & mask) {
      const start = (slots[slot] - 1) * stride;
      let at = 0;
      while (at < keyLength && rows[start + at] === key[at]) at++;
      if (at === keyLength) return slots[slot] - 1;
    }
    const start = this.count * stride;
    for (let at = 0; at < keyLength; at++) rows[start + at] = key[at];
    slots[slot] = ++this.count;
    return this.count - 1;
  }

  clear(): void {
    this.count = 0;
    this.slotCount = 2 * FIRST_ROWS;
    this.slots.fill(0, 0, this.slotCount);
  }

  release(): void {
    this.budget.release(this.rows.byteLength + this.slots.byteLength);
  }

  private grow(): void {
    const { budget, stride, keyLength } = this;
    if (this.slotCount === this.slots.length) {
      if (this.rows.length >= MOST_NUMBERS) throw outOfMemory("The search has more positions than one table can hold.");
      this.rows = enlarge(budget, this.rows, 2 * this.rows.length);
      this.slots = enlarge(budget, this.slots, 2 * this.slots.length);
    }
    this.slotCount *= 2;
    const slots = this.slots.fill(0, 0, this.slotCount);
    const mask = this.slotCount - 1;
    for (let row = 0; row < this.count; row++) {
      let slot = hashOf(this.rows, row * stride, keyLength) & mask;
      while (slots[slot] !== 0) slot = (slot + 1) & mask;
      slots[slot] = row + 1;
      budget.spend(1 + (keyLength >> 2));
    }
  }
}

function hashOf(numbers: Int32Array, start: number, length: number): number {
  let hash = 0;
  for (let at = start; at < start + length; at++) hash = Math.imul((hash + numbers[at]) | 0, 0x9e3779b1);
  // The high bits are the well-mixed ones.
  hash = Math.imul(hash ^ (hash >>> 16), 0x85ebca6b);
  return hash ^ (hash >>> 15);
}
