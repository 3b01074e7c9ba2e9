import { allocate } from "../../core/arrays.js";
import type { Budget } from "../../core/budget.js";
import type { Random } from "../../core/random.js";
import { NO_PIECE } from "../assembly.js";
import { pointAt, stridesOf, type Vector, volumeOf } from "../space.js";

/** Of the box. Pieces need some room to shift in, but a puzzle that is mostly air looks like none. */
const MOST_EMPTY = 0.35;
/** Of the size that each piece would have if all were equal. */
const SMALLEST_PIECE = 0.2;
/** How often a change empties a cell. Holes are filled far more readily than they are made. */
const EMPTYING_CHANCE = 0.2;

/** Connected pieces in a box, which change a cell at a time. */
export class Design {
  readonly size: Vector;
  readonly cells: Int16Array;
  /** By piece plus 1, so that the empty cells come first. */
  private readonly counts: number[];
  private readonly fewestCells: number;
  /** The changes since the last `keep`: each a cell and what it held. */
  private readonly changes: [cell: number, owner: number][] = [];
  private readonly budget: Budget;

  /**
   * Starts as a snake through the box, cut into equal lengths. They come off one by one, from its end.
   * If they are fewer than `pieces`, the rest is for `carve` to add.
   */
  constructor(size: Vector, pieces: number, lengths: number, budget: Budget) {
    const [width, height] = size;
    const volume = volumeOf(size);
    this.size = size;
    this.budget = budget;
    this.cells = allocate(budget, Int16Array, volume);
    this.counts = Array(pieces + 1).fill(0);
    this.fewestCells = Math.ceil((SMALLEST_PIECE * volume) / pieces);
    for (let step = 0; step < volume; step++) {
      const [along, down, layer] = pointAt(step, size);
      const column = (layer * height + down) % 2 === 0 ? along : width - 1 - along;
      const row = layer % 2 === 0 ? down : height - 1 - down;
      const piece = Math.floor((step * lengths) / volume);
      this.cells[(layer * height + row) * width + column] = piece;
      this.counts[piece + 1]++;
    }
  }

  get pieceCount(): number {
    return this.counts.findLastIndex((count) => count > 0);
  }

  /** Tries to empty a cell, or to give it to a piece beside it. Returns whether anything changed. */
  mutate(random: Random): boolean {
    const { cells, counts } = this;
    const cell = random.below(cells.length);
    const from = cells[cell];
    const empties = random.fraction() < EMPTYING_CHANCE;
    const to = empties ? NO_PIECE : cells[random.pick(this.neighboursOf(cell))];
    this.budget.spend(4);
    if (to === from || (to === NO_PIECE && (!empties || counts[0] + 1 > MOST_EMPTY * cells.length))) return false;
    return this.give(cell, to);
  }

  /** Tries to cut a new piece out of another. No change may be pending. Returns whether anything changed. */
  carve(random: Random): boolean {
    const { cells, counts, fewestCells, pieceCount: piece } = this;
    const wanted = fewestCells + random.below(Math.ceil(cells.length / (counts.length - 1)) - fewestCells + 1);
    const edge = [random.below(cells.length)];
    const from = cells[edge[0]];
    while (from !== NO_PIECE && edge.length > 0 && counts[piece + 1] < wanted) {
      const [cell] = edge.splice(random.below(edge.length), 1);
      this.budget.spend(4);
      if (cells[cell] === from && this.give(cell, piece)) edge.push(...this.neighboursOf(cell));
    }
    if (counts[piece + 1] >= fewestCells) return true;
    this.revert();
    return false;
  }

  keep(): void {
    this.changes.length = 0;
  }

  revert(): void {
    for (const [cell, owner] of this.changes.reverse()) this.assign(cell, owner);
    this.keep();
  }

  /** Refuses if the piece that has the cell would become too small, or fall in two. */
  private give(cell: number, to: number): boolean {
    const from = this.cells[cell];
    if (from !== NO_PIECE && (this.counts[from + 1] <= this.fewestCells || !this.isConnectedWithout(cell)))
      return false;
    this.changes.push([cell, from]);
    this.assign(cell, to);
    return true;
  }

  private assign(cell: number, owner: number): void {
    this.counts[this.cells[cell] + 1]--;
    this.counts[owner + 1]++;
    this.cells[cell] = owner;
  }

  /** Whether the cell's neighbours in its piece can reach each other some other way. */
  private isConnectedWithout(cell: number): boolean {
    const { cells } = this;
    const isOfPiece = (other: number): boolean => other !== cell && cells[other] === cells[cell];
    const sought = this.neighboursOf(cell).filter(isOfPiece);
    const reached = new Set([sought[0]]);
    for (const other of reached) {
      if (sought.every((neighbour) => reached.has(neighbour))) return true;
      for (const next of this.neighboursOf(other)) if (isOfPiece(next)) reached.add(next);
      this.budget.spend(4);
    }
    return false;
  }

  private neighboursOf(cell: number): number[] {
    const [point, strides] = [pointAt(cell, this.size), stridesOf(this.size)];
    const neighbours: number[] = [];
    for (let axis = 0; axis < 3; axis++) {
      if (point[axis] > 0) neighbours.push(cell - strides[axis]);
      if (point[axis] + 1 < this.size[axis]) neighbours.push(cell + strides[axis]);
    }
    return neighbours;
  }
}
