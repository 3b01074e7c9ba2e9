// Looks for another solution with all cells outside a window as they are in the last one. That finds one where the whole
// grid is too hard to search. The window grows while that is easy, and shrinks while it is not.
import type { Random } from "../../core/random.js";
import { variableOf } from "../../sat/literal.js";
import { lineLength } from "./lines.js";
import type { Search } from "./search.js";

/** In conflicts. */
const PATIENCE = 40;
/** Factors on a window's side. */
const [WIDENING, NARROWING] = [1.07, 0.78];

export class Windows {
  private readonly search: Search;
  private readonly random: Random;
  /** As a share of the grid's. */
  private side = 1;

  /** Assumes that the search has found a solution. */
  constructor(search: Search, random: Random) {
    this.search = search;
    this.random = random;
  }

  /** Tries one window, around one of the wishes: literals of cells, of which as many as possible should hold. */
  find(wishes: readonly number[]): boolean {
    const { search } = this;
    const kept = search.lastOutside(this.windowAround(search.encoding.cellOf[variableOf(this.random.pick(wishes))]));
    search.startNearLast(wishes);
    const isFound = search.find(kept, PATIENCE);
    const isEasy = isFound || search.failedAssumptions > 0;
    this.side = Math.min(this.side * (isEasy ? WIDENING : NARROWING), 1);
    return isFound;
  }

  private windowAround(middle: number): (cell: number) => boolean {
    const { lines } = this.search.encoding;
    const width = lineLength(lines, 0);
    const spanAround = (position: number, length: number): ((other: number) => boolean) => {
      const span = length * this.side;
      const from = Math.max(0, Math.min(length - span, position - span / 2));
      return (other) => other >= from && other <= from + span;
    };
    const [hasRow, hasColumn] = [
      spanAround(middle / width, lines.cellCount / width),
      spanAround(middle % width, width),
    ];
    return (cell) => hasRow(Math.floor(cell / width)) && hasColumn(cell % width);
  }
}
