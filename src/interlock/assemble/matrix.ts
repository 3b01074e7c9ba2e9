// Placements as bit sets. Cells that every placement covers together or not at all share one bit, a column, which
// makes the sets of a burr several times shorter.
import { allocate } from "../../core/arrays.js";
import type { Budget } from "../../core/budget.js";
import type { Shape } from "../shapes.js";
import type { Placements } from "./placements.js";

export class Matrix {
  /** The length of a set, in words of 32 columns. */
  readonly width: number;
  /** The set of each placement, one after another. */
  readonly sets: Int32Array;
  /** The columns that must be covered, and those that may be. */
  readonly required: Int32Array;
  readonly optional: Int32Array;
  /** How many cells each column stands for. */
  readonly weights: Int32Array;
  /** For each placement, how many optional cells it covers. */
  readonly optionalCells: Int32Array;

  /** Only the placements in `rows` get a set. */
  constructor(target: Shape, placements: Placements, rows: readonly number[], budget: Budget) {
    const { list } = placements;
    const columns = columnsOf(target, placements, rows, budget);
    const width = (columns.reduce((last, column) => Math.max(last, column)) >> 5) + 1;
    this.width = width;
    this.sets = allocate(budget, Int32Array, list.length * width);
    this.required = new Int32Array(width);
    this.optional = new Int32Array(width);
    this.weights = new Int32Array(32 * width);
    this.optionalCells = new Int32Array(list.length);
    for (const [cell, column] of columns.entries()) {
      (target.cells[cell].isOptional ? this.optional : this.required)[column >> 5] |= 1 << column;
      this.weights[column]++;
    }
    for (const row of rows) {
      const cells = placements.cellsOf(list[row]);
      budget.spend(cells.length);
      for (const cell of cells) {
        this.sets[row * width + (columns[cell] >> 5)] |= 1 << columns[cell];
        if (target.cells[cell].isOptional) this.optionalCells[row]++;
      }
    }
  }
}

/** Starts from two classes of cells, the required and the optional, and lets each placement split those that it meets. */
function columnsOf(target: Shape, placements: Placements, rows: readonly number[], budget: Budget): number[] {
  const classes = target.cells.map(({ isOptional }) => Number(isOptional));
  const offshoots = new Map<number, number>();
  let classCount = 2;
  for (const row of rows) {
    const cells = placements.cellsOf(placements.list[row]);
    budget.spend(cells.length);
    offshoots.clear();
    for (const cell of cells) {
      if (!offshoots.has(classes[cell])) offshoots.set(classes[cell], classCount++);
      classes[cell] = offshoots.get(classes[cell]) as number;
    }
  }
  const columnOf = new Map([...new Set(classes)].map((name, column) => [name, column]));
  return classes.map((name) => columnOf.get(name) as number);
}
