// Pieces as a printer wants them: each on its best side, and side by side on the bed. Here z points up.
import type { Budget } from "../../core/budget.js";
import { badOption, pastLimit } from "../../core/values.js";
import { withCommas } from "../../core/words.js";
import { ROTATIONS, turnedPoint } from "../rotations.js";
import { boxAround, byAxis, keyOf, type Vector } from "../space.js";
import { isPinched } from "./joints.js";
import type { LoosePiece } from "./loose-pieces.js";
import { KEY_STEPS, type Mesh, meshOf } from "./mesh.js";

/** The sizes of a model to print, in millimetres. */
export interface Measures {
  /** The side of a cell. 10 by default. */
  readonly cell?: number;
  /** Between two pieces, each of which gives up half. 0.2 by default. */
  readonly gap?: number;
}

export interface Model {
  readonly name: string;
  /** With 0 as the least of each coordinate. */
  readonly mesh: Mesh;
  readonly size: Vector;
}

export interface PlacedModel extends Model {
  readonly position: Vector;
}

const [SMALLEST_CELL, LARGEST_CELL] = [1, 1000];
/** Too fine to print, but enough to part two surfaces. */
const HAIRLINE = 0.01;
/** Within this, the 32 bits of an STL's numbers still hold a hairline. */
const LONGEST_PIECE = 2000;
const BED = 200;
const SPACING = 5;
/** Half a turn about x, which has the front layer on top, as it is drawn. */
const FACE_UP = 2;
const WORK_PER_CELL = 200;

export function toMeasures({ cell = 10, gap = 0.2 }: Measures): Required<Measures> {
  if (typeof cell !== "number" || !(cell >= SMALLEST_CELL && cell <= LARGEST_CELL)) {
    badOption("cell", `from ${SMALLEST_CELL} to ${LARGEST_CELL} mm`, cell);
  }
  if (typeof gap !== "number" || !(gap >= 0 && gap <= cell / 2)) {
    badOption("gap", `from 0 to half a cell, ${cell / 2} mm`, gap);
  }
  return { cell, gap };
}

export function checkLength({ name, cells }: LoosePiece, cell: number): void {
  if (Math.max(...boxAround(cells).size) * cell > LONGEST_PIECE) {
    throw pastLimit(`With cells of ${cell} mm, piece ${name} spans`, LONGEST_PIECE, "mm");
  }
}

export function modelOf({ name, cells }: LoosePiece, measures: Required<Measures>, budget: Budget): Model {
  budget.spend(cells.length * WORK_PER_CELL);
  const gap = measures.gap === 0 && !isPinched(cells) ? 0 : Math.max(measures.gap, HAIRLINE);
  const turn = bestTurn(cells);
  const turned = cells.map((cell) => turnedPoint(cell, turn));
  const { corner, size } = boxAround(turned);
  const { vertices, triangles } = meshOf(turned, measures.cell, gap);
  const origin = byAxis((axis) => corner[axis] * measures.cell + gap / 2);
  return {
    name,
    mesh: { vertices: vertices.map((vertex) => byAxis((axis) => vertex[axis] - origin[axis])), triangles },
    size: byAxis((axis) => size[axis] * measures.cell - gap),
  };
}

/** The least overhang, then the largest footprint, then the least height, and the long side along a row. */
function bestTurn(cells: readonly Vector[]): number {
  const sides = Array.from({ length: ROTATIONS }, (_, at) => {
    const turn = (FACE_UP + at) % ROTATIONS;
    const turned = cells.map((cell) => turnedPoint(cell, turn));
    const filled = new Set(turned.map(keyOf));
    const { corner, size } = boxAround(turned);
    const footprint = turned.filter((cell) => cell[2] === corner[2]).length;
    const overhang = turned.filter((cell) => !filled.has(keyOf(cell) - KEY_STEPS[2])).length - footprint;
    return { turn, overhang, footprint, height: size[2], depth: size[1] };
  });
  sides.sort(
    (one, other) =>
      one.overhang - other.overhang ||
      other.footprint - one.footprint ||
      one.height - other.height ||
      one.depth - other.depth,
  );
  return sides[0].turn;
}

/** In rows, the deepest pieces first, in the middle of the bed. Too many for it make a larger square. */
export function laidOut(models: readonly Model[]): PlacedModel[] {
  const area = models.reduce((sum, { size }) => sum + (size[0] + SPACING) * (size[1] + SPACING), 0);
  const rowLength = Math.max(BED - 2 * SPACING, Math.sqrt(area));
  const rows: { y: number; length: number }[] = [];
  const places = new Map<Model, number[]>();
  const extent = [0, 0];
  for (const model of models.toSorted((one, other) => other.size[1] - one.size[1])) {
    const [width, depth] = model.size;
    let row = rows.find(({ length }) => length + width <= rowLength);
    if (!row) {
      row = { y: rows.length > 0 ? extent[1] + SPACING : 0, length: 0 };
      rows.push(row);
      extent[1] = row.y + depth;
    }
    places.set(model, [row.length, row.y]);
    extent[0] = Math.max(extent[0], row.length + width);
    row.length += width + SPACING;
  }
  const [left, front] = extent.map((length) => Math.max(0, Math.floor((BED - length) / 2)));
  return models.map((model) => {
    const [x, y] = places.get(model) as number[];
    return { ...model, position: [left + x, front + y, 0] };
  });
}

/** A warning, if the pieces as they lie do not fit on the bed. */
export function excessOf(plate: readonly PlacedModel[]): string | undefined {
  const [width, depth] = [0, 1].map((axis) => {
    const end = Math.max(...plate.map(({ position, size }) => position[axis] + size[axis]));
    return Math.ceil(end - Math.min(...plate.map(({ position }) => position[axis])));
  });
  if (width <= BED && depth <= BED) return undefined;
  const area = `${withCommas(width)} × ${withCommas(depth)} mm, more than a bed of ${BED} × ${BED} mm`;
  return plate.length === 1
    ? `Piece ${plate[0].name} covers ${area}. Choose a smaller cell.`
    : `The pieces cover ${area}. Choose a smaller cell, or a file for each piece.`;
}
