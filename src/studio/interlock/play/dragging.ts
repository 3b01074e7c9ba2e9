// A drag of a flat piece, as moves. No hand is steady, so a drag counts as the plainest way to where it ends.
import type { Direction, Move, Piece } from "../../../interlock/index.js";
import {
  Arrangement,
  axisOf,
  type Contact,
  directionAlong,
  displacement,
  positionAfter,
  sum,
  toVector,
  type Vector,
} from "../../../interlock/internal.js";
import { boxAt, ORIGIN } from "../scenery/box.js";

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
    const { pieces } = last;
    const exit = this.arrangement().isFree(pieces, last.direction) ? last.direction : this.clearSide(pieces);
    if (!exit) return moves;
    // Where they went once they were free makes no difference.
    for (let kept = this.startOfRun(); kept < moves.length; kept++) {
      const arrangement = this.arrangement(moves.slice(0, kept));
      const longestFirst = moves.slice(kept).sort((one, other) => (other.distance ?? 0) - (one.distance ?? 0));
      const direction = [...longestFirst.map((move) => move.direction), exit].find((way) =>
        arrangement.isFree(pieces, way),
      );
      if (direction) return [...moves.slice(0, kept), { pieces, direction, distance: null }];
    }
    return [...moves, { pieces, direction: exit, distance: null }];
  }

  private step(arrangement: Arrangement, direction: Direction): boolean {
    const pieces = arrangement.pushedBy(this.name, direction);
    if (!pieces) return false;
    this.grip = sum(this.grip, displacement(direction, 1));
    this.moves = [...this.moves, { pieces, direction, distance: 1 }];
    this.moves = this.shortcut(pieces, axisOf(direction)) ?? this.moves;
    return true;
  }

  /** The first of the latest slides of the same pieces. A drag may carry on the move before it, but no earlier one. */
  private startOfRun(): number {
    const { moves } = this;
    const pieces = String(moves[moves.length - 1].pieces);
    const broken = moves.findLastIndex((move) => move.distance === null || String(move.pieces) !== pieces);
    return Math.max(broken + 1, Math.min(this.before.length, moves.length - 1) - 1);
  }

  /** Fewer moves, if a straight line or one with a single bend does as well as the latest slides. */
  private shortcut(pieces: readonly string[], lastAxis: number): Move[] | undefined {
    for (let kept = this.startOfRun(); kept < this.moves.length - 1; kept++) {
      const [earlier, slides] = [this.moves.slice(0, kept), this.moves.slice(kept)];
      const net = slides.reduce((total, move) => sum(total, displacement(move.direction, move.distance ?? 0)), ORIGIN);
      const legs = [1 - lastAxis, lastAxis]
        .filter((axis) => net[axis] !== 0)
        .map((axis) => ({ pieces, direction: directionAlong(axis, net[axis]), distance: Math.abs(net[axis]) }));
      if (legs.length >= slides.length) continue;
      const route = [legs, legs.toReversed()].find((way) => this.hasRoom(earlier, pieces, way));
      if (route) return [...earlier, ...route];
    }
    return undefined;
  }

  private hasRoom(earlier: readonly Move[], names: readonly string[], route: readonly Move[]): boolean {
    const { offsets } = positionAfter(this.all, earlier);
    const [moving, staying] = this.parted(names);
    const obstacles = new Arrangement(staying, offsets);
    let points = moving.flatMap(({ name, cells }) =>
      cells.map((cell) => sum(toVector(cell), offsets.get(name) as Vector)),
    );
    const steps = route.flatMap(({ direction, distance }) =>
      Array<Vector>(distance ?? 0).fill(displacement(direction, 1)),
    );
    return steps.every((step) => {
      points = points.map((point) => sum(point, step));
      return points.every((point) => obstacles.pieceAt(point) === undefined);
    });
  }

  private parted(names: readonly string[]): [named: Piece[], others: Piece[]] {
    const isNamed = ({ name }: Piece): boolean => names.includes(name);
    return [this.assembly.filter(isNamed), this.assembly.filter((piece) => !isNamed(piece))];
  }

  private clearSide(names: readonly string[]): Direction | undefined {
    const { offsets } = positionAfter(this.all, this.moves);
    const [own, rest] = this.parted(names).map((pieces) => boxAt(pieces, offsets));
    for (const axis of [0, 1]) {
      if (own.low[axis] >= rest.high[axis]) return directionAlong(axis, 1);
      if (own.high[axis] <= rest.low[axis]) return directionAlong(axis, -1);
    }
    return undefined;
  }

  private arrangement(moves = this.moves): Arrangement {
    return new Arrangement(this.assembly, positionAfter(this.all, moves).offsets);
  }
}
