// Black icons and line drawings: one ink on a ground, in which every shade is just a thinner stroke.
import { type Flats, floodGround } from "./flats.js";
import type { Image } from "./image.js";
import { LEAST_DISTANCE } from "./inks.js";
import { BLACK, distance, type Lab, toLabs, WHITE } from "./oklab.js";

/** Indexes among the flat colours. */
export const [STROKE, PAPER, INNER_STROKE] = [1, 2, 3];
/** How far a pixel's channels may lie from a mixture of ground and ink. */
const STRAY = 24;
const MOST_STRAYS = 0.02;
/** A pale pixel is still ink if it is this much darker than both sides of it: it is part of a hairline. */
const LEAST_RIDGE = 0.12;
/** A hairline is widened by a pixel, which closes its gaps, if a cell has at least this many. */
const LEAST_SCALE_TO_WIDEN = 6;

/** Assumes that the first pixel shows the ground. Undefined if the image has other colours, or areas of grey. */
export function inTwoTones(image: Image, scale: number): Flats | undefined {
  const { width, height } = image;
  const shares = inkShares(image);
  if (!shares) return undefined;
  const pen = scale >= LEAST_SCALE_TO_WIDEN ? [0, 1, width, width + 1] : [0];
  const pixels = new Uint8Array(shares.length).fill(PAPER);
  let [greys, inked] = [0, 0];
  for (let pixel = 2 * width; pixel < pixels.length - 2 * width; pixel++) {
    const share = shares[pixel];
    if (share < LEAST_RIDGE) continue;
    const isRidge = (stride: number): boolean =>
      share >= Math.max(shares[pixel - stride], shares[pixel + stride]) &&
      share - Math.max(shares[pixel - 2 * stride], shares[pixel + 2 * stride]) > LEAST_RIDGE;
    if (share >= 0.5) pixels[pixel] = STROKE;
    if (share < 0.9 && (isRidge(1) || isRidge(width))) for (const step of pen) pixels[pixel + step] = STROKE;
    inked++;
    if (share < 0.85 && [-1, 1, -width, width].every((step) => Math.abs(shares[pixel + step] - share) < 0.04)) greys++;
  }
  if (greys > 0.06 * inked) return undefined;
  const labs = new Float32Array(3 * pixels.length).map((_, at) => Number(at % 3 === 0 && pixels[at / 3] !== STROKE));
  const fullest = 4 * shares.indexOf(1);
  const [lightness, a, b] = toLabs({ width: 1, height: 1, data: image.data.subarray(fullest, fullest + 4) });
  const strokes: Lab = distance([lightness, a, b], WHITE) > LEAST_DISTANCE ? [lightness, a, b] : BLACK;
  floodGround(pixels, width, (pixel) => pixels[pixel] === PAPER);
  return { width, height, pixels, colors: [WHITE, BLACK, WHITE, BLACK], labs, strokes };
}

/** By pixel, how much of it is ink, if all are mixtures of the ground and of the colour furthest from it. */
function inkShares({ data }: Image): Float32Array | undefined {
  // A transparent ground counts as white.
  const offset = (at: number, channel: number): number =>
    (data[at + 3] * (255 - data[at + channel]) - data[3] * (255 - data[channel])) / 255;
  const product = (at: number, other: number): number =>
    offset(at, 0) * offset(other, 0) + offset(at, 1) * offset(other, 1) + offset(at, 2) * offset(other, 2);
  let [ink, full] = [0, 0];
  for (let at = 0; at < data.length; at += 4) if (product(at, at) > full) [ink, full] = [at, product(at, at)];
  if (full < (2 * STRAY) ** 2) return undefined;
  const shares = new Float32Array(data.length / 4);
  let [strays, inked] = [0, 0];
  for (let at = 0; at < data.length; at += 4) {
    const share = product(at, ink) / full;
    shares[at / 4] = share;
    if (share > LEAST_RIDGE) inked++;
    const isPaleOnClear = data[at + 3] - data[3] > 240 && share < 0.15;
    if (isPaleOnClear || product(at, at) - share * share * full > STRAY * STRAY) strays++;
  }
  return strays > MOST_STRAYS * inked ? undefined : shares;
}
