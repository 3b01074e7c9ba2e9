// Inks a picture in a few colours.
import { converter, formatHex } from "culori";
import { BLACK_RGB, NEW_SYMBOLS, WHITE_RGB } from "../colors.js";
import { BACKGROUND, BLACK, type Color } from "../puzzle.js";
import type { Image } from "./image.js";
import { type Inked, SURE_COST, toGrid } from "./inking.js";
import { colorAt, TRANSPARENT } from "./pixel-art.js";

/** A colour in Oklab, where distance is roughly what the eye sees. */
type Lab = readonly [number, number, number];

/** Colours nearer than this cannot be told apart at a glance. */
const LEAST_DISTANCE = 0.11;
const NEARLY_WHITE = 0.93;
const GROUNDS = [0xffffff, 0xc8d4e0, 0xd8ccb0];
const CLUSTERING_ROUNDS = 12;
const [SMOOTHING_ROUNDS, PULL_OF_NEIGHBOR] = [2, 0.04];

const toOklab = converter("oklab");

/** Every colour of pixel art is kept. The background is what is transparent, or else white, or else most of the border. */
export function keepingColors(image: Image): Inked {
  const pixels = Array.from({ length: image.width * image.height }, (_, pixel) => colorAt(image, pixel));
  const colors = [...new Set(pixels)];
  const kinds = pixels.map((color) => colors.indexOf(color));
  const labs = colors.map(labOf);
  const clear = colors.indexOf(TRANSPARENT);
  if (clear >= 0) labs[clear] = groundFor(labs.toSpliced(clear, 1));
  const { symbols, declared } = named(labs, clear >= 0 ? clear : backgroundOf(labs, kinds, image));
  const cells = kinds.map((kind) => symbols[kind]);
  return { picture: toGrid(cells, image.width), colors: declared };
}

/** Up to `count` colours beside the background: fewer, if no more can be told apart. */
export function inColors(image: Image, count: number): Inked {
  const pixels = Array.from({ length: image.width * image.height }, (_, pixel) => colorAt(image, pixel));
  const labs = pixels.map(labOf);
  const opaque = labs.filter((_, cell) => pixels[cell] !== TRANSPARENT);
  const hasTransparency = opaque.length < labs.length;
  const centres = clusters(opaque, hasTransparency ? count : count + 1);
  const kinds = labs.map((lab, cell) => (pixels[cell] === TRANSPARENT ? centres.length : nearest(centres, lab)));
  despeckle(kinds, labs, centres, image.width);
  const all = hasTransparency ? [...centres, groundFor(centres)] : centres;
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

/** A cell that lies between two colours, as on a blurred edge, sides with its neighbours. One that is sure of itself stays. */
function despeckle(kinds: number[], labs: readonly Lab[], centres: readonly Lab[], width: number): void {
  for (let round = 0; round < SMOOTHING_ROUNDS; round++) {
    kinds.forEach((own, cell) => {
      const steps = [-width, width, ...(cell % width > 0 ? [-1] : []), ...((cell + 1) % width > 0 ? [1] : [])];
      const neighbors = steps.flatMap((step) => kinds[cell + step] ?? []);
      const cost = (kind: number): number =>
        distance(labs[cell], centres[kind]) + PULL_OF_NEIGHBOR * neighbors.filter((other) => other !== kind).length;
      // Transparency has no centre, and neither spreads nor shrinks.
      if (own < centres.length)
        kinds[cell] = neighbors.reduce(
          (best, kind) => (kind < centres.length && cost(kind) < cost(best) ? kind : best),
          own,
        );
    });
  }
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

/** The colour for what is transparent: the first that every ink shows on, or else the one that does best. */
function groundFor(inks: readonly Lab[]): Lab {
  const contrast = (ground: Lab): number => Math.min(LEAST_DISTANCE / 2, ...inks.map((ink) => distance(ink, ground)));
  return GROUNDS.map(labOf).reduce((best, ground) => (contrast(ground) > contrast(best) ? ground : best));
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
