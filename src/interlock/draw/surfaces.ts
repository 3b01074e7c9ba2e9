// What can be seen of some pieces, as outlines. Both views tile the page: the flat one with squares, and the isometric
// one with triangles, six to a cube. Each tile shows the nearest cube that covers it.
import { DrawingBudget, OBJECT_BYTES } from "../../drawing/budget.js";
import type { Point } from "../../drawing/scene.js";
import { byAxis, type Vector } from "../space.js";
import type { Figure } from "./frames.js";

export interface View {
  /** To whole numbers, so that tiles can be matched exactly. */
  readonly project: (point: Vector) => Point;
  /** The size of a projected unit on the page, in cells. */
  readonly unit: Point;
  /** Around the origin of a cube, all turning the same way, each with the axis that its face looks along. */
  readonly tiles: readonly { readonly normal: number; readonly corners: readonly Vector[] }[];
}

/** What shows of one piece in one plane. */
export interface Surface {
  readonly figure: Figure;
  readonly normal: number;
  /** The cubes that it belongs to, once for each tile. */
  readonly cubes: Vector[];
  readonly loops: Point[][];
}

export const FLAT: View = {
  project: ([x, y]) => [x, y],
  unit: [1, 1],
  tiles: [
    {
      normal: 2,
      corners: [
        [0, 0, 0],
        [1, 0, 0],
        [1, 1, 0],
        [0, 1, 0],
      ],
    },
  ],
};

const NEAREST_CORNER: Vector = [1, 0, 0];
/** The other corners that show, clockwise. */
const RIM: readonly Vector[] = [
  [0, 0, 0],
  [0, 0, 1],
  [1, 0, 1],
  [1, 1, 1],
  [1, 1, 0],
  [0, 1, 0],
];

/** From the front, the right and above. */
export const ISOMETRIC: View = {
  project: ([x, y, z]) => [x + z, x + 2 * y - z],
  unit: [Math.sqrt(3) / 2, 1 / 2],
  tiles: RIM.map((corner, at) => ({
    normal: [1, 0, 2][at >> 1],
    corners: [NEAREST_CORNER, corner, RIM[(at + 1) % 6]],
  })),
};

export function surfacesOf(
  figures: readonly Figure[],
  { project, tiles }: View,
  budget = new DrawingBudget(),
): Surface[] {
  const nearness = ([x, y, z]: Vector): number => x - y - z;
  const cubeAt = new Map<number, { cube: Vector; figure: Figure }>();
  for (const figure of figures) {
    for (const cube of figure.points) {
      const key = keyOf(project(cube));
      const rival = cubeAt.get(key);
      if (!rival || nearness(rival.cube) < nearness(cube)) cubeAt.set(key, { cube, figure });
    }
  }
  const isCovered = new Set<number>();
  const surfaces = new Map<string, Omit<Surface, "loops"> & { edges: Map<number, Point[]> }>();
  for (const { cube, figure } of [...cubeAt.values()].sort((one, other) => nearness(other.cube) - nearness(one.cube))) {
    for (const { normal, corners } of tiles) {
      const points = corners.map((corner) => project(byAxis((axis) => cube[axis] + corner[axis])));
      const tile = points.reduce((sum, point) => sum + keyOf(point), 0);
      if (isCovered.has(tile)) continue;
      isCovered.add(tile);
      budget.charge(OBJECT_BYTES);
      const key = [figure.index, normal, cube[normal]].join();
      const surface = surfaces.get(key) ?? { figure, normal, cubes: [] as Vector[], edges: new Map() };
      surfaces.set(key, surface);
      surface.cubes.push(cube);
      // An edge that two tiles share lies inside the surface.
      points.forEach((from, at) => {
        const to = points[(at + 1) % points.length];
        if (!surface.edges.delete(keyOf(from) + keyOf(to))) surface.edges.set(keyOf(from) + keyOf(to), [from, to]);
      });
    }
  }
  return Array.from(surfaces.values(), ({ edges, ...surface }) => ({
    ...surface,
    loops: loopsOf(edges.values(), budget),
  }));
}

/** Joins edges end to end, and keeps only the corners. */
function loopsOf(edges: Iterable<Point[]>, budget: DrawingBudget): Point[][] {
  const endsFrom = new Map<number, Point[]>();
  for (const [from, to] of edges) {
    budget.charge(2 * OBJECT_BYTES);
    endsFrom.set(keyOf(from), [...(endsFrom.get(keyOf(from)) ?? []), to]);
  }
  const loops: Point[][] = [];
  for (const ends of endsFrom.values()) {
    const loop: Point[] = [];
    for (let next = ends.pop(); next; next = endsFrom.get(keyOf(next))?.pop()) loop.push(next);
    const isCorner = (point: Point, at: number): boolean =>
      keyOf(loop.at(at - 1) as Point) + keyOf(loop[(at + 1) % loop.length]) !== 2 * keyOf(point);
    if (loop.length > 0) loops.push(loop.filter(isCorner));
  }
  return loops;
}

/** Linear, so that the key of a sum of points is the sum of their keys. */
function keyOf([x, y]: Point): number {
  return x * 2 ** 24 + y;
}
