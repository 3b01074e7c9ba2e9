// Counts the ways to fill a set of stretches, by deciding a cell and counting what is left for each of its colours. What
// is left falls into parts that share no cell, whose counts multiply. The same part recurs under other decisions, and
// also elsewhere in the grid, so each count is kept. This is model counting with component caching.
import type { Budget } from "../../core/budget.js";
import { type Diagrams, type Stretch, UNSET } from "./diagrams.js";

/** Stretches that are linked through their cells. Each cell is in two of them. */
export type Part = readonly Stretch[];

/** Decisions are calls, and a thread's stack holds only so many. */
const MOST_DECISIONS = 1500;
const BYTES_PER_COUNT = 120;
/** While a part is being counted, it is held along with its key. */
const BYTES_HELD_PER_CHARACTER = 6;
const MOST_BYTES_HELD = 2 ** 28;
const MOST_BYTES_KEPT = 2 ** 28;
const WORK_PER_CELL = 6;

export class PartCounter {
  private readonly diagrams: Diagrams;
  private readonly colorCount: number;
  private readonly budget: Budget;
  private readonly counts = new Map<string, bigint>();
  private bytesKept = 0;
  // By cell, as scratch space.
  private readonly colors: Uint8Array;
  private readonly owner: Int32Array;

  constructor(diagrams: Diagrams, colorCount: number, cellCount: number, budget: Budget) {
    this.diagrams = diagrams;
    this.colorCount = colorCount;
    this.budget = budget;
    this.colors = new Uint8Array(cellCount);
    this.owner = new Int32Array(cellCount);
  }

  /** The parts that are left once all that single stretches force is set, or null if that leaves no way. */
  partsOf(stretches: Part, decision?: readonly [cell: number, color: number]): Part[] | null {
    const { colors } = this;
    for (const { cells } of stretches) for (const cell of cells) colors[cell] = UNSET;
    if (decision) colors[decision[0]] = decision[1];
    let rest = stretches;
    // Stretches that come straight from their lines have yet to be taken apart.
    for (let isFresh = !decision, isChanged = true; isChanged; isFresh = false) {
      const next: Stretch[] = [];
      isChanged = false;
      for (const stretch of rest) {
        const { node, cells } = stretch;
        this.budget.spend(1 + (cells.length >> 2));
        if (!isFresh && cells.every((cell) => colors[cell] === UNSET)) {
          next.push(stretch);
          continue;
        }
        const outcome = this.diagrams.outcomeOf(
          node,
          cells.map((cell) => colors[cell]),
        );
        if (!outcome) return null;
        for (const [layer, color] of outcome.forced) colors[cells[layer]] = color;
        for (const piece of outcome.stretches) next.push({ ...piece, cells: piece.cells.map((layer) => cells[layer]) });
        isChanged ||= outcome.forced.length > 0;
      }
      rest = next;
    }
    return this.linked(rest);
  }

  /** Undefined if it would take more decisions in a row than the stack allows, or the memory for their parts. */
  count(part: Part, depth = 0): bigint | undefined {
    const key = this.keyOf(part);
    let total = this.counts.get(key);
    if (total !== undefined || depth === MOST_DECISIONS) return total;
    const bytesHeld = BYTES_HELD_PER_CHARACTER * key.length;
    // Each part that waits for this one is larger.
    if (depth * bytesHeld > MOST_BYTES_HELD) return undefined;
    total = 0n;
    this.budget.reserve(bytesHeld);
    // In reading order, many ways to fill the rows above leave the same below. Cleverer orders gained little.
    const [cell] = part[0].cells;
    for (let color = this.colorCount - 1; color >= 0; color--) {
      const parts = this.partsOf(part, [cell, color]);
      let product = parts ? 1n : 0n;
      for (const smaller of parts ?? []) {
        const factor = product === 0n ? 0n : this.count(smaller, depth + 1);
        if (factor === undefined) return undefined;
        product *= factor;
      }
      total += product;
    }
    this.budget.release(bytesHeld);
    this.keep(key, total);
    return total;
  }

  private keep(key: string, count: bigint): void {
    if (this.bytesKept > MOST_BYTES_KEPT) {
      this.counts.clear();
      this.budget.release(this.bytesKept);
      this.bytesKept = 0;
    }
    this.budget.reserve(BYTES_PER_COUNT + key.length);
    this.bytesKept += BYTES_PER_COUNT + key.length;
    this.counts.set(key, count);
  }

  /** Cells are numbered as they are met, so that parts of the same build have the same key. */
  private keyOf(part: Part): string {
    const numbers = this.owner;
    for (const { cells } of part) for (const cell of cells) numbers[cell] = -1;
    const key: number[] = [];
    let met = 0;
    for (const { node, cells } of part) {
      key.push(-node);
      for (const cell of cells) {
        if (numbers[cell] < 0) numbers[cell] = met++;
        else key.push(numbers[cell]);
      }
    }
    this.budget.spend(WORK_PER_CELL * met);
    return key.join();
  }

  /** Smallest first, since a part with no way spares counting the others. Stretches keep their order. */
  private linked(stretches: Part): Part[] {
    const { owner } = this;
    const leaders = [...stretches.keys()];
    const leaderOf = (member: number): number => {
      let at = member;
      while (leaders[at] !== at) at = leaders[at] = leaders[leaders[at]];
      return at;
    };
    for (const { cells } of stretches) for (const cell of cells) owner[cell] = -1;
    stretches.forEach(({ cells }, index) => {
      for (const cell of cells) {
        if (owner[cell] < 0) owner[cell] = index;
        else leaders[leaderOf(index)] = leaderOf(owner[cell]);
      }
    });
    const parts: Stretch[][] = [];
    stretches.forEach((stretch, index) => {
      parts[leaderOf(index)] ??= [];
      parts[leaderOf(index)].push(stretch);
    });
    return parts.filter(Boolean).sort((one, other) => one.length - other.length);
  }
}
