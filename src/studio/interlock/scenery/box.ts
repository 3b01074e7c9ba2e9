import type { Piece } from "../../../interlock/index.js";
import { boxAround, byAxis, sum, toVector, type Vector } from "../../../interlock/internal.js";

/** From one corner to the opposite one. */
export interface Box {
  readonly low: Vector;
  readonly high: Vector;
}

export const ORIGIN: Vector = [0, 0, 0];

export function boxOf({ cells }: Piece): Box {
  const { corner, size } = boxAround(cells.map(toVector));
  return { low: corner, high: sum(corner, size) };
}

export function moved({ low, high }: Box, by: Vector): Box {
  return { low: sum(low, by), high: sum(high, by) };
}

export function union(boxes: readonly Box[]): Box {
  return boxes.reduce((one, other) => ({
    low: byAxis((axis) => Math.min(one.low[axis], other.low[axis])),
    high: byAxis((axis) => Math.max(one.high[axis], other.high[axis])),
  }));
}

export function between(from: Vector, to: Vector, share: number): Vector {
  return byAxis((axis) => from[axis] + share * (to[axis] - from[axis]));
}

/** Around pieces that have moved by their offsets. */
export function boxAt(pieces: readonly Piece[], offsets: ReadonlyMap<string, Vector>): Box {
  return union(pieces.map((piece) => moved(boxOf(piece), offsets.get(piece.name) as Vector)));
}
