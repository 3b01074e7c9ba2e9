// One frame as shapes.

import { best } from "../../core/numbers.js";
import { DrawingBudget } from "../../drawing/budget.js";
import { textWidth } from "../../drawing/paragraph.js";
import { INK, loopPath, mix, PAPER, type Point, path, polygon, type Shape, text } from "../../drawing/scene.js";
import { pieceColor } from "../colors.js";
import type { Hook } from "../results.js";
import { axisOf, byAxis, type Direction, signOf, toVector, type Vector } from "../space.js";
import type { Figure, Frame } from "./frames.js";
import { FLAT, type Surface, surfacesOf, type View } from "./surfaces.js";

/** In points. */
const ARROW = { length: 18, head: 7 };
export const HOOK_COLOR = "#b3001b";
/** By the axis that a face looks along: how much it is in shadow. */
const SHADOWS = [0.3, 0, 0.13];
const SMALLEST_LABEL = 4;
/** Up to this size, a label may take a whole cell. */
const CLEAR_LABEL = 6;

export class Picture {
  private readonly view: View;
  private readonly cellSize: number;
  private readonly origin: Point;

  /** `origin` is where on the page the corner of the puzzle's first cell lies. */
  constructor(view: View, cellSize: number, origin: Point) {
    this.view = view;
    this.cellSize = cellSize;
    this.origin = origin;
  }

  shapesOf(frame: Frame, budget = new DrawingBudget()): Shape[] {
    // The surfaces are dropped once the shapes are made.
    return budget.shapes(budget.borrow(() => this.build(frame, budget)));
  }

  private build({ figures, move, goal, hooks = [] }: Frame, budget: DrawingBudget): Shape[] {
    const surfaces = surfacesOf(figures, this.view, budget);
    const strokeWidth = Math.min(0.8, this.cellSize / 16);
    const movers = figures.filter(({ name }) => move?.pieces.includes(name));
    const shapes: Shape[] = surfaces.map((surface) => {
      const color = mix(
        pieceColor(surface.figure.index),
        PAPER,
        !move ? 0.4 : movers.includes(surface.figure) ? 0.15 : 0.72,
      );
      const fill = this.view === FLAT ? color : mix(color, INK, SHADOWS[surface.normal]);
      return path(this.outlineOf(surface), { fill, stroke: INK, strokeWidth });
    });
    // What moves may be deep inside, so its edges show through.
    for (const surface of this.view === FLAT ? [] : surfacesOf(movers, this.view, budget)) {
      shapes.push(
        path(this.outlineOf(surface), { stroke: mix(pieceColor(surface.figure.index), INK, 0.3), strokeWidth }),
      );
    }
    for (const surface of surfacesOf(goal ?? [], this.view, budget)) {
      shapes.push(
        path(this.outlineOf(surface), { stroke: pieceColor(surface.figure.index), strokeWidth: 1.5 * strokeWidth }),
      );
    }
    const arrow = move && this.arrowOf(movers, move.direction);
    for (const figure of figures.filter(({ name }) => name !== "")) {
      const own = surfaces.filter((surface) => surface.figure === figure);
      shapes.push(...this.labelOf(own, arrow ?? []));
    }
    for (const hook of hooks) shapes.push(...this.hookShapes(hook));
    return arrow ? [...shapes, ...arrowShapes(...arrow, INK, ARROW.head)] : shapes;
  }

  /** It starts from the middle of the side that leads. */
  private arrowOf(movers: readonly Figure[], direction: Direction): [from: Point, to: Point] {
    const [axis, sign] = [axisOf(direction), signOf(direction)];
    const points = movers.flatMap((figure) => figure.points);
    const foremost = points.reduce((most, point) => Math.max(most, sign * point[axis]), -Infinity);
    const cube = mostCentral(points.filter((point) => sign * point[axis] === foremost));
    const pointAhead = (cells: number): Point =>
      this.place(byAxis((along) => cube[along] + 0.5 + (along === axis ? sign * cells : 0)));
    return [pointAhead(0.35), pointAhead(0.35 + ARROW.length / this.cellSize)];
  }

  private place(point: Vector): Point {
    return this.onPage(this.view.project(point));
  }

  private onPage([x, y]: Point): Point {
    const { origin, cellSize, view } = this;
    return [origin[0] + x * view.unit[0] * cellSize, origin[1] + y * view.unit[1] * cellSize];
  }

  private outlineOf({ loops }: Surface): string {
    return loops.map((loop) => loopPath(loop.map((point) => this.onPage(point)))).join("");
  }

  /** On a face that shows whole, in the largest surface of a piece, and if possible clear of the arrow. */
  private labelOf(surfaces: Surface[], arrow: readonly Point[]): Shape[] {
    const room = Math.max(0.6 * this.cellSize, Math.min(this.cellSize, CLEAR_LABEL));
    surfaces.sort((one, other) => other.cubes.length - one.cubes.length);
    for (const clearance of [ARROW.length * 0.7, 0]) {
      for (const { figure, normal, cubes } of surfaces) {
        const size = Math.min(11, room / Math.max(1, textWidth(figure.name, 1)));
        const middleOf = (cube: Vector): Point =>
          this.place(byAxis((axis) => cube[axis] + (axis === normal ? Number(axis === 0) : 0.5)));
        const isClear = ([x, y]: Point): boolean =>
          arrow.every((end) => Math.hypot(end[0] - x, end[1] - y) >= clearance);
        const fit = cubes.filter(
          (cube, at) => (this.view === FLAT || cubes[at + 1] === cube) && isClear(middleOf(cube)),
        );
        if (fit.length > 0 && size >= SMALLEST_LABEL) return [text(figure.name, middleOf(mostCentral(fit)), size)];
      }
    }
    return [];
  }

  /** From a cell to the one that stops it. */
  private hookShapes({ from, to, direction }: Hook): Shape[] {
    const [start, end] = [from, to].map((cell, at) =>
      this.place(byAxis((axis) => toVector(cell)[axis] + (axis === axisOf(direction) ? [0.72, 0.3][at] : 0.5))),
    );
    return arrowShapes(start, end, HOOK_COLOR, Math.min(ARROW.head, this.cellSize / 3));
  }
}

export function arrowShapes(from: Point, to: Point, color: string, head: number): Shape[] {
  const length = Math.hypot(to[0] - from[0], to[1] - from[1]);
  const [alongX, alongY] = [(to[0] - from[0]) / length, (to[1] - from[1]) / length];
  const at = (back: number, aside: number): Point => [
    to[0] - back * alongX - aside * alongY,
    to[1] - back * alongY + aside * alongX,
  ];
  const [shaft, barb] = [head / 6, head * 0.6];
  const side = (sign: number): Point[] => [at(head, sign * barb), at(head, sign * shaft), at(length, sign * shaft)];
  const corners = [to, ...side(1), ...side(-1).reverse()];
  return [polygon(corners, { stroke: PAPER, strokeWidth: head / 4 }), polygon(corners, { fill: color })];
}

function mostCentral(points: readonly Vector[]): Vector {
  const centre = byAxis((axis) => points.reduce((sum, point) => sum + point[axis], 0) / points.length);
  const distance = ([x, y, z]: Vector): number => Math.hypot(x - centre[0], y - centre[1], z - centre[2]);
  return best(points, (point) => -distance(point));
}
