// Every way in which each piece can lie in the target.
import { allocate } from "../../core/arrays.js";
import type { Budget } from "../../core/budget.js";
import { pastLimit } from "../../core/values.js";
import { type Problem, rangeOf } from "../problem.js";
import { NEUTRAL, orientationsOf, type Shape, shapeOf, voxelsIn } from "../shapes.js";
import { stridesOf, volumeOf } from "../space.js";

const MAX_PLACEMENTS = 200_000;
const MAX_PLACED_CELLS = 10_000_000;
const OUTSIDE = -1;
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
  /** For each body, how far each of its cells is from its corner, in `cellAt`. */
  private readonly offsets: Int32Array[] = [];
  private readonly parts: Parts;
  private placedCells = 0;

  constructor(parts: Parts, budget: Budget) {
    const { target, kinds } = parts;
    this.parts = parts;
    this.cellAt = allocate(budget, Int32Array, volumeOf(target.size)).fill(OUTSIDE);
    for (const [index, cell] of target.cells.entries()) this.cellAt[this.placeOf(cell)] = index;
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
    const [, rowStride, layerStride] = stridesOf(this.parts.target.size);
    return x + y * rowStride + z * layerStride;
  }

  private addBody(body: Body, budget: Budget): void {
    const { cellAt, list, parts } = this;
    const { cells, size } = parts.target;
    const offsets = Int32Array.from(body.cells, (cell) => this.placeOf(cell));
    const [first] = body.cells;
    const [roomX, roomY, roomZ] = size.map((side, axis) => side - body.size[axis]);
    const isPlain = body.cells.every(({ color }) => color === NEUTRAL);
    const fitsAt = (corner: number, at: number): boolean => {
      const under = cellAt[corner + offsets[at]];
      return under !== OUTSIDE && (isPlain || parts.mayLieOn(body.cells[at].color, cells[under].color));
    };
    const before = list.length;
    budget.spend(cells.length);
    for (const cell of cells) {
      const x = cell.x - first.x;
      const y = cell.y - first.y;
      const z = cell.z - first.z;
      if (x < 0 || y < 0 || z < 0 || x > roomX || y > roomY || z > roomZ) continue;
      const corner = x + size[0] * (y + size[1] * z);
      let fitting = 0;
      while (fitting < offsets.length && fitsAt(corner, fitting)) fitting++;
      budget.spend(fitting);
      if (fitting < offsets.length) continue;
      list.push({ kind: body.kind, body: this.bodies.length, x, y, z });
      this.placedCells += fitting;
      if (list.length > MAX_PLACEMENTS) throw pastLimit("The pieces have", MAX_PLACEMENTS, "placements in the target");
      if (this.placedCells > MAX_PLACED_CELLS)
        throw pastLimit("The pieces' placements have", MAX_PLACED_CELLS, "cells in all");
    }
    if (list.length === before) return;
    this.bodies.push(body);
    this.offsets.push(offsets);
  }
}
