// Pieces as a hand moves them: a cell at a time, pushing what is in their way.
import type { Move } from "./results.js";
import { axisOf, byAxis, type Direction, displacement, keyOf, signOf, sum, toVector, type Vector } from "./space.js";
import type { Piece } from "./steps.js";

/** Where some moves have left the pieces. */
export interface Position {
  readonly offsets: ReadonlyMap<string, Vector>;
  /** The sets of pieces that are still together. Pieces of different sets do not meet. */
  readonly assemblies: readonly (readonly string[])[];
}

/** One piece against another. */
export interface Contact {
  readonly blocker: string;
  /** The cell of the piece that is stopped, where it now is. */
  readonly at: Vector;
}

/** The moves must be legal. */
export function positionAfter(pieces: readonly Piece[], moves: readonly Move[]): Position {
  const offsets = new Map(pieces.map(({ name }): [string, Vector] => [name, [0, 0, 0]]));
  let assemblies: (readonly string[])[] = [pieces.map(({ name }) => name)];
  for (const { pieces: moved, direction, distance } of moves) {
    for (const name of moved)
      offsets.set(name, sum(offsets.get(name) as Vector, displacement(direction, distance ?? 0)));
    if (distance !== null) continue;
    assemblies = assemblies.flatMap((names) =>
      names.includes(moved[0]) ? [names.filter((name) => !moved.includes(name)), moved] : [names],
    );
  }
  return { offsets, assemblies };
}

/** One assembly in one position. */
export class Arrangement {
  private readonly cells: ReadonlyMap<string, readonly Vector[]>;
  private readonly ownerAt = new Map<number, string>();

  constructor(pieces: readonly Piece[], offsets: Position["offsets"]) {
    this.cells = new Map(
      pieces.map(({ name, cells }) => [name, cells.map((cell) => sum(toVector(cell), offsets.get(name) as Vector))]),
    );
    for (const [name, points] of this.cells) for (const point of points) this.ownerAt.set(keyOf(point), name);
  }

  pieceAt(point: Vector): string | undefined {
    return this.ownerAt.get(keyOf(point));
  }

  contactsOf(name: string, direction: Direction): Contact[] {
    const step = displacement(direction, 1);
    return (this.cells.get(name) ?? []).flatMap((at) => {
      const blocker = this.pieceAt(sum(at, step));
      return blocker === undefined || blocker === name ? [] : [{ blocker, at }];
    });
  }

  /** What moves if a piece is pushed by one cell. Undefined if that is everything, which is no move at all. */
  pushedBy(name: string, direction: Direction): string[] | undefined {
    const pushed = new Set([name]);
    for (const pusher of pushed) for (const { blocker } of this.contactsOf(pusher, direction)) pushed.add(blocker);
    return pushed.size < this.cells.size ? [...pushed].sort() : undefined;
  }

  /** Whether some pieces can slide on for ever. */
  isFree(names: readonly string[], direction: Direction): boolean {
    const [axis, sign] = [axisOf(direction), signOf(direction)];
    const trackOf = (point: Vector): number => keyOf(byAxis((along) => (along === axis ? 0 : point[along])));
    const hindmost = new Map<number, number>();
    for (const point of names.flatMap((name) => this.cells.get(name) ?? [])) {
      hindmost.set(trackOf(point), Math.min(sign * point[axis], hindmost.get(trackOf(point)) ?? Infinity));
    }
    const isBehind = (point: Vector): boolean => sign * point[axis] < (hindmost.get(trackOf(point)) ?? Infinity);
    return [...this.cells].every(([name, points]) => names.includes(name) || points.every(isBehind));
  }
}
