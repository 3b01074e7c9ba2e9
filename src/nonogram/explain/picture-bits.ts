// How much a picture looks like noise: the bits that it takes when each cell is guessed from its neighbours, by what
// those have meant so far. A stray cell in a drawing costs several bits; in a speckled picture, it costs next to none.
import { BACKGROUND, type Grid } from "../puzzle.js";

/** Rings of earlier cells, as [down, right]. The guess from each ring refines that from the rings within it. */
// biome-ignore format: one ring a line
const RINGS = [
  [[0, -1], [-1, 0]],
  [[-1, -1], [-1, 1]],
  [[0, -2], [-2, 0]],
  [[-1, -2], [-2, -1], [-1, 2], [-2, 1]],
];
const MARGIN = 2;
/** The guess from the inner rings counts as this many sightings. */
const WEIGHT_OF_INNER_GUESS = 4;
const HASH_BITS = 16;

/** It is read from each of its four corners with one memory, so a shape that recurs in mirror image is cheap too. */
export function pictureBits(grid: Grid): number {
  const [height, width] = [grid.length, grid[0].length];
  const stride = width + 2 * MARGIN;
  const cells = new Uint16Array(stride * (height + 2 * MARGIN)).fill(BACKGROUND.charCodeAt(0));
  const placeOf = (row: number, column: number): number => (row + MARGIN) * stride + column + MARGIN;
  grid.forEach((text, row) => {
    for (let column = 0; column < width; column++) cells[placeOf(row, column)] = text.charCodeAt(column);
  });
  const sightings = new Uint32Array(1 << HASH_BITS);
  let bits = 0;
  for (const down of [1, -1]) {
    for (const right of [1, -1]) {
      const corner = placeOf(down > 0 ? 0 : height - 1, right > 0 ? 0 : width - 1);
      const offsetOf = (rows: number, columns: number): number => rows * down * stride + columns * right;
      const rings = RINGS.map((ring) => ring.map(([rows, columns]) => offsetOf(rows, columns)));
      for (let row = 0; row < height; row++) {
        for (let column = 0; column < width; column++) {
          bits -= Math.log2(chanceOf(cells, corner + offsetOf(row, column), rings, sightings));
        }
      }
    }
  }
  return bits / 4;
}

/** The same for a picture and for its mirror images, where `pictureBits` differs a little. */
export function bitsOfAnyMirrorImage(grid: Grid): number {
  const mirrored = grid.map((text) => [...text].reverse().join(""));
  const [first] = [grid, mirrored, grid.toReversed(), mirrored.toReversed()].sort();
  return pictureBits(first);
}

/** Also counts the cell as seen. Sightings are kept by hash, where a rare collision only blurs a guess. */
function chanceOf(cells: Uint16Array, place: number, rings: readonly number[][], sightings: Uint32Array): number {
  let context = 1;
  let chance = 0.5;
  for (const ring of rings) {
    for (const offset of ring) context = mixed(context, cells[place + offset]);
    const alike = sightings[mixed(~context, cells[place]) >>> (32 - HASH_BITS)]++;
    const all = sightings[context >>> (32 - HASH_BITS)]++;
    chance = (Math.min(alike, all) + WEIGHT_OF_INNER_GUESS * chance) / (all + WEIGHT_OF_INNER_GUESS);
  }
  return chance;
}

function mixed(hash: number, value: number): number {
  const product = Math.imul(hash ^ value, 0x9e3779b1);
  return product ^ (product >>> 15);
}
