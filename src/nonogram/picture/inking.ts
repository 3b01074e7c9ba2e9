// From one pixel a cell to a grid of a few colours, with a note of how sure each cell is of its own.
import { converter, formatHex } from "culori";
import { BLACK_RGB, NEW_SYMBOLS, WHITE_RGB } from "../colors.js";
import { BACKGROUND, BLACK, type Color, type Grid } from "../puzzle.js";
import type { Image } from "./image.js";
import { colorAt, TRANSPARENT } from "./pixel-art.js";

export interface Inked {
  readonly picture: Grid;
  readonly colors?: Record<string, Color>;
  /** How badly a symbol would suit a cell's original shade, beyond its own. */
  readonly shadeCost?: (cell: number, symbol: string) => number;
}

/** A colour in Oklab, where distance is roughly what the eye sees. */
type Lab = readonly [number, number, number];

/** Colours nearer than this cannot be told apart at a glance. */
const LEAST_DISTANCE = 0.11;
const NEARLY_WHITE = 0.93;
const CLUSTERING_ROUNDS = 12;
/** The cost of changing a cell that is quite sure of itself. */
const SURE_COST = 6;
/** Each cell is pushed this much away from its surroundings, which keeps features that a threshold would drown. */
const SHARPENING = 0.9;
/** Where there is transparency, even white is this much darker than the background. */
const OPAQUE_DARKNESS = 0.25;

const toOklab = converter("oklab");

/** Every colour of pixel art is kept. The background is what is transparent, or else white, or else most of the border. */
export function keepingColors(image: Image): Inked {
  const pixels = Array.from({ length: image.width * image.height }, (_, pixel) => colorAt(image, pixel));
  const colors = [...new Set(pixels)];
  const kinds = pixels.map((color) => colors.indexOf(color));
  const labs = colors.map(labOf);
  const { symbols, declared } = named(
    labs,
    colors.includes(TRANSPARENT) ? colors.indexOf(TRANSPARENT) : backgroundOf(labs, kinds, image),
  );
  return {
    picture: toGrid(
      kinds.map((kind) => symbols[kind]),
      image.width,
    ),
    colors: declared,
  };
}

/** Dark cells are filled. `threshold` is a lightness from 0 to 1; without one, the cells are split where they differ most,
 * and `boldness` moves that split a share of the way to white. */
export function inBlack(image: Image, threshold?: number, boldness = 0): Inked {
  const { width, height, data } = image;
  const hasTransparency = data.some((value, at) => at % 4 === 3 && value < 128);
  const plain = Array.from({ length: width * height }, (_, cell) => {
    const lightness = (0.299 * data[4 * cell] + 0.587 * data[4 * cell + 1] + 0.114 * data[4 * cell + 2]) / 255;
    return 1 - (data[4 * cell + 3] / 255) * (1 - lightness * (hasTransparency ? 1 - OPAQUE_DARKNESS : 1));
  });
  const reach = Math.max(1, Math.min(Math.round(Math.max(width, height) / 12), 6));
  const lights = plain.map((light, cell) => light + SHARPENING * (light - surroundings(plain, width, cell, reach)));
  const split = bestSplit(plain);
  const limit = threshold ?? split + boldness * (1 - split);
  const spread = lights.reduce((sum, light) => sum + Math.abs(light - limit), 0) / lights.length || 1;
  return {
    picture: toGrid(
      lights.map((light, cell) => (light < limit && data[4 * cell + 3] > 0 ? BLACK : BACKGROUND)),
      width,
    ),
    shadeCost: (cell) => SURE_COST * Math.min(Math.abs(lights[cell] - limit) / spread, 1.5),
  };
}

/** Up to `count` colours beside the background: fewer, if no more can be told apart. */
export function inColors(image: Image, count: number): Inked {
  const pixels = Array.from({ length: image.width * image.height }, (_, pixel) => colorAt(image, pixel));
  const labs = pixels.map(labOf);
  const opaque = labs.filter((_, cell) => pixels[cell] !== TRANSPARENT);
  const hasTransparency = opaque.length < labs.length;
  const centres = clusters(opaque, hasTransparency ? count : count + 1);
  const kinds = labs.map((lab, cell) => (pixels[cell] === TRANSPARENT ? centres.length : nearest(centres, lab)));
  const all = hasTransparency ? [...centres, labOf(TRANSPARENT)] : centres;
  const { symbols, declared } = named(all, hasTransparency ? centres.length : backgroundOf(all, kinds, image));
  const extra = (cell: number, symbol: string): number =>
    distance(labs[cell], all[symbols.indexOf(symbol)] ?? labs[cell]) - distance(labs[cell], all[kinds[cell]]);
  return {
    picture: toGrid(
      kinds.map((kind) => symbols[kind]),
      image.width,
    ),
    colors: declared,
    shadeCost: (cell, symbol) => SURE_COST * Math.min(Math.max(extra(cell, symbol), 0) / (2 * LEAST_DISTANCE), 1.5),
  };
}

function surroundings(values: readonly number[], width: number, cell: number, reach: number): number {
  const [row, column] = [Math.floor(cell / width), cell % width];
  let [sum, count] = [0, 0];
  for (let y = Math.max(row - reach, 0); y <= Math.min(row + reach, values.length / width - 1); y++) {
    for (let x = Math.max(column - reach, 0); x <= Math.min(column + reach, width - 1); x++, count++)
      sum += values[y * width + x];
  }
  return sum / count;
}

/** Otsu's method: the split that leaves its two sides furthest apart, weighted by their sizes. */
function bestSplit(values: readonly number[]): number {
  const sorted = Float64Array.from(values).sort();
  const total = sorted.reduce((sum, value) => sum + value, 0);
  let [best, bestScore, below] = [0.5, 1e-9, 0];
  for (let count = 1; count < sorted.length; count++) {
    below += sorted[count - 1];
    const [dark, light] = [below / count, (total - below) / (sorted.length - count)];
    const score = count * (sorted.length - count) * (light - dark) ** 2;
    if (score > bestScore) [best, bestScore] = [(dark + light) / 2, score];
  }
  return best;
}

/** K-means, growing by one centre at a time for as long as the centres can be told apart. */
function clusters(points: readonly Lab[], most: number): Lab[] {
  const sample = points.filter((_, index) => index % Math.ceil(points.length / 5000) === 0);
  let centres = sample.length > 0 ? [meanOf(sample)] : [];
  while (centres.length > 0 && centres.length < most) {
    const known = centres;
    const misfits = sample
      .map((point) => ({ point, miss: distance(point, known[nearest(known, point)]) }))
      .sort((one, other) => other.miss - one.miss);
    // The very worst misfit may be a stray pixel, so several are tried.
    const grown = [0, 0.02, 0.1].map((share) =>
      settled([...known, misfits[Math.floor(share * misfits.length)].point], sample),
    );
    const distinct = grown.filter((set) =>
      set.every((one, at) => set.slice(0, at).every((other) => distance(one, other) >= LEAST_DISTANCE)),
    );
    if (distinct.length === 0) break;
    const error = (set: Lab[]): number =>
      sample.reduce((sum, point) => sum + distance(point, set[nearest(set, point)]) ** 2, 0);
    centres = distinct.reduce((best, set) => (error(set) < error(best) ? set : best));
  }
  return centres;
}

function settled(start: Lab[], points: readonly Lab[]): Lab[] {
  let centres = start;
  for (let round = 0; round < CLUSTERING_ROUNDS; round++) {
    const members = centres.map((): Lab[] => []);
    for (const point of points) members[nearest(centres, point)].push(point);
    centres = centres.map((centre, index) => (members[index].length > 0 ? meanOf(members[index]) : centre));
  }
  return centres;
}

function backgroundOf(labs: readonly Lab[], kinds: readonly number[], { width, height }: Image): number {
  const lightest = labs.reduce((best, lab, index) => (lab[0] > labs[best][0] ? index : best), 0);
  const border = kinds.filter(
    (_, cell) => cell < width || cell >= width * (height - 1) || cell % width === 0 || (cell + 1) % width === 0,
  );
  const ruling = labs.findIndex((_, index) => 2 * border.filter((kind) => kind === index).length > border.length);
  return labs[lightest][0] > NEARLY_WHITE || ruling < 0 ? lightest : ruling;
}

/** The darkest colour takes the place of black. The others get a letter, by their hue where that is free. */
function named(labs: readonly Lab[], background: number): { symbols: string[]; declared?: Record<string, Color> } {
  const symbols = labs.map(() => BACKGROUND);
  const inks = [...labs.keys()]
    .filter((index) => index !== background)
    .sort((one, other) => labs[one][0] - labs[other][0]);
  for (const index of inks) {
    const wishes = index === inks[0] ? BLACK : `${initialOf(labs[index])}${NEW_SYMBOLS.slice(9)}${NEW_SYMBOLS}`;
    symbols[index] = [...wishes].find((symbol) => !symbols.includes(symbol)) as string;
  }
  const usual: Record<string, string> = { [BACKGROUND]: WHITE_RGB, [BLACK]: BLACK_RGB };
  const entries = labs.map(
    ([l, a, b], index) => [symbols[index], { rgb: formatHex({ mode: "oklab", l, a, b }) }] as const,
  );
  const unusual = entries.filter(([symbol, { rgb }]) => usual[symbol] !== rgb);
  return { symbols, declared: unusual.length > 0 ? Object.fromEntries(unusual) : undefined };
}

/** Red, orange, yellow, green, cyan, blue, purple or magenta; nothing for a grey. */
function initialOf([, a, b]: Lab): string {
  const hue = ((Math.atan2(b, a) * 180) / Math.PI + 360) % 360;
  return Math.hypot(a, b) < 0.04
    ? ""
    : "roygcbpmr"[[42, 80, 118, 175, 225, 285, 320, 355, 361].findIndex((end) => hue < end)];
}

function labOf(color: number): Lab {
  const rgb = color === TRANSPARENT ? 0xffffff : color;
  const { l, a, b } = toOklab({ mode: "rgb", r: (rgb >> 16) / 255, g: ((rgb >> 8) & 255) / 255, b: (rgb & 255) / 255 });
  return [l, a, b];
}

function distance(one: Lab, other: Lab): number {
  return Math.sqrt((one[0] - other[0]) ** 2 + (one[1] - other[1]) ** 2 + (one[2] - other[2]) ** 2);
}

function nearest(centres: readonly Lab[], point: Lab): number {
  let best = 0;
  for (let index = 1; index < centres.length; index++)
    if (distance(centres[index], point) < distance(centres[best], point)) best = index;
  return best;
}

function meanOf(points: readonly Lab[]): Lab {
  const mean = (axis: number): number => points.reduce((sum, point) => sum + point[axis], 0) / points.length;
  return [mean(0), mean(1), mean(2)];
}

function toGrid(symbols: readonly string[], width: number): Grid {
  return Array.from({ length: symbols.length / width }, (_, row) =>
    symbols.slice(row * width, (row + 1) * width).join(""),
  );
}
