import { allocate } from "../../core/arrays.js";
import type { Clearances } from "./clearances.js";
import type { Slide } from "./part.js";
import { ENDLESS } from "./runs.js";

export const UNDECIDED = 0;
export const MOVES = 1;
export const STAYS = -1;

/**
 * The directional blocking graph: who blocks whom, in one position of some pieces. It calls them members, from 0.
 * A set can slide `d` cells in the positive direction exactly if no edge with less room than `d` leads out of it.
 */
export class Blocking {
  readonly count: number;
  /** By member: `MOVES`, `STAYS` or `UNDECIDED`. */
  readonly sides: number[];
  /** The members that are decided, in the order in which they were. */
  readonly trail: number[];
  decided = 0;
  readonly clearances: Clearances;
  private readonly pieces: readonly number[];
  /** By axis, member and blocker: how far the member can go in the positive direction. */
  private readonly rooms: Int32Array;
  private readonly offsets: number[] = [];
  private readonly changes: number[] = [];

  constructor(clearances: Clearances, pieces: readonly number[]) {
    this.clearances = clearances;
    this.pieces = pieces;
    this.count = pieces.length;
    this.rooms = allocate(clearances.budget, Int32Array, clearances.axisCount * this.count ** 2);
    this.sides = pieces.map(() => UNDECIDED);
    this.trail = pieces.map(() => 0);
  }

  release(): void {
    this.clearances.budget.release(this.rooms.byteLength);
  }

  /** Puts the members at these offsets. Only the pairs that have moved against each other are looked up again. */
  place(position: Int32Array): void {
    const { count, offsets, changes, rooms, pieces, clearances } = this;
    const isFirst = offsets.length === 0;
    for (let at = 0; at < 3 * count; at++) {
      changes[at] = isFirst ? at : position[at] - offsets[at];
      offsets[at] = position[at];
    }
    let lookups = 0;
    for (let member = 1, at = 3; member < count; member++, at += 3) {
      for (let other = 0, otherAt = 0; other < member; other++, otherAt += 3) {
        if (
          changes[at] === changes[otherAt] &&
          changes[at + 1] === changes[otherAt + 1] &&
          changes[at + 2] === changes[otherAt + 2]
        ) {
          continue;
        }
        lookups++;
        const x = offsets[at] - offsets[otherAt];
        const y = offsets[at + 1] - offsets[otherAt + 1];
        clearances.find(pieces[member], pieces[other], x, y, offsets[at + 2] - offsets[otherAt + 2]);
        for (let axis = 0; axis < clearances.axisCount; axis++) {
          rooms[(axis * count + other) * count + member] = clearances.rooms[2 * axis];
          rooms[(axis * count + member) * count + other] = clearances.rooms[2 * axis + 1];
        }
      }
    }
    clearances.budget.spend(2 * lookups + ((count * count) >> 3) + 1);
  }

  roomBetween(axis: number, member: number, blocker: number): number {
    return this.rooms[(axis * this.count + member) * this.count + blocker];
  }

  /** How far the members that move can go in the positive direction. */
  room(axis: number): number {
    const { count, sides, rooms } = this;
    let room = ENDLESS;
    for (let member = 0; member < count; member++) {
      if (sides[member] !== MOVES) continue;
      const row = (axis * count + member) * count;
      for (let other = 0; other < count; other++) {
        if (sides[other] !== MOVES && rooms[row + other] < room) room = rooms[row + other];
      }
    }
    this.clearances.budget.spend(1 + ((count * count) >> 3));
    return room;
  }

  /**
   * Decides a member's side in a slide of some distance in the positive direction, with all that follows from it:
   * what a moving member would hit moves too, and what would hit a staying member stays too.
   */
  decide(member: number, side: number, axis: number, distance: number): void {
    const { count, sides, trail, rooms } = this;
    const memberStride = side === MOVES ? count : 1;
    const otherStride = side === MOVES ? 1 : count;
    const start = this.decided;
    let decided = start;
    sides[member] = side;
    trail[decided++] = member;
    for (let next = start; next < decided && decided < count; next++) {
      const first = axis * count * count + trail[next] * memberStride;
      for (let other = 0; other < count; other++) {
        if (sides[other] !== UNDECIDED || rooms[first + other * otherStride] >= distance) continue;
        sides[other] = side;
        trail[decided++] = other;
      }
    }
    this.decided = decided;
    this.clearances.budget.spend(1 + (((decided - start) * count) >> 3));
  }

  /** Takes back all but the first decisions. */
  undo(kept = 0): void {
    while (this.decided > kept) this.sides[this.trail[--this.decided]] = UNDECIDED;
  }

  /**
   * Whether some set can slide on for ever, which is so unless every axis's graph is strongly connected.
   * A slide keeps the order of the pieces along its own axis, so it opens no exit there.
   */
  hasExit(axisOfLastSlide = -1): boolean {
    for (let axis = 0; axis < this.clearances.axisCount; axis++) {
      if (axis === axisOfLastSlide) continue;
      for (let side = STAYS; side <= MOVES; side += MOVES - STAYS) {
        this.undo();
        this.decide(0, side, axis, ENDLESS);
        if (this.decided < this.count) return true;
      }
    }
    return false;
  }

  /** A slide that takes few cells away. There must be an exit. */
  exit(): Slide {
    const { count, pieces, clearances } = this;
    let best: Slide | undefined;
    let fewestCells = Infinity;
    for (let axis = 0; axis < clearances.axisCount; axis++) {
      for (let side = MOVES; side >= STAYS; side -= MOVES - STAYS) {
        // The last member that a sweep against the direction has to start from is in a set that nothing blocks.
        let foremost = 0;
        this.undo();
        for (let member = 0; member < count; member++) {
          if (this.sides[member] !== UNDECIDED) continue;
          foremost = member;
          this.decide(member, -side, axis, ENDLESS);
        }
        this.undo();
        this.decide(foremost, side, axis, ENDLESS);
        if (this.decided === count) continue;
        let cells = 0;
        for (let at = 0; at < this.decided; at++) cells += clearances.cellCounts[pieces[this.trail[at]]];
        if (cells >= fewestCells) continue;
        const leaving = pieces.filter((_, member) => this.sides[member] === side);
        best = { pieces: leaving, axis, distance: side * Infinity };
        fewestCells = cells;
      }
    }
    return best as Slide;
  }
}
