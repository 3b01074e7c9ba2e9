// A small copy of a photo, and the ways in which a choice of its pixels spreads and settles along its edges.
import type { Image } from "./image.js";
import { squaredStep, toLabs } from "./oklab.js";

export interface Photo extends Image {
  /** Oklab, with hue and chroma counting for more, since light and shade vary within any one thing. */
  readonly labs: Float32Array;
  /** Each pixel's colour, as a number below `COLORS`. */
  readonly colors: Uint8Array;
}

export const COLORS = 64;
const OUTLINE_COST = 10;
const SIDE = 128;
const HUE_WEIGHT = 3;

export function smallCopy(image: Image): Photo {
  const scale = Math.min(1, SIDE / Math.max(image.width, image.height));
  const [width, height] = [Math.ceil(image.width * scale), Math.ceil(image.height * scale)];
  const sums = new Uint32Array(4 * width * height);
  for (let y = 0, from = 0; y < image.height; y++) {
    const row = Math.floor((y * height) / image.height) * width;
    for (let x = 0; x < image.width; x++) {
      const to = 4 * (row + Math.floor((x * width) / image.width));
      for (let channel = 0; channel < 4; channel++) sums[to + channel] += image.data[from++];
    }
  }
  const data = new Uint8ClampedArray(sums.length).map((_, at) => (255 * sums[at]) / sums[at | 3]);
  const labs = toLabs({ width, height, data }).map((value, at) => (at % 3 ? HUE_WEIGHT * value : value));
  return { width, height, data, labs, colors: farthestColors(labs) };
}

/** The pixel least like the colours so far gives the next one. */
function farthestColors(labs: Float32Array): Uint8Array {
  const colors = new Uint8Array(labs.length / 3);
  const errors = new Float32Array(colors.length).fill(Infinity);
  for (let color = 0, sample = 0; color < COLORS; color++) {
    let worst = 0;
    for (let pixel = 0; pixel < colors.length; pixel++) {
      const error = squaredStep(labs, pixel, sample);
      if (error < errors[pixel]) {
        errors[pixel] = error;
        colors[pixel] = color;
      }
      if (errors[pixel] > errors[worst]) worst = pixel;
    }
    if (errors[worst] < 0.03 ** 2) break;
    sample = worst;
  }
  return colors;
}

/** For each pixel, the least range of colour that a path from a seed must cross: the minimum barrier distance. */
export function barriers({ width, labs }: Photo, seeds: Uint8Array): Float32Array {
  const ranges = new Float32Array(seeds.length).map((_, pixel) => (seeds[pixel] ? 0 : 9));
  const [lows, highs] = [labs.slice(), labs.slice()];
  const extend = (from: number, to: number) => {
    if (!(ranges[from] < ranges[to])) return;
    let range = 0;
    for (let axis = 0; axis < 3; axis++) {
      const value = labs[3 * to + axis];
      range += Math.max(highs[3 * from + axis], value) - Math.min(lows[3 * from + axis], value);
    }
    if (range >= ranges[to]) return;
    ranges[to] = range;
    for (let axis = 0; axis < 3; axis++) {
      highs[3 * to + axis] = Math.max(highs[3 * from + axis], labs[3 * to + axis]);
      lows[3 * to + axis] = Math.min(lows[3 * from + axis], labs[3 * to + axis]);
    }
  };
  for (let sweep = 0; sweep < 2; sweep++) {
    for (let pixel = 0; pixel < seeds.length; pixel++) {
      if (pixel % width) extend(pixel - 1, pixel);
      if (pixel >= width) extend(pixel - width, pixel);
    }
    for (let pixel = seeds.length - 1; pixel > 0; pixel--) {
      if (pixel % width) extend(pixel, pixel - 1);
      if (pixel >= width) extend(pixel, pixel - width);
    }
  }
  return ranges;
}

/**
 * Gives a function from each pixel's odds of being chosen to the choice that best follows them with a short outline,
 * where outline along an edge is cheap. It minimises total variation (Chambolle and Pock), resuming at each call.
 */
export function settler({ width, height, labs }: Photo): (odds: Float32Array) => Uint8Array {
  const size = width * height;
  const across = new Float32Array(size).map((_, pixel) => (pixel % width ? squaredStep(labs, pixel, pixel - 1) : 0));
  const down = new Float32Array(size).map((_, pixel) => (pixel >= width ? squaredStep(labs, pixel, pixel - width) : 0));
  const usual = 1e-4 + across.reduce((sum, value, pixel) => sum + value + down[pixel], 0) / size;
  const cost = (value: number) => OUTLINE_COST * (0.02 + Math.exp((-2.5 * value) / usual));
  const leftCosts = across.map((value, pixel) => (pixel % width ? cost(value) : 0));
  const topCosts = down.map(cost);
  const [shares, ahead, leftFlows, topFlows] = [0, 0, 1, width].map((extra) => new Float32Array(size + extra));
  // Keeps a value within the limit on either side of 0, without a branch.
  const clamp = (value: number, limit: number) => (Math.abs(value + limit) - Math.abs(value - limit)) / 2;
  return (odds) => {
    for (let step = 0; step < 25; step++) {
      for (let pixel = 1; pixel < size; pixel++) {
        leftFlows[pixel] = clamp(leftFlows[pixel] + ahead[pixel] - ahead[pixel - 1], leftCosts[pixel]);
        if (pixel >= width)
          topFlows[pixel] = clamp(topFlows[pixel] + ahead[pixel] - ahead[pixel - width], topCosts[pixel]);
      }
      for (let pixel = 0; pixel < size; pixel++) {
        const inflow = leftFlows[pixel + 1] - leftFlows[pixel] + topFlows[pixel + width] - topFlows[pixel];
        const share = clamp(shares[pixel] + (odds[pixel] + inflow) / 8, 0.5);
        ahead[pixel] = 2 * share - shares[pixel];
        shares[pixel] = share;
      }
    }
    return new Uint8Array(size).map((_, pixel) => Number(shares[pixel] > 0));
  };
}

/** The connected patches of pixels that have this value, largest first. */
export function patches(mask: Uint8Array, width: number, value: number): number[][] {
  const unseen = mask.map((own) => Number(own === value));
  const found: number[][] = [];
  for (let start = unseen.indexOf(1); start >= 0; start = unseen.indexOf(1, start)) {
    const patch: number[] = [];
    const visit = (pixel: number) => {
      if (!unseen[pixel]) return;
      unseen[pixel] = 0;
      patch.push(pixel);
    };
    visit(start);
    for (const pixel of patch) {
      if (pixel % width) visit(pixel - 1);
      if ((pixel + 1) % width) visit(pixel + 1);
      visit(pixel - width);
      visit(pixel + width);
    }
    found.push(patch);
  }
  return found.sort((one, other) => other.length - one.length);
}

/** The seeds, and all that they reach over even gradients, without crossing an edge or a texture. */
export function spreadSmoothly({ width, height, labs }: Photo, seeds: Uint8Array): Uint8Array {
  const bend = (pixel: number, step: number) => {
    let sum = 0;
    for (let at = 3 * pixel; at < 3 * pixel + 3; at++)
      sum += (labs[at - 3 * step] + labs[at + 3 * step] - 2 * labs[at]) ** 2;
    return sum;
  };
  const even = seeds.map((seed, pixel) => {
    const [x, y] = [pixel % width, Math.floor(pixel / width)];
    if (Math.min(x, y, width - 1 - x, height - 1 - y) < 2) return seed;
    return Number(bend(pixel, 2) + bend(pixel, 2 * width) < 0.04 ** 2);
  });
  const reached = seeds.slice();
  for (const patch of patches(even, width, 1)) {
    if (patch.some((pixel) => seeds[pixel])) for (const pixel of patch) reached[pixel] = 1;
  }
  return reached;
}
