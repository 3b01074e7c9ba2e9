// Pixel art as a draft: one cell for each pixel.

import { rowsOf } from "../../core/grid/lines.js";
import { best } from "../../core/numbers.js";
import type { Draft } from "./draft.js";
import type { Image } from "./image.js";
import { chooseInks, LEAST_DISTANCE } from "./inks.js";
import { letteringOf } from "./letters.js";
import { distance, type Lab, labOf, nearest, WHITE } from "./oklab.js";
import { colorAt, TRANSPARENT } from "./pixel-art.js";

const NEARLY_WHITE = 0.93;
const GROUNDS = [0xffffff, 0xc8d4e0, 0xd8ccb0];

/**
 * Every colour is kept, unless there are more than `most`, or a `palette`. The background is what is transparent, or
 * else white, or else most of the border.
 */
export function keepingPixels(image: Image, most = Infinity, palette?: readonly Lab[]): Draft {
  const pixels = Array.from({ length: image.width * image.height }, (_, pixel) => colorAt(image, pixel));
  const labs = new Map([...new Set(pixels)].map((color) => [color, color === TRANSPARENT ? WHITE : labOf(color)]));
  const labAt = (color: number): Lab => labs.get(color) as Lab;
  const background = labs.has(TRANSPARENT) ? TRANSPARENT : backgroundOf(labs, pixels, image);
  const own = [...labs.keys()].filter((color) => color !== background).map(labAt);
  const paper = palette ? WHITE : background === TRANSPARENT ? groundFor(own) : labAt(background);
  const patches = pixels.filter((color) => color !== background).map((color) => ({ lab: labAt(color), weight: 1 }));
  const offered = palette ?? own;
  const nearestOffered = patches.map(({ lab }) => ({ lab: offered[nearest(offered, lab)], weight: 1 }));
  const all = [paper, ...(offered.length > most ? chooseInks(nearestOffered, paper, most) : offered)];
  const { symbols, colors } = letteringOf(all);
  const cells = pixels.map((color) => symbols[color === background ? 0 : nearest(all, labAt(color))]);
  return { picture: rowsOf(cells.join(""), image.width), colors, flaw: 0 };
}

/** The colour for what is transparent: the first that every ink shows on, or else the one that does best. */
function groundFor(inks: readonly Lab[]): Lab {
  const contrast = (ground: Lab): number => Math.min(0.4 * LEAST_DISTANCE, ...inks.map((ink) => distance(ink, ground)));
  return best(GROUNDS.map(labOf), contrast);
}

function backgroundOf(labs: ReadonlyMap<number, Lab>, pixels: readonly number[], { width, height }: Image): number {
  const [lightest, [lightness]] = best([...labs], ([, lab]) => lab[0]);
  const border = pixels.filter(
    (_, cell) => cell < width || cell >= width * (height - 1) || cell % width === 0 || (cell + 1) % width === 0,
  );
  const ruling = [...labs.keys()].find((color) => 2 * border.filter((other) => other === color).length > border.length);
  return lightness > NEARLY_WHITE ? lightest : (ruling ?? lightest);
}
