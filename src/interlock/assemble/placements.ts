// Every way in which each piece can lie in the target.
import { allocate } from "../../core/arrays.js";
import type { Budget } from "../../core/budget.js";
import { pastLimit } from "../../core/values.js";
import { type Problem, rangeOf } from "../problem.js";
import { NEUTRAL, orientationsOf, type Shape, shapeOf, type Voxel, voxelsIn } from "../shapes.js";
import { volumeOf } from "../space.js";

const MAX_PLACEMENTS = 200_000;
const MAX_PLACED_CELLS = 10_000_000;
const OUTSIDE = -1;
const SPAN = 32;
const WORK_TO_TURN_CELL = 24 * 4;

/** A piece of the problem, with how many copies of it may be used. */
export interface Kind {
  readonly name: string;
  readonly shape: Shape;
  readonly min: number;
  readonly max: number;
}

/** A problem as shapes. */
export interface Parts {
  readonly target: Shape;
  readonly kinds: readonly Kind[];
  /** Infinity if there is no limit. */
  readonly maxHoles: number;
  mayLieOn(pieceColor: string, targetColor: string): boolean;
}

/** One orientation of a kind. */
export interface Body extends Shape {
  readonly kind: number;
}

/** A body, moved by (x, y, z) in the target's least box. */
export interface Placement {
  readonly kind: number;
  readonly body: number;
  readonly x: number;
  readonly y: number;
  readonly z: number;
}

/** The problem must be valid. */
export function partsOf({ target, colors, pieces, colorPairs = [], maxHoles = Infinity }: Problem): Parts {
  const kinds = pieces
    .map((piece) => ({
      name: piece.name as string,
      shape: shapeOf(voxelsIn(piece.layers, piece.colors)),
      ...rangeOf(piece),
    }))
    .filter(({ max }) => max > 0);
  const pairs = new Set(colorPairs.map((pair) => pair.join("")));
  return {
    target: shapeOf(voxelsIn(target, colors)),
    kinds,
    maxHoles: kinds.some(({ min, max }) => min < max) ? maxHoles : Infinity,
    mayLieOn: (piece, under) => piece === NEUTRAL || under === NEUTRAL || pairs.has(piece + under),
  };
}

export class Placements {
  /** Only those that fit somewhere. */
  readonly bodies: Body[] = [];
  /** In the order of their kinds. */
  readonly list: Placement[] = [];
  /** For each place in the box, its index among the target's cells. */
  private readonly cellAt: Int32Array;
  /** For each place in the box, a bit for it and for each of the next, which is set where the target has a cell. */
  private readonly insideFrom: Int32Array;
  /** Cells of the target, such that each other one is less than a span after one of them in its row. */
  private readonly spanStarts: Voxel[] = [];
  /** For each body, how far each of its cells is from its corner, in `cellAt`. */
  private readonly offsets: Int32Array[] = [];
  private readonly parts: Parts;
  private placedCells = 0;

  constructor(parts: Parts, budget: Budget) {
    const { target, kinds } = parts;
    this.parts = parts;
    this.cellAt = allocate(budget, Int32Array, volumeOf(target.size)).fill(OUTSIDE);
    for (const [index, cell] of target.cells.entries()) {
      this.cellAt[this.placeOf(cell)] = index;
      const start = this.spanStarts.at(-1);
      if (start?.z !== cell.z || start.y !== cell.y || cell.x - start.x >= SPAN) this.spanStarts.push(cell);
    }
    this.insideFrom = allocate(budget, Int32Array, this.cellAt.length);
    for (let place = this.cellAt.length - 1, bits = 0; place >= 0; place--) {
      bits = (bits << 1) | Number(this.cellAt[place] !== OUTSIDE);
      this.insideFrom[place] = bits;
    }
    for (const [kind, { shape }] of kinds.entries()) {
      budget.spend(WORK_TO_TURN_CELL * shape.cells.length);
      for (const turned of orientationsOf(shape, target.size)) this.addBody({ ...turned, kind }, budget);
    }
  }

  /** What a placement covers, as indices of the target's cells. */
  cellsOf(placement: Placement): Int32Array {
    const corner = this.placeOf(placement);
    const cells = this.offsets[placement.body].slice();
    for (let at = 0; at < cells.length; at++) cells[at] = this.cellAt[corner + cells[at]];
    return cells;
  }

  /** A number for each place in the target's box. */
  placeOf({ x, y, z }: { x: number; y: number; z: number }): number {
    const { size } = this.parts.target;
    return x + size[0] * (y + size[1] * z);
  }

  /** Tries a span of places along a row at once, as the bits of a number. */
  private addBody(body: Body, budget: Budget): void {
    const { list, insideFrom, spanStarts } = this;
    const { size } = this.parts.target;
    const offsets = new Int32Array(body.cells.length).map((_, at) => this.placeOf(body.cells[at]));
    const [first] = body.cells;
    const [roomX, roomY, roomZ] = size.map((side, axis) => side - body.size[axis]);
    const isPlain = body.cells.every(({ color }) => color === NEUTRAL);
    const before = list.length;
    budget.spend(spanStarts.length);
    for (const start of spanStarts) {
      const left = Math.max(start.x - first.x, 0);
      const right = Math.min(start.x - first.x + SPAN - 1, roomX);
      const y = start.y - first.y;
      const z = start.z - first.z;
      if (left > right || y < 0 || z < 0 || y > roomY || z > roomZ) continue;
      const corner = left + size[0] * (y + size[1] * z);
      let fitting = ~(-2 << (right - left));
      let tried = 0;
      while (tried < offsets.length && fitting !== 0) fitting &= insideFrom[corner + offsets[tried++]];
      budget.spend(tried);
      for (let step = 0; fitting !== 0; step++, fitting >>>= 1) {
        if (fitting & 1 && (isPlain || this.hasColorsFor(body, offsets, corner + step, budget))) {
          this.add({ kind: body.kind, body: this.bodies.length, x: left + step, y, z }, offsets.length);
        }
      }
    }
    if (list.length === before) return;
    this.bodies.push(body);
    this.offsets.push(offsets);
  }

  private hasColorsFor({ cells }: Body, offsets: Int32Array, corner: number, budget: Budget): boolean {
    const { target, mayLieOn } = this.parts;
    return cells.every(({ color }, at) => {
      budget.spend(1);
      return mayLieOn(color, target.cells[this.cellAt[corner + offsets[at]]].color);
    });
  }

  private add(placement: Placement, cellCount: number): void {
    this.placedCells += cellCount;
    if (this.list.push(placement) > MAX_PLACEMENTS)
      throw pastLimit("The pieces have", MAX_PLACEMENTS, "placements in the target");
    if (this.placedCells > MAX_PLACED_CELLS)
      throw pastLimit("The pieces' placements have", MAX_PLACED_CELLS, "cells in all");
  }
}
