// Colours in Oklab, where distance is roughly what the eye sees. Lightness runs from 0 to 1.
import { converter, formatHex } from "culori";
import type { Image } from "./image.js";

export type Lab = readonly [lightness: number, a: number, b: number];

export const WHITE: Lab = [1, 0, 0];
export const BLACK: Lab = [0, 0, 0];

const toOklab = converter("oklab");

/** Lightness, a and b for each pixel, as it would look on white. */
export function toLabs({ data }: Image): Float32Array {
  const labs = new Float32Array((3 * data.length) / 4);
  // Converting is slow, and most pictures repeat their colours.
  const known = new Map<number, Lab>();
  for (let pixel = 0; 4 * pixel < data.length; pixel++) {
    const opacity = data[4 * pixel + 3] / 255;
    let rgb = 0;
    for (let at = 4 * pixel; at < 4 * pixel + 3; at++) rgb = (rgb << 8) | Math.round(255 - opacity * (255 - data[at]));
    let lab = known.get(rgb);
    if (!lab) {
      lab = labOf(rgb);
      known.set(rgb, lab);
    }
    for (let axis = 0; axis < 3; axis++) labs[3 * pixel + axis] = lab[axis];
  }
  return labs;
}

/** From 0xrrggbb. */
export function labOf(rgb: number): Lab {
  const { l, a, b } = toOklab({ mode: "rgb", r: (rgb >> 16) / 255, g: ((rgb >> 8) & 255) / 255, b: (rgb & 255) / 255 });
  return [l, a, b];
}

export function hexOf([l, a, b]: Lab): string {
  return formatHex({ mode: "oklab", l, a, b });
}

export function distance(one: Lab, other: Lab): number {
  return Math.sqrt((one[0] - other[0]) ** 2 + (one[1] - other[1]) ** 2 + (one[2] - other[2]) ** 2);
}

export function nearest(colors: readonly Lab[], lab: Lab): number {
  let best = 0;
  for (let index = 1; index < colors.length; index++) {
    if (distance(colors[index], lab) < distance(colors[best], lab)) best = index;
  }
  return best;
}

/** The square of the distance between two pixels of `toLabs`. */
export function squaredStep(labs: Float32Array, pixel: number, other: number): number {
  const lightness = labs[3 * pixel] - labs[3 * other];
  const a = labs[3 * pixel + 1] - labs[3 * other + 1];
  const b = labs[3 * pixel + 2] - labs[3 * other + 2];
  return lightness * lightness + a * a + b * b;
}

export function stepBetween(labs: Float32Array, pixel: number, other: number): number {
  return Math.sqrt(squaredStep(labs, pixel, other));
}
