// Cells and directions. Axis 0 runs along a row, axis 1 down a column, and axis 2 from the front layer to the back.

/** A place, a size or a displacement, in cells. */
export interface Cell {
  readonly row: number;
  readonly column: number;
  readonly layer: number;
}

/** The same by axis. */
export type Vector = readonly [x: number, y: number, z: number];

/** Two for each axis, the negative one first. */
export const DIRECTIONS = ["left", "right", "up", "down", "front", "back"] as const;

/** `up` is towards the first row, and `front` towards the first layer. */
export type Direction = (typeof DIRECTIONS)[number];

export function axisOf(direction: Direction): number {
  return DIRECTIONS.indexOf(direction) >> 1;
}

export function signOf(direction: Direction): number {
  return DIRECTIONS.indexOf(direction) % 2 === 0 ? -1 : 1;
}

export function directionAlong(axis: number, sign: number): Direction {
  return DIRECTIONS[2 * axis + (sign > 0 ? 1 : 0)];
}

export function byAxis(valueAlong: (axis: number) => number): Vector {
  return [valueAlong(0), valueAlong(1), valueAlong(2)];
}

export function toCell([column, row, layer]: Vector): Cell {
  return { row, column, layer };
}

export function toVector({ row, column, layer }: Cell): Vector {
  return [column, row, layer];
}

/** How far apart neighbours along each axis are, in a box whose cells are listed in reading order. */
export function stridesOf([width, height]: Vector): Vector {
  return [1, width, width * height];
}

export function pointAt(index: number, [width, height]: Vector): Vector {
  return [index % width, Math.floor(index / width) % height, Math.floor(index / (width * height))];
}

export function* pointsAt(indices: ArrayLike<number>, size: Vector): Generator<Vector> {
  for (let at = 0; at < indices.length; at++) yield pointAt(indices[at], size);
}

export function volumeOf([width, height, depth]: Vector): number {
  return width * height * depth;
}

/** The least box around some points, of which there must be one. */
export function boxAround(points: Iterable<Vector>): { corner: Vector; size: Vector } {
  const [low, high] = [Infinity, -Infinity].map((extreme) => [extreme, extreme, extreme]);
  for (const point of points) {
    for (let axis = 0; axis < 3; axis++) {
      low[axis] = Math.min(low[axis], point[axis]);
      high[axis] = Math.max(high[axis], point[axis]);
    }
  }
  return { corner: byAxis((axis) => low[axis]), size: byAxis((axis) => high[axis] - low[axis] + 1) };
}

export function displacement(direction: Direction, distance: number): Vector {
  return byAxis((axis) => (axis === axisOf(direction) ? signOf(direction) * distance : 0));
}

export function sum(one: Vector, other: Vector): Vector {
  return byAxis((axis) => one[axis] + other[axis]);
}

/** A number for each point, while every coordinate is within half a million and there are under 4,000 layers. It is linear. */
export function keyOf([x, y, z]: Vector): number {
  return (z * 2 ** 20 + y) * 2 ** 20 + x;
}
