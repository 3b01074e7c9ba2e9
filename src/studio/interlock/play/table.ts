// What lies on the player's table, and where.
import type { Move, Piece } from "../../../interlock/index.js";
import { axisOf, displacement, signOf, sum, type Vector } from "../../../interlock/internal.js";
import { boxAt, ORIGIN } from "../scenery/box.js";

export interface Table {
  /** Pieces of different assemblies do not meet. */
  readonly assemblies: readonly (readonly Piece[])[];
  readonly offsets: ReadonlyMap<string, Vector>;
}

const GAP = 2;

/** A piece that comes off alone leaves the table. Several are put down beside the rest, to be parted in their turn. */
export function tableAfter(pieces: readonly Piece[], moves: readonly Move[]): Table {
  const offsets = new Map(pieces.map(({ name }) => [name, ORIGIN]));
  let assemblies = [pieces];
  for (const { pieces: names, direction, distance } of moves) {
    const slide = (by: number): void => {
      for (const name of names) offsets.set(name, sum(offsets.get(name) as Vector, displacement(direction, by)));
    };
    if (distance !== null) {
      slide(distance);
      continue;
    }
    assemblies = assemblies.map((assembly) => assembly.filter(({ name }) => !names.includes(name)));
    if (names.length === 1) continue;
    const part = pieces.filter(({ name }) => names.includes(name));
    const [own, rest, axis] = [boxAt(part, offsets), boxAt(assemblies.flat(), offsets), axisOf(direction)];
    slide(GAP + (signOf(direction) > 0 ? rest.high[axis] - own.low[axis] : own.high[axis] - rest.low[axis]));
    assemblies.push(part);
  }
  return { assemblies, offsets };
}
