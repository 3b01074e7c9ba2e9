// The 48 ways to turn a cube onto itself. The 24 rotations come first, numbered as BurrTools' files have them.
import type { Vector } from "./space.js";

export const ROTATIONS = 24;
/** The rotations, and then each again after a reflection. */
export const TURNS = 2 * ROTATIONS;

/** A rotation's number is 4 times its index here, plus the quarter turns about x that come first. */
const FACINGS: readonly ((point: Vector) => Vector)[] = [
  ([x, y, z]) => [x, y, z],
  ([x, y, z]) => [-z, y, x],
  ([x, y, z]) => [-x, y, -z],
  ([x, y, z]) => [z, y, -x],
  ([x, y, z]) => [-y, x, z],
  ([x, y, z]) => [y, -x, z],
];

/** For each turn, where (1, 2, 3) goes, which tells the axis and the sign that each coordinate comes from. */
const IMAGES = Array.from({ length: TURNS }, (_, turn) => {
  let point: Vector = [isReflection(turn) ? -1 : 1, 2, 3];
  for (let quarter = 0; quarter < turn % 4; quarter++) point = [point[0], -point[2], point[1]];
  return FACINGS[(turn % ROTATIONS) >> 2](point);
});

export function isReflection(turn: number): boolean {
  return turn >= ROTATIONS;
}

/** About the origin. */
export function turnedPoint(point: Vector, turn: number): Vector {
  const [x, y, z] = IMAGES[turn];
  return [coordinate(point, x), coordinate(point, y), coordinate(point, z)];
}

/** Where a step along each axis goes. */
export function turnedAxes(turn: number): Vector[] {
  return [turnedPoint([1, 0, 0], turn), turnedPoint([0, 1, 0], turn), turnedPoint([0, 0, 1], turn)];
}

function coordinate(point: Vector, source: number): number {
  return source > 0 ? point[source - 1] : 0 - point[-source - 1];
}
