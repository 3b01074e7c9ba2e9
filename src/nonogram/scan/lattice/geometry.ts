import { clamp } from "../../../core/numbers.js";
import type { Point } from "../../../drawing/scene.js";

/** The crossings of a lattice's lines, row by row. */
export type Mesh = readonly (readonly Point[])[];

export function moved(point: Point, direction: Point, times = 1): Point {
  return [point[0] + times * direction[0], point[1] + times * direction[1]];
}

export function scaled(direction: Point, times: number): Point {
  return [times * direction[0], times * direction[1]];
}

export function difference(to: Point, from: Point): Point {
  return [to[0] - from[0], to[1] - from[1]];
}

export function distance(one: Point, other: Point): number {
  return Math.hypot(one[0] - other[0], one[1] - other[1]);
}

export function between(from: Point, to: Point, share: number): Point {
  return [from[0] + share * (to[0] - from[0]), from[1] + share * (to[1] - from[1])];
}

export function meanPoint(points: readonly Point[]): Point {
  return scaled(
    points.reduce((total, point) => moved(total, point)),
    1 / points.length,
  );
}

export function transposed<Item>(table: readonly (readonly Item[])[]): Item[][] {
  return table[0].map((_, x) => table.map((row) => row[x]));
}

/** A quarter turn, after which what was the right side is the top. */
export function turned<Item>(table: readonly (readonly Item[])[]): Item[][] {
  return transposed(table).reverse();
}

/** The pixel at a place that is measured in the mesh's cells. The outer cells go on straight. */
export function pointIn(mesh: Mesh, x: number, y: number): Point {
  const left = clamp(Math.floor(x), 0, mesh[0].length - 2);
  const top = clamp(Math.floor(y), 0, mesh.length - 2);
  const upper = between(mesh[top][left], mesh[top][left + 1], x - left);
  return between(upper, between(mesh[top + 1][left], mesh[top + 1][left + 1], x - left), y - top);
}

/** The column and row of the crossing that is nearest to a pixel. */
export function nearestCrossing(mesh: Mesh, pixel: Point): Point {
  const distances = mesh.flat().map((crossing) => distance(crossing, pixel));
  const index = distances.indexOf(distances.reduce((least, next) => Math.min(least, next)));
  return [index % mesh[0].length, Math.floor(index / mesh[0].length)];
}
