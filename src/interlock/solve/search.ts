// Breadth-first search over the positions of a part, up to the first from which something can be taken away.
// It ends: where nothing can be taken away, the pieces' shadows on every axis hang together, and with the first piece
// held still that leaves finitely many positions.
import { Blocking, MOVES } from "./blocking.js";
import type { Clearances } from "./clearances.js";
import type { MovableSets } from "./movable-sets.js";
import { Packing } from "./packing.js";
import type { Part, Slide } from "./part.js";
import { TupleTable } from "./tuple-table.js";

export interface Outcome {
  /** The last takes pieces away. Absent if the part is locked. */
  readonly slides?: readonly Slide[];
  /** How many were seen. */
  readonly positions: number;
}

/** Pauses now and then, so that others get a turn, and tells how many of its moves a way apart takes at least. */
export type Search<Result = Outcome> = Generator<number, Result>;

const WORK_BETWEEN_PAUSES = 10_000;

export function* search(clearances: Clearances, part: Part, movableSets: MovableSets): Search {
  const { budget, axisCount } = clearances;
  const probe = new Blocking(clearances, part.pieces);
  let positions: Positions | undefined;
  try {
    probe.place(part.offsets);
    if (probe.hasExit()) return { slides: [probe.exit()], positions: 1 };
    positions = new Positions(part, probe);
    const { table, graph } = positions;
    let nextPause = budget.work + WORK_BETWEEN_PAUSES;
    for (let row = 0, depth = 0, endOfDepth = 1; row < table.count; row++) {
      if (row === endOfDepth) [depth, endOfDepth] = [depth + 1, table.count];
      positions.visit(row);
      for (let axis = 0; axis < axisCount; axis++) {
        for (const _ of movableSets(graph, axis)) {
          if (positions.slideToExit(row, axis, endOfDepth)) {
            return { slides: [...positions.slidesTo(table.count - 1), probe.exit()], positions: table.count };
          }
          if (budget.work < nextPause) continue;
          yield depth + 2;
          nextPause = budget.work + WORK_BETWEEN_PAUSES;
        }
      }
    }
    return { positions: table.count };
  } finally {
    probe.release();
    positions?.release();
  }
}

/** The positions seen so far, each with the row from which it was first reached. The first member never moves. */
class Positions {
  readonly table: TupleTable;
  /** For the position that is being visited. */
  readonly graph: Blocking;
  /** For the position that was added last. */
  private readonly probe: Blocking;
  private readonly part: Part;
  private readonly packing: Packing;
  private readonly offsets: Int32Array;

  constructor(part: Part, probe: Blocking) {
    const { clearances } = probe;
    this.part = part;
    this.probe = probe;
    this.graph = new Blocking(clearances, part.pieces);
    this.packing = new Packing(clearances, part.pieces);
    this.offsets = part.offsets.slice();
    this.table = new TupleTable(clearances.budget, this.packing.words.length, 1);
    this.table.intern(this.packing.words);
  }

  release(): void {
    this.graph.release();
    this.table.release();
  }

  visit(row: number): void {
    this.load(row);
    this.graph.place(this.unpacked());
  }

  /** Adds the positions to which the graph's current set can slide, and stops with true at one that has an exit. */
  slideToExit(row: number, axis: number, endOfDepth: number): boolean {
    const { table, graph, probe, packing } = this;
    const { sides, count } = graph;
    const step = sides[0] === MOVES ? -1 : 1;
    this.load(row);
    // Most slides end at their first cell, for which there is always room.
    for (let distance = 1, room = 1; distance <= room; distance++) {
      for (let member = 1; member < count; member++) {
        if ((sides[member] === MOVES) !== (sides[0] === MOVES)) packing.shift(member, axis, step);
      }
      graph.clearances.budget.spend(2 + count);
      const known = table.count;
      const reached = table.intern(packing.words);
      // That position is no deeper than this one, so its own slides cover the rest of the way.
      if (reached < endOfDepth) return false;
      if (distance === 1) room = graph.room(axis);
      if (reached < known) continue;
      table.rows[(reached + 1) * table.stride - 1] = row;
      probe.place(this.unpacked());
      if (probe.hasExit(axis)) return true;
    }
    return false;
  }

  slidesTo(last: number): Slide[] {
    const { rows, stride } = this.table;
    const slides: Slide[] = [];
    this.load(last);
    for (let row = last; row > 0; ) {
      const after = this.unpacked().slice();
      row = rows[(row + 1) * stride - 1];
      this.load(row);
      const changes = this.unpacked().map((before, at) => after[at] - before);
      const first = changes.findIndex((change) => change !== 0);
      const axis = first % 3;
      const pieces = this.part.pieces.filter((_, member) => changes[3 * member + axis] !== 0);
      slides.push({ pieces, axis, distance: changes[first] });
    }
    return slides.reverse();
  }

  private load(row: number): void {
    const { words } = this.packing;
    const { rows, stride } = this.table;
    for (let at = 0; at < words.length; at++) words[at] = rows[row * stride + at];
  }

  private unpacked(): Int32Array {
    this.packing.unpack(this.part.offsets, this.offsets);
    return this.offsets;
  }
}
