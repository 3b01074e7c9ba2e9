// What the network is shown of a blot. Its training, in scripts/digits, cuts patches with the same code.

/** One value a pixel, in reading order. */
export interface Plane {
  readonly width: number;
  readonly height: number;
  readonly values: Uint8Array;
}

/** The right and bottom edges lie just outside. */
export interface Box {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

const PATCH_WIDTH = 12;
const PATCH_HEIGHT = 16;
/** The pixels, and then the shape of the box that they were stretched from. */
export const PATCH_LENGTH = PATCH_WIDTH * PATCH_HEIGHT + 1;
/** A blot is the pixels that have this share of the strongest ink near them. */
export const BLOT_SHARE = 0.42;
/** A narrower box is not stretched to the full width, so that a plain 1 stays a bar. */
const LEAST_ASPECT = 0.36;

/** The ink in a box, stretched to a fixed size, with the strongest as 1. */
export function cutPatch(ink: Plane, box: Box): Float32Array {
  const { left, top, right, bottom } = box;
  const { values, width } = ink;
  const patch = new Float32Array(PATCH_LENGTH);
  const stepX = Math.max(right - left, LEAST_ASPECT * (bottom - top)) / PATCH_WIDTH;
  const stepY = (bottom - top) / PATCH_HEIGHT;
  const startX = (left + right - stepX * PATCH_WIDTH) / 2;
  let strongest = 1;
  for (let row = 0; row < PATCH_HEIGHT; row++) {
    const fromY = top + row * stepY;
    const toY = Math.min(bottom, fromY + stepY);
    for (let column = 0; column < PATCH_WIDTH; column++) {
      const fromX = Math.max(left, startX + column * stepX);
      const toX = Math.min(right, startX + (column + 1) * stepX);
      if (toX <= fromX) continue;
      let sum = 0;
      for (let y = Math.floor(fromY); y < toY; y++) {
        const share = Math.min(y + 1, toY) - Math.max(y, fromY);
        for (let x = Math.floor(fromX); x < toX; x++) {
          sum += values[y * width + x] * share * (Math.min(x + 1, toX) - Math.max(x, fromX));
        }
      }
      patch[row * PATCH_WIDTH + column] = sum;
      if (sum > strongest) strongest = sum;
    }
  }
  for (let index = 0; index < PATCH_LENGTH; index++) patch[index] /= strongest;
  patch[PATCH_LENGTH - 1] = Math.min(1, (right - left) / (bottom - top) / 1.5);
  return patch;
}
