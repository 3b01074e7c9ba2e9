// Inks a picture in one colour.

import { rowsOf } from "../../core/grid/lines.js";
import { clamp } from "../../core/numbers.js";
import { BACKGROUND, BLACK } from "../puzzle.js";
import { type Draft, SURE_COST } from "./draft.js";
import type { Image } from "./image.js";
import { letteringOf } from "./letters.js";
import { type Lab, nearest, WHITE } from "./oklab.js";

/** Each cell is pushed this much away from its surroundings, which keeps features that a threshold would drown. */
const SHARPENING = 0.9;
/** Where there is transparency, even white is this much darker than the background. */
const OPAQUE_DARKNESS = 0.25;

/** Dark cells that are less than this share of a shape are its details. */
const MOST_DETAIL = 0.3;
/** What covers more of the picture than this is a card with round corners, and not the subject. */
export const FULLEST_SHAPE = 0.85;

/** Dark cells are filled. `threshold` is a lightness from 0 to 1; without one, the cells are split where they differ most.
 * Of a `palette`, the darkest ink is taken. */
export function inBlack(image: Image, threshold?: number, palette?: readonly Lab[]): Draft {
  const { width, height, data } = image;
  const hasTransparency = data.some((value, at) => at % 4 === 3 && value < 128);
  const plain = Array.from({ length: width * height }, (_, cell) => {
    const lightness = (0.299 * data[4 * cell] + 0.587 * data[4 * cell + 1] + 0.114 * data[4 * cell + 2]) / 255;
    return 1 - (data[4 * cell + 3] / 255) * (1 - lightness * (hasTransparency ? 1 - OPAQUE_DARKNESS : 1));
  });
  const reach = clamp(Math.round(Math.max(width, height) / 12), 1, 6);
  const lights =
    threshold !== undefined
      ? plain
      : plain.map((light, cell) => light + SHARPENING * (light - surroundings(plain, width, cell, reach)));
  const limit = threshold ?? bestSplit(plain);
  const spread = lights.reduce((sum, light) => sum + Math.abs(light - limit), 0) / lights.length || 1;
  const dark = lights.map((light, cell) => light < limit && data[4 * cell + 3] > 0);
  const filled = hasTransparency && threshold === undefined ? withSilhouette(image, dark) : dark;
  return {
    picture: rowsOf(filled.map((isFilled) => (isFilled ? BLACK : BACKGROUND)).join(""), width),
    flaw: 0,
    colors: palette && letteringOf([WHITE, palette[nearest(palette, [0, 0, 0])]]).colors,
    shadeCost: (cell) => SURE_COST * Math.min(Math.abs(lights[cell] - limit) / spread, 1.5),
  };
}

/** A light shape on transparency would be lost but for its few dark details. So it is filled, and they are cut out of it. */
function withSilhouette({ width, data }: Image, dark: readonly boolean[]): readonly boolean[] {
  const opaque = dark.map((_, cell) => data[4 * cell + 3] >= 128);
  const count = (cells: readonly boolean[]): number => cells.filter(Boolean).length;
  if (count(dark) >= MOST_DETAIL * count(opaque) || count(opaque) > FULLEST_SHAPE * opaque.length) return dark;
  const isInner = (cell: number): boolean => [-width, -1, 1, width].every((step) => opaque[cell + step]);
  return opaque.map((isOpaque, cell) => isOpaque && !(dark[cell] && isInner(cell)));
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
