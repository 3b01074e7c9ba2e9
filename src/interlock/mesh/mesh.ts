// The surface of a piece, set back by half the gap on every side.
//
// Each axis is cut into slabs: a seam as wide as the gap around each plane between cells, and the core of each cell.
// A box of three slabs is solid if the piece has all the cells that it touches. So a seam is solid only if the boxes on
// both sides of it are, no two boxes meet at just an edge or a corner, and the surface is a manifold with no repair.
import { byAxis, keyOf, type Vector } from "../space.js";

export interface Mesh {
  readonly vertices: readonly Vector[];
  /** Indices of vertices, anticlockwise as seen from outside. */
  readonly triangles: readonly (readonly [number, number, number])[];
}

/** What a step along each axis adds to a key. */
export const KEY_STEPS = byAxis((axis) => keyOf(byAxis((along) => Number(along === axis))));

/** The offsets of the cells in a block of 2 × 2 × 2. Bit `axis` of an index is the offset along that axis. */
export const BLOCK = Array.from({ length: 8 }, (_, index) => byAxis((axis) => (index >> axis) & 1));

const SQUARE = [
  [0, 0],
  [1, 0],
  [1, 1],
  [0, 1],
];

/** With no gap, a piece that touches itself along an edge or at a corner has a closed surface, but no manifold. */
export function meshOf(cells: readonly Vector[], cellSize = 1, gap = 0): Mesh {
  const filled = new Set(cells.map(keyOf));
  const cuts = [0, 1, 2].map((axis) => cutsAlong(axis, cells, filled, gap > 0));
  const boxes = solidBoxes(cells, filled, cuts);
  const solid = new Set(boxes.map(keyOf));
  const startOf = (slab: number): number => (slab >> 1) * cellSize + (slab % 2 === 0 ? -gap : gap) / 2;
  const vertices: Vector[] = [];
  const indices = new Map<number, number>();
  const vertexAt = (corner: Vector): number => {
    const key = keyOf(corner);
    if (!indices.has(key)) indices.set(key, vertices.push(byAxis((axis) => startOf(cuts[axis][corner[axis]]))) - 1);
    return indices.get(key) as number;
  };
  const triangles: [number, number, number][] = [];
  for (const box of boxes) {
    for (let axis = 0; axis < 3; axis++) {
      for (const sign of [-1, 1]) {
        if (solid.has(keyOf(box) + sign * KEY_STEPS[axis])) continue;
        const face = SQUARE.map((offsets) =>
          vertexAt(
            byAxis((along) => box[along] + (along === axis ? Number(sign > 0) : offsets[(along - axis + 2) % 3])),
          ),
        );
        if (sign < 0) face.reverse();
        triangles.push([face[0], face[1], face[2]], [face[0], face[2], face[3]]);
      }
    }
  }
  return { vertices, triangles };
}

/**
 * The slabs at whose start the surface has a face, in order. Slab 2k is the seam before cell k, and 2k + 1 its core.
 * Any other slab is like the one before it and is merged with it, so that a bar has just twelve triangles.
 */
function cutsAlong(axis: number, cells: readonly Vector[], filled: ReadonlySet<number>, hasSeams: boolean): number[] {
  const cuts = new Set<number>();
  for (const cell of cells) {
    const core = 2 * cell[axis] + 1;
    if (!filled.has(keyOf(cell) - KEY_STEPS[axis])) cuts.add(core);
    if (!filled.has(keyOf(cell) + KEY_STEPS[axis])) cuts.add(core + (hasSeams ? 1 : 2));
  }
  return [...cuts].sort((one, other) => one - other);
}

/** Each as the places among the cuts at which it starts. */
function solidBoxes(cells: readonly Vector[], filled: ReadonlySet<number>, cuts: readonly number[][]): Vector[] {
  const places = cuts.map((slabs) => new Map(slabs.map((slab, place) => [slab, place])));
  const boxes: Vector[] = [];
  for (const cell of cells) {
    const key = keyOf(cell);
    // The core of the cell, and the seams that follow it.
    BLOCK.forEach((offset, seams) => {
      const box = byAxis((axis) => places[axis].get(2 * cell[axis] + 1 + offset[axis]) ?? -1);
      if (box.includes(-1)) return;
      if (BLOCK.every((other, index) => (index & ~seams) !== 0 || filled.has(key + keyOf(other)))) boxes.push(box);
    });
  }
  return boxes;
}
