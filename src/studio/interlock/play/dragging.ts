// A drag of a flat piece, as moves.
import type { Direction, Move, Piece } from "../../../interlock/index.js";
import {
  Arrangement,
  type Contact,
  directionAlong,
  displacement,
  positionAfter,
  sum,
  type Vector,
} from "../../../interlock/internal.js";
import { boxAt } from "../scenery/box.js";

/** Where a drag has run into something. */
export interface Collision {
  readonly direction: Direction;
  readonly contacts: readonly Contact[];
}

export class Drag {
  readonly name: string;
  moves: readonly Move[];
  collision?: Collision;
  private readonly all: readonly Piece[];
  private readonly assembly: readonly Piece[];
  private readonly before: readonly Move[];
  /** The point of the piece that is held. */
  private grip: Vector;

  constructor(all: readonly Piece[], assembly: readonly Piece[], moves: readonly Move[], name: string, grip: Vector) {
    this.all = all;
    this.assembly = assembly;
    this.moves = moves;
    this.before = moves;
    this.name = name;
    this.grip = grip;
  }

  /** A cell at a time, for as long as some step brings the piece nearer. */
  pullTo(target: Vector): void {
    for (this.collision = undefined; ; ) {
      const gaps = [0, 1].map((axis) => target[axis] - this.grip[axis]);
      const axes = Math.abs(gaps[0]) >= Math.abs(gaps[1]) ? [0, 1] : [1, 0];
      const directions = axes.filter((axis) => gaps[axis] !== 0).map((axis) => directionAlong(axis, gaps[axis]));
      const arrangement = this.arrangement();
      if (directions.some((direction) => this.step(arrangement, direction))) continue;
      if (directions.length > 0)
        this.collision = { direction: directions[0], contacts: arrangement.contactsOf(this.name, directions[0]) };
      return;
    }
  }

  /** The moves in the end. What could slide on for ever the way it was going, or lies clear of the rest, is taken away. */
  release(): readonly Move[] {
    const { moves } = this;
    const last = moves.at(-1);
    if (JSON.stringify(moves) === JSON.stringify(this.before)) return this.before;
    if (!last || last.distance === null) return moves;
    if (!last.pieces.includes(this.name)) return moves;
    if (this.arrangement().isFree(last.pieces, last.direction)) return moves.with(-1, { ...last, distance: null });
    const direction = this.clearSide(last.pieces);
    return direction ? [...moves, { pieces: last.pieces, direction, distance: null }] : moves;
  }

  private step(arrangement: Arrangement, direction: Direction): boolean {
    const pieces = arrangement.pushedBy(this.name, direction);
    if (!pieces) return false;
    this.grip = sum(this.grip, displacement(direction, 1));
    // Going on, or back, along the same line is the same move, also in a new drag.
    const last = this.moves.at(-1);
    const along =
      last?.distance && String(last.pieces) === String(pieces)
        ? dot(displacement(last.direction, 1), displacement(direction, 1))
        : 0;
    if (!last || along === 0) {
      this.moves = [...this.moves, { pieces, direction, distance: 1 }];
    } else {
      const distance = (last.distance ?? 0) + along;
      this.moves = [...this.moves.slice(0, -1), ...(distance > 0 ? [{ ...last, distance }] : [])];
    }
    return true;
  }

  private clearSide(names: readonly string[]): Direction | undefined {
    const { offsets } = positionAfter(this.all, this.moves);
    const moving = this.assembly.filter(({ name }) => names.includes(name));
    const staying = this.assembly.filter(({ name }) => !names.includes(name));
    const [own, rest] = [boxAt(moving, offsets), boxAt(staying, offsets)];
    for (const axis of [0, 1]) {
      if (own.low[axis] >= rest.high[axis]) return directionAlong(axis, 1);
      if (own.high[axis] <= rest.low[axis]) return directionAlong(axis, -1);
    }
    return undefined;
  }

  private arrangement(): Arrangement {
    return new Arrangement(this.assembly, positionAfter(this.all, this.moves).offsets);
  }
}

function dot(one: Vector, other: Vector): number {
  return one[0] * other[0] + one[1] * other[1];
}
