import { allocate } from "../../core/arrays.js";
import type { Budget } from "../../core/budget.js";
import { type Assembly, NO_PIECE } from "../assembly.js";
import { stridesOf } from "../space.js";

/** The room of a piece that nothing will ever stop. */
export const ENDLESS = 2 ** 30 - 1;

/** The pieces as stretches of cells along one axis, from which follows how far one can slide against another. */
export class Runs {
  /** What `measure` found: the room in the positive direction. */
  ahead = 0;
  behind = 0;
  /** By piece: its extent along the axis, from `low` up to but not including `high`. */
  readonly low: number[];
  readonly high: number[];
  readonly cellCounts: number[];
  /** By piece, and one more: its first run. A piece's runs are sorted by `starts`. */
  private readonly firstRun: number[];
  /** Where each run starts, counting the cells of the box line by line. */
  private readonly starts: Int32Array;
  private readonly lengths: Int32Array;
  private readonly lineLength: number;
  private readonly linesPerSheet: number;
  private readonly sheetCount: number;
  private readonly budget: Budget;

  constructor(assembly: Assembly, axis: number, budget: Budget) {
    const { size, names } = assembly;
    this.budget = budget;
    this.lineLength = size[axis];
    this.linesPerSheet = size[(axis + 1) % 3];
    this.sheetCount = size[(axis + 2) % 3];
    this.low = names.map(() => ENDLESS);
    this.high = names.map(() => 0);
    this.cellCounts = names.map(() => 0);
    const runCounts = names.map(() => 0);
    this.forEachRun(assembly, axis, (piece, _lineStart, from, to) => {
      runCounts[piece]++;
      this.low[piece] = Math.min(this.low[piece], from);
      this.high[piece] = Math.max(this.high[piece], to);
      this.cellCounts[piece] += to - from;
    });
    this.firstRun = [0];
    for (let piece = 0; piece < names.length; piece++) this.firstRun.push(this.firstRun[piece] + runCounts[piece]);
    this.starts = allocate(budget, Int32Array, this.firstRun[names.length]);
    this.lengths = allocate(budget, Int32Array, this.starts.length);
    const nextRun = this.firstRun.slice();
    this.forEachRun(assembly, axis, (piece, lineStart, from, to) => {
      this.starts[nextRun[piece]] = lineStart + from;
      this.lengths[nextRun[piece]++] = to - from;
    });
  }

  /**
   * Sets `ahead` and `behind` for a piece that is displaced against another, which it must not overlap. The
   * displacement is given along this axis and then along the two that follow it.
   */
  measure(piece: number, other: number, along: number, lineShift: number, sheetShift: number): void {
    const { firstRun, starts, lengths, lineLength, linesPerSheet, sheetCount } = this;
    const begin = firstRun[other];
    const end = firstRun[other + 1];
    if (firstRun[piece + 1] - firstRun[piece] > end - begin) {
      this.measure(other, piece, 0 - along, 0 - lineShift, 0 - sheetShift);
      const { ahead } = this;
      this.ahead = this.behind;
      this.behind = ahead;
      return;
    }
    let ahead = ENDLESS;
    let behind = ENDLESS;
    let next = begin;
    let run = firstRun[piece];
    for (; run < firstRun[piece + 1] && ahead + behind > 0; run++) {
      const ownLine = (starts[run] / lineLength) | 0;
      const ownSheet = (ownLine / linesPerSheet) | 0;
      const line = ownLine - ownSheet * linesPerSheet + lineShift;
      const sheet = ownSheet + sheetShift;
      if (line < 0 || line >= linesPerSheet || sheet < 0 || sheet >= sheetCount) continue;
      const lineStart = (sheet * linesPerSheet + line) * lineLength;
      const from = starts[run] - ownLine * lineLength + along;
      next = firstAtLeast(starts, lineStart + Math.min(Math.max(from, 0), lineLength), next, end);
      if (next < end && starts[next] < lineStart + lineLength) {
        ahead = Math.min(ahead, starts[next] - lineStart - from - lengths[run]);
      }
      if (next > begin && starts[next - 1] >= lineStart) {
        behind = Math.min(behind, lineStart + from - starts[next - 1] - lengths[next - 1]);
      }
    }
    this.ahead = ahead;
    this.behind = behind;
    this.budget.spend(1 + run - firstRun[piece]);
  }

  private forEachRun(
    { size, cells }: Assembly,
    axis: number,
    visit: (piece: number, lineStart: number, from: number, to: number) => void,
  ): void {
    const { lineLength, linesPerSheet, sheetCount } = this;
    const strides = stridesOf(size);
    const stride = strides[axis];
    for (let sheet = 0; sheet < sheetCount; sheet++) {
      for (let line = 0; line < linesPerSheet; line++) {
        const first = sheet * strides[(axis + 2) % 3] + line * strides[(axis + 1) % 3];
        for (let from = 0, to = 1; from < lineLength; from = to++) {
          const piece = cells[first + from * stride];
          while (to < lineLength && cells[first + to * stride] === piece) to++;
          if (piece !== NO_PIECE) visit(piece, (sheet * linesPerSheet + line) * lineLength, from, to);
        }
        this.budget.spend(lineLength);
      }
    }
  }
}

/** Looks ahead in doubling strides, since the place is usually near `from`. */
function firstAtLeast(sorted: Int32Array, value: number, from: number, end: number): number {
  let low = from;
  let high = from;
  for (let stride = 1; high < end && sorted[high] < value; stride *= 2) {
    low = high + 1;
    high = Math.min(high + stride, end);
  }
  while (low < high) {
    const middle = (low + high) >> 1;
    if (sorted[middle] < value) low = middle + 1;
    else high = middle;
  }
  return low;
}
