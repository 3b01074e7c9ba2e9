// Flat pieces as shapes, with `UNIT` lengths to a cell.
import { group, INK, inkOn, loopPath, mix, type Point, path, type Shape, text } from "../../../drawing/scene.js";
import type { Hook, Piece } from "../../../interlock/index.js";
import {
  arrowShapes,
  displacement,
  FLAT,
  HOOK_COLOR,
  surfacesOf,
  toVector,
  type Vector,
} from "../../../interlock/internal.js";

export const UNIT = 40;

export function pieceShapes({ name, cells }: Piece, color: string): Shape[] {
  const surfaces = surfacesOf([{ name, index: 0, points: cells.map(toVector) }], FLAT);
  const outline = surfaces.flatMap(({ loops }) =>
    loops.map((loop) => loopPath(loop.map(([x, y]): Point => [UNIT * x, UNIT * y]))),
  );
  const { row, column } = cells[cells.length >> 1];
  return [
    path(outline.join(""), { fill: color, stroke: mix(color, INK, 0.75), strokeWidth: 2 }),
    text(name, [UNIT * (column + 0.5), UNIT * (row + 0.5)], Math.min(17, (1.3 * UNIT) / name.length), {
      fill: inkOn(color),
    }),
  ];
}

export function placed(shapes: readonly Shape[], [x, y]: Vector): Shape {
  return group(shapes, [UNIT * x, UNIT * y]);
}

/** An arrow from a cell to the one that stops it. */
export function hookShapes({ from, to, direction }: Omit<Hook, "piece" | "blocker">): Shape[] {
  const [across, down] = displacement(direction, 0.22);
  const start: Point = [UNIT * (from.column + 0.5 + across), UNIT * (from.row + 0.5 + down)];
  return arrowShapes(start, [UNIT * (to.column + 0.5 - across), UNIT * (to.row + 0.5 - down)], HOOK_COLOR, 12);
}
