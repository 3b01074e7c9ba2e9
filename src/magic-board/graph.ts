// The board as a graph: rows and columns are the vertices, and each diamond is an edge between its row and its column.
// A sequence is then a trail that starts at a column.
import { allocate } from "../core/arrays.js";
import type { Budget } from "../core/budget.js";
import { type Board, type Cell, DIAMOND, type Lines } from "./puzzle.js";

const DIAMOND_CODE = DIAMOND.charCodeAt(0);
/** What a pair of numbers takes as an array of its own, with its place in a list. */
const BYTES_PER_CELL = 72;

/** The lines that a trail passes: a column, a row, a column and so on, with a diamond between each two. */
export type Route = ArrayLike<number>;

/** Lines are numbered rows first, and diamonds in reading order. Diamonds can be taken out. */
export class BoardGraph {
  readonly height: number;
  readonly lineCount: number;
  readonly diamondCount: number;
  /** By diamond: its two lines. */
  readonly rowOf: Int32Array;
  readonly columnLineOf: Int32Array;
  /** Each line's diamonds, from `firstSlot[line]` up to the next line's. */
  readonly slots: Int32Array;
  readonly firstSlot: Int32Array;
  readonly isTaken: Uint8Array;
  /** By line: how many of its diamonds are not taken. */
  readonly remaining: Int32Array;
  readonly budget: Budget;

  constructor(board: Board, budget: Budget) {
    const [height, width] = [board.length, board[0].length];
    this.budget = budget;
    this.height = height;
    this.lineCount = height + width;
    const remaining = allocate(budget, Int32Array, this.lineCount);
    const firstSlot = allocate(budget, Int32Array, this.lineCount + 1);
    for (let row = 0; row < height; row++) {
      const text = board[row];
      for (let column = 0; column < width; column++) {
        if (text.charCodeAt(column) !== DIAMOND_CODE) continue;
        remaining[row]++;
        remaining[height + column]++;
      }
      budget.spend(width);
    }
    // Each line's entry starts at the previous line's first slot, and filling moves it to its own.
    for (let line = 1; line < this.lineCount; line++) firstSlot[line + 1] = firstSlot[line] + remaining[line - 1];
    this.diamondCount = firstSlot[height + 1];
    const rowOf = allocate(budget, Int32Array, this.diamondCount);
    const columnLineOf = allocate(budget, Int32Array, this.diamondCount);
    const slots = allocate(budget, Int32Array, 2 * this.diamondCount);
    for (let row = 0, diamond = 0; row < height; row++) {
      const text = board[row];
      for (let column = 0; column < width; column++) {
        if (text.charCodeAt(column) !== DIAMOND_CODE) continue;
        rowOf[diamond] = row;
        columnLineOf[diamond] = height + column;
        slots[firstSlot[row + 1]++] = slots[firstSlot[height + column + 1]++] = diamond++;
      }
      budget.spend(width);
    }
    this.rowOf = rowOf;
    this.columnLineOf = columnLineOf;
    this.slots = slots;
    this.firstSlot = firstSlot;
    this.remaining = remaining;
    this.isTaken = allocate(budget, Uint8Array, this.diamondCount);
  }

  isRow(line: number): boolean {
    return line < this.height;
  }

  isOdd(line: number): boolean {
    return (this.remaining[line] & 1) === 1;
  }

  /** A diamond's other line. */
  across(diamond: number, line: number): number {
    return this.rowOf[diamond] + this.columnLineOf[diamond] - line;
  }

  take(diamond: number): void {
    this.isTaken[diamond] = 1;
    this.remaining[this.rowOf[diamond]]--;
    this.remaining[this.columnLineOf[diamond]]--;
  }

  putBack(diamond: number): void {
    this.isTaken[diamond] = 0;
    this.remaining[this.rowOf[diamond]]++;
    this.remaining[this.columnLineOf[diamond]]++;
  }

  /** A line's diamonds that are not taken. */
  diamondsIn(line: number): Int32Array {
    return this.slots
      .subarray(this.firstSlot[line], this.firstSlot[line + 1])
      .filter((diamond) => !this.isTaken[diamond]);
  }

  /** Assumes that the cell holds a diamond. */
  diamondAt([row, column]: Cell): number {
    let [first, last] = [this.firstSlot[row], this.firstSlot[row + 1] - 1];
    while (first < last) {
      const middle = (first + last) >> 1;
      if (this.columnLineOf[middle] < this.height + column) first = middle + 1;
      else last = middle;
    }
    return first;
  }

  cellOf(diamond: number): Cell {
    return [this.rowOf[diamond], this.columnLineOf[diamond] - this.height];
  }

  /** Call before the cells are made, and before any work that would be lost if they did not fit. */
  reserveCells(count: number): void {
    this.budget.reserve(BYTES_PER_CELL * count);
  }

  /** The diamonds between each line of a route and the next. */
  cellsAlong(route: Route): Cell[] {
    const { height, budget } = this;
    const cells = new Array<Cell>(route.length - 1);
    for (let step = 0; step < cells.length; step++) {
      const isFromRow = step & 1;
      cells[step] = [route[step + 1 - isFromRow], route[step + isFromRow] - height];
      budget.spend(1);
    }
    return cells;
  }

  linesWhere(isWanted: (line: number) => boolean): number[] {
    const lines: number[] = [];
    for (let line = 0; line < this.lineCount; line++) if (isWanted(line)) lines.push(line);
    this.budget.spend(this.lineCount);
    return lines;
  }

  toRowsAndColumns(lines: readonly number[]): Lines {
    return {
      rows: lines.filter((line) => this.isRow(line)),
      columns: lines.filter((line) => !this.isRow(line)).map((line) => line - this.height),
    };
  }
}
