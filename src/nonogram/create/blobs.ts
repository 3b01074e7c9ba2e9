// Random pictures that look like shapes: noise is blurred, and its highest part filled.

import { rowsOf } from "../../core/grid/lines.js";
import type { Random } from "../../core/random.js";
import { BACKGROUND, type Grid } from "../puzzle.js";

export interface Look {
  /** The share of the cells that is filled. */
  readonly fill: number;
  /** About half the width of a blob, in cells. */
  readonly radius: number;
  /** How many more patches the first colour gets, for each other colour. */
  readonly lead?: number;
}

/** Three box blurs are close to a Gaussian one. */
const BLURS = 3;
/** Patches of colour, for each colour. */
const PATCHES_PER_COLOR = 2;

/** `anchors` has a cell of each colour. Assumes at least as many cells as colours. */
export function blobs(
  width: number,
  height: number,
  { fill, radius, lead = 0 }: Look,
  symbols: readonly string[],
  random: Random,
): { picture: Grid; anchors: number[] } {
  const cellCount = width * height;
  let field: Float32Array = new Float32Array(cellCount).map(() => random.fraction() - 0.5);
  for (let blur = 0; blur < BLURS; blur++)
    field = blurredAndTurned(blurredAndTurned(field, width, radius / 2), height, radius / 2);
  const lowest = field.slice().sort()[cellCount - Math.max(Math.round(fill * cellCount), symbols.length)];
  const filled = [...field.keys()].filter((cell) => field[cell] >= lowest);
  const evenPatches = PATCHES_PER_COLOR * symbols.length;
  const centres =
    symbols.length === 1
      ? [random.pick(filled)]
      : random.shuffle([...filled]).slice(0, evenPatches + lead * (symbols.length - 1));
  const cells = Array<string>(cellCount).fill(BACKGROUND);
  for (const cell of filled) {
    const distance = (centre: number): number =>
      ((cell % width) - (centre % width)) ** 2 + (Math.floor(cell / width) - Math.floor(centre / width)) ** 2;
    let nearest = 0;
    for (let centre = 1; centre < centres.length; centre++)
      if (distance(centres[centre]) < distance(centres[nearest])) nearest = centre;
    cells[cell] = symbols[nearest < evenPatches ? nearest % symbols.length : 0];
  }
  return { picture: rowsOf(cells.join(""), width), anchors: centres.slice(0, symbols.length) };
}

/** Sums each row over a window that may end in a part of a cell, and makes the rows columns. */
function blurredAndTurned(field: Float32Array, width: number, reach: number): Float32Array {
  const height = field.length / width;
  const turned = new Float32Array(field.length);
  const whole = Math.floor(reach);
  for (let row = 0; row < height; row++) {
    const at = (column: number): number => (column >= 0 && column < width ? field[row * width + column] : 0);
    let sum = 0;
    for (let column = 0; column < whole; column++) sum += at(column);
    for (let column = 0; column < width; column++) {
      sum += at(column + whole) - at(column - whole - 1);
      turned[column * height + row] =
        (sum + (reach - whole) * (at(column - whole - 1) + at(column + whole + 1))) / (2 * reach + 1);
    }
  }
  return turned;
}
