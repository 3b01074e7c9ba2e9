// Reduces an image to flat colours. Colours are never averaged: a pixel on a blurred edge joins one side of it.
import type { Image } from "./image.js";
import { distance, type Lab, nearest, stepBetween, toLabs, WHITE } from "./oklab.js";

/** The index of the ground in `Flats.colors`. */
export const GROUND = 0;

export interface Flats {
  readonly width: number;
  readonly height: number;
  /** By pixel, its index in `colors`. */
  readonly pixels: Uint8Array;
  readonly colors: readonly Lab[];
  /** By pixel, the three coordinates of its colour before it was made flat. */
  readonly labs: Float32Array;
  /** For one ink on a ground, as in an icon or a line drawing: that ink. `colors` are then black and white. */
  readonly strokes?: Lab;
  /** If so, its borders count though they are soft. */
  readonly isPhoto?: boolean;
}

const HAIRLINE = [0, 0, 0, 255];
const PALEST_HAIRLINE = 0.2;
const SHARPENING_ROUNDS = 2;
/** A smaller step between neighbouring pixels belongs to a gradient, and not to an edge. */
const LEAST_STEP = 0.02;
const SAME_COLOR = 0.06;
const MOST_COLORS = 40;
/** Colours are counted in bins of this size. */
const BIN = 0.02;

/** If the image `hasMargins`, its first pixel shows the ground. */
export function flatsOf(image: Image, hasMargins: boolean, isPhoto: boolean): Flats {
  const { width, height, data } = image;
  const isClear = (pixel: number): boolean => opaque[4 * pixel + 3] === 0;
  const opaque = new Uint8Array(data);
  let fullest = 0;
  for (let at = 3; at < data.length; at += 4) fullest = Math.max(fullest, data[at]);
  for (let at = 3; at < data.length; at += 4) opaque[at] = 2 * data[at] > fullest ? 255 : 0;
  if (!isPhoto) for (const pixel of hairlinesOf(image)) opaque.set(HAIRLINE, 4 * pixel);
  let labs = toLabs({ width, height, data: opaque });
  for (let round = 0; round < SHARPENING_ROUNDS; round++) labs = sharpened(labs, width, isClear);
  const ground = hasMargins ? labAt(labs, 0) : WHITE;
  const { pixels, colors } = quantized(labs, ground);
  if (hasMargins && !isClear(0))
    floodGround(pixels, width, (pixel) => distance(colors[pixels[pixel]], ground) < SAME_COLOR);
  for (let pixel = 0; pixel < pixels.length; pixel++) if (isClear(pixel)) pixels[pixel] = GROUND;
  return { width, height, pixels, colors, labs, isPhoto };
}

function labAt(labs: Float32Array, pixel: number): Lab {
  return [labs[3 * pixel], labs[3 * pixel + 1], labs[3 * pixel + 2]];
}

/** Makes ground of what can be reached from the first pixel. An image with margins has ground all around. */
export function floodGround(pixels: Uint8Array, width: number, looksLikeGround: (pixel: number) => boolean): void {
  const waiting = [0];
  while (waiting.length > 0) {
    const pixel = waiting.pop() as number;
    if (!pixels[pixel] || !looksLikeGround(pixel)) continue;
    pixels[pixel] = GROUND;
    waiting.push(pixel - 1, pixel + 1, pixel - width, pixel + width);
  }
}

/** The pixels of black lines on white that are so thin as to have turned pale. Nothing else shows the shapes that they draw. */
function hairlinesOf({ width, data }: Image): number[] {
  /** How far the darkest or the lightest of a pixel's channels lies below white. */
  const darkness = (pixel: number, pick: typeof Math.min): number =>
    (data[4 * pixel + 3] / 255) * (1 - pick(data[4 * pixel], data[4 * pixel + 1], data[4 * pixel + 2]) / 255);
  const isWhite = (pixel: number): boolean => darkness(pixel, Math.min) < PALEST_HAIRLINE / 3;
  const hairlines: number[] = [];
  for (let pixel = 2 * width; pixel < data.length / 4 - 2 * width; pixel++) {
    const greyness = darkness(pixel, Math.max);
    if (greyness < PALEST_HAIRLINE || darkness(pixel, Math.min) - greyness > PALEST_HAIRLINE / 2) continue;
    const isAcross = isWhite(pixel - 2) && isWhite(pixel + 2);
    if (isAcross || (isWhite(pixel - 2 * width) && isWhite(pixel + 2 * width))) hairlines.push(pixel);
  }
  return hairlines;
}

/** A pixel whose colour lies between those of two opposite neighbours takes the nearer. A thin line lies between none. */
function sharpened(labs: Float32Array, width: number, isClear: (pixel: number) => boolean): Float32Array {
  const result = labs.slice();
  const strides = [1, width, width + 1, width - 1];
  for (let pixel = width + 1; pixel < labs.length / 3 - width - 1; pixel++) {
    if (pixel % width === 0 || (pixel + 1) % width === 0 || isClear(pixel)) continue;
    let steepest = 0;
    let source = pixel;
    for (const stride of strides) {
      const before = stepBetween(labs, pixel, pixel - stride);
      if (before < LEAST_STEP) continue;
      const after = stepBetween(labs, pixel, pixel + stride);
      const across = stepBetween(labs, pixel - stride, pixel + stride);
      const isBetween = after >= LEAST_STEP && 1.15 * across > before + after;
      if (!isBetween || across <= steepest || isClear(pixel - stride) || isClear(pixel + stride)) continue;
      steepest = across;
      source = before < after ? pixel - stride : pixel + stride;
    }
    for (let axis = 0; axis < 3; axis++) result[3 * pixel + axis] = labs[3 * source + axis];
  }
  return result;
}

/** The commonest colours lead, and each other one joins the nearest leader, unless it is far from all. */
function quantized(labs: Float32Array, ground: Lab): { pixels: Uint8Array; colors: Lab[] } {
  const bins = new Map<number, { lab: Lab; count: number; color: number }>();
  const keys = new Int32Array(labs.length / 3);
  for (let pixel = 0; pixel < keys.length; pixel++) {
    for (let axis = 0; axis < 3; axis++) keys[pixel] = 256 * keys[pixel] + Math.round(labs[3 * pixel + axis] / BIN);
    const bin = bins.get(keys[pixel]);
    if (bin) bin.count++;
    else bins.set(keys[pixel], { lab: labAt(labs, pixel), count: 1, color: 0 });
  }
  const leaders: Lab[] = [];
  for (const { lab } of [...bins.values()].sort((one, other) => other.count - one.count)) {
    const reach = leaders.length < MOST_COLORS ? SAME_COLOR : 3 * SAME_COLOR;
    if (leaders.every((leader) => distance(leader, lab) >= reach)) leaders.push(lab);
  }
  for (const bin of bins.values()) bin.color = 1 + nearest(leaders, bin.lab);
  return { pixels: new Uint8Array(keys.map((key) => bins.get(key)?.color ?? 0)), colors: [ground, ...leaders] };
}
