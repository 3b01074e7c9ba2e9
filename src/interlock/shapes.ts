// A piece or a target on its own, as a list of cells that can be turned and compared.
import { EMPTY, type Grid } from "./puzzle.js";
import { isReflection, ROTATIONS, TURNS, turnedAxes, turnedPoint } from "./rotations.js";
import { byAxis, type Vector } from "./space.js";

const FILLED = "#";
const OPTIONAL = "+";
/** The colour that goes with every other. */
export const NEUTRAL = EMPTY;

export interface Voxel {
  readonly x: number;
  readonly y: number;
  readonly z: number;
  /** One code point. */
  readonly color: string;
  /** True for a cell of a target that may stay empty. */
  readonly isOptional: boolean;
}

export interface Shape {
  /** Of the least box around the cells. */
  readonly size: Vector;
  /** In reading order, with 0 as the least of each coordinate. */
  readonly cells: readonly Voxel[];
}

/** The cells that are not `.`, where they lie. `colors` has the size of `layers`. */
export function voxelsIn(layers: readonly Grid[], colors?: readonly Grid[]): Voxel[] {
  const cells: Voxel[] = [];
  for (const [z, rows] of layers.entries()) {
    for (const [y, row] of rows.entries()) {
      const tints = colors && [...colors[z][y]];
      for (let x = 0; x < row.length; x++) {
        if (row[x] !== EMPTY) cells.push({ x, y, z, color: tints?.[x] ?? NEUTRAL, isOptional: row[x] === OPTIONAL });
      }
    }
  }
  return cells;
}

/** The shape of some cells, after a turn. */
export function shapeOf(cells: readonly Voxel[], turn = 0): Shape {
  if (cells.length === 0) return { size: [0, 0, 0], cells };
  const [fromX, fromY, fromZ] = turnedAxes(turn);
  // `| 0` keeps out -0, which would make every coordinate a slow floating-point number.
  const moved = cells.map(({ x, y, z, color, isOptional }) => ({
    x: (x * fromX[0] + y * fromY[0] + z * fromZ[0]) | 0,
    y: (x * fromX[1] + y * fromY[1] + z * fromZ[1]) | 0,
    z: (x * fromX[2] + y * fromY[2] + z * fromZ[2]) | 0,
    color,
    isOptional,
  }));
  moved.sort((one, other) => one.z - other.z || one.y - other.y || one.x - other.x);
  let { x: left, y: top, z: front } = moved[0];
  for (const { x, y } of moved) {
    left = Math.min(left, x);
    top = Math.min(top, y);
  }
  let [width, height, depth] = [0, 0, 0];
  for (const cell of moved) {
    cell.x -= left;
    cell.y -= top;
    cell.z -= front;
    width = Math.max(width, cell.x + 1);
    height = Math.max(height, cell.y + 1);
    depth = cell.z + 1;
  }
  return { size: [width, height, depth], cells: moved };
}

export function isSameShape({ cells }: Shape, { cells: others }: Shape): boolean {
  return (
    cells.length === others.length &&
    cells.every(({ x, y, z, color, isOptional }, at) => {
      const other = others[at];
      return (
        x === other.x && y === other.y && z === other.z && color === other.color && isOptional === other.isOptional
      );
    })
  );
}

/** The rotations, or the reflections, that lay one shape on another. */
export function* turnsOnto(shape: Shape, other: Shape, isMirrored = false): Generator<number> {
  if (shape.cells.length !== other.cells.length) return;
  for (let turn = 0; turn < TURNS; turn++) {
    if (isReflection(turn) !== isMirrored || turnedSize(shape.size, turn).join() !== other.size.join()) continue;
    if (isSameShape(shapeOf(shape.cells, turn), other)) yield turn;
  }
}

/** The different ways in which a shape can lie, of those that fit in a box. */
export function orientationsOf({ cells, size }: Shape, box: Vector = [Infinity, Infinity, Infinity]): Shape[] {
  const shapes: Shape[] = [];
  for (let turn = 0; turn < ROTATIONS; turn++) {
    if (turnedSize(size, turn).some((side, axis) => side > box[axis])) continue;
    const turned = shapeOf(cells, turn);
    if (!shapes.some((shape) => isSameShape(shape, turned))) shapes.push(turned);
  }
  return shapes;
}

/** The cells as a problem has them: `layers`, and `colors` if any is not neutral. */
export function layersOfShape({ size: [width, height, depth], cells }: Shape): { layers: Grid[]; colors?: Grid[] } {
  const drawn = (symbolOf: (cell: Voxel) => string): Grid[] => {
    const layers = Array.from({ length: depth }, () => Array.from({ length: height }, () => Array(width).fill(EMPTY)));
    for (const cell of cells) layers[cell.z][cell.y][cell.x] = symbolOf(cell);
    return layers.map((rows) => rows.map((row) => row.join("")));
  };
  return {
    layers: drawn(({ isOptional }) => (isOptional ? OPTIONAL : FILLED)),
    ...(cells.some(({ color }) => color !== NEUTRAL) && { colors: drawn(({ color }) => color) }),
  };
}

function turnedSize(size: Vector, turn: number): Vector {
  const turned = turnedPoint(size, turn);
  return byAxis((axis) => Math.abs(turned[axis]));
}
