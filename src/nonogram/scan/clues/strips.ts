// Straightens the clues of one side, and parts their ink from all else. No digit has a straight stroke longer than a
// cell, so whatever has one is ground: rules, stripes, highlights, frames and shadows alike.
import type { Budget } from "../../../core/budget.js";
import type { Image } from "../../picture/image.js";
import type { Lattice } from "../stages.js";
import { BLOT_SHARE, type Box, type Plane } from "./patch.js";
import { clamp, median } from "./statistics.js";

/** The pixels to a cell, once straightened. */
export const CELL = 32;
const MARGIN = CELL / 2;
const LONGEST_STROKE = Math.round(1.15 * CELL) | 1;
/** The pixels around one that decide how strong its ink must be. */
const NEIGHBORHOOD = 9;
const FAINTEST_INK = 9;

export type Side = "rows" | "columns";

interface Layers {
  readonly ink: Plane;
  /** 1 where a pixel belongs to a blot. */
  readonly mask: Uint8Array;
  /** The ground as seen by upright strokes, which shows the walls of boxes. */
  readonly walls: Uint8Array;
}

/** The clue of one line, upright. The grid is to the right of its box or below it. */
export interface Strip extends Layers {
  readonly side: Side;
  readonly box: Box;
  /** The red, green and blue of the image at a pixel of the planes. */
  colorAt(x: number, y: number): number[];
}

/** The strips of a side, to a depth in cells. */
export function cutStrips(image: Image, lattice: Lattice, side: Side, depth: number, budget: Budget): Strip[] {
  const isRows = side === "rows";
  const [across, down] = isRows ? [depth, lattice.rows] : [lattice.columns, depth];
  const pointAt = (x: number, y: number) =>
    lattice.at((x - MARGIN) / CELL - (isRows ? depth : 0), (y - MARGIN) / CELL - (isRows ? 0 : depth));
  const colorAt = (x: number, y: number): number[] => {
    const start = pixelIndex(image, ...pointAt(x + 0.5, y + 0.5));
    return [...image.data.subarray(start, start + 3)];
  };
  const light = straighten(image, pointAt, (across + 1) * CELL, (down + 1) * CELL, budget);
  const boxes = Array.from({ length: lattice[side] }, (_, line): Box => {
    const [left, top] = [MARGIN + (isRows ? 0 : line * CELL), MARGIN + (isRows ? line * CELL : 0)];
    return { left, top, right: left + (isRows ? depth : 1) * CELL, bottom: top + (isRows ? 1 : depth) * CELL };
  });
  const tones = boxes.map((box) => toneOf(light, box));
  const usualGround = median(tones.map(({ ground }) => ground)) ?? 0;
  const usualLean = tones.reduce((sum, { lean }) => sum + lean, 0) / tones.length;
  const layers: Layers[] = [];
  return boxes.map((box, line) => {
    const { ground, lean } = tones[line];
    // A highlight may turn dark digits light.
    const isApart = Math.abs(ground - usualGround) > 40 && Math.abs(lean) > 0.3 * Math.abs(usualLean);
    const isLight = (isApart ? lean : usualLean) > 0;
    layers[Number(isLight)] ??= findInk(light, isLight, budget);
    return { ...layers[Number(isLight)], side, box, colorAt };
  });
}

function pixelIndex({ width, height }: Image, x: number, y: number): number {
  return 4 * (clamp(Math.floor(y), 0, height - 1) * width + clamp(Math.floor(x), 0, width - 1));
}

/** On white, where the image is transparent. */
function lightAt(image: Image, x: number, y: number): number {
  const { data } = image;
  const start = pixelIndex(image, x, y);
  const light = (77 * data[start] + 150 * data[start + 1] + 29 * data[start + 2]) >> 8;
  return 255 - (((255 - light) * (data[start + 3] + 1)) >> 8);
}

/** Between the four nearest pixels. */
function smoothLightAt(image: Image, x: number, y: number): number {
  const left = Math.floor(x - 0.5);
  const top = Math.floor(y - 0.5);
  const across = x - 0.5 - left;
  const down = y - 0.5 - top;
  const above = lightAt(image, left, top) * (1 - across) + lightAt(image, left + 1, top) * across;
  const under = lightAt(image, left, top + 1) * (1 - across) + lightAt(image, left + 1, top + 1) * across;
  return above * (1 - down) + under * down;
}

/** The mean of four pixels, so that a thin stroke is not missed when the image shrinks. */
function meanLightAt(image: Image, x: number, y: number, reach: number): number {
  const above = lightAt(image, x - reach, y - reach) + lightAt(image, x + reach, y - reach);
  return (above + lightAt(image, x - reach, y + reach) + lightAt(image, x + reach, y + reach)) / 4;
}

/** Asks the lattice only for the corners of tiles, half a cell wide. */
function straighten(image: Image, pointAt: Lattice["at"], width: number, height: number, budget: Budget): Plane {
  const values = new Uint8Array(width * height);
  const tile = CELL / 2;
  const cornersAt = (y: number) => Array.from({ length: width / tile + 1 }, (_, index) => pointAt(index * tile, y));
  let upper = cornersAt(0);
  for (let top = 0; top < height; top += tile) {
    budget.spend(width * tile);
    const lower = cornersAt(top + tile);
    for (let y = 0; y < tile; y++) {
      const down = (y + 0.5) / tile;
      for (let index = 0; index < width / tile; index++) {
        const fromX = upper[index][0] + (lower[index][0] - upper[index][0]) * down;
        const fromY = upper[index][1] + (lower[index][1] - upper[index][1]) * down;
        const stepX = (upper[index + 1][0] + (lower[index + 1][0] - upper[index + 1][0]) * down - fromX) / tile;
        const stepY = (upper[index + 1][1] + (lower[index + 1][1] - upper[index + 1][1]) * down - fromY) / tile;
        const step = Math.abs(stepX) + Math.abs(stepY);
        for (let x = 0; x < tile; x++) {
          const atX = fromX + stepX * (x + 0.5);
          const atY = fromY + stepY * (x + 0.5);
          values[(top + y) * width + index * tile + x] =
            step > 1.8 ? meanLightAt(image, atX, atY, step / 4) : smoothLightAt(image, atX, atY);
        }
      }
    }
    upper = lower;
  }
  return { width, height, values };
}

/** Beside the grid, most of a strip is ground, and the mean leans from it toward the ink. */
function toneOf({ values, width }: Plane, box: Box): { ground: number; lean: number } {
  const tones: number[] = [];
  for (let y = Math.max(box.top, box.bottom - 1.5 * CELL) + 3; y < box.bottom - 3; y++) {
    for (let x = Math.max(box.left, box.right - 1.5 * CELL) + 3; x < box.right - 3; x += 2)
      tones.push(values[y * width + x]);
  }
  const ground = median(tones) ?? 0;
  return { ground, lean: tones.reduce((sum, tone) => sum + tone, 0) / tones.length - ground };
}

/** The greatest of the `length` values around each, which lie `step` apart. Each pass doubles the reach. */
function greatest(source: Uint8Array, step: number, length: number): Uint8Array {
  const values = new Uint8Array(source.length);
  const lead = (length >> 1) * step;
  values.set(source.subarray(0, source.length - lead), lead);
  for (let reach = 1; reach < length; reach *= 2) {
    const offset = Math.min(reach, length - reach) * step;
    const end = values.length - offset;
    for (let index = 0; index < end; index++) {
      const excess = values[index] - values[index + offset];
      values[index] -= excess & (excess >> 31);
    }
  }
  return values;
}

function inverted(source: Uint8Array): Uint8Array {
  const values = new Uint8Array(source.length);
  for (let index = 0; index < values.length; index++) values[index] = 255 - source[index];
  return values;
}

/** What is left of the strength where only long strokes count. They are widened first, since none is quite straight. */
function longStrokes(strength: Uint8Array, along: number, across: number): Uint8Array {
  const weakest = inverted(greatest(inverted(greatest(strength, across, 3)), along, LONGEST_STROKE));
  return greatest(weakest, along, LONGEST_STROKE);
}

function findInk(light: Plane, isLight: boolean, budget: Budget): Layers {
  const { width, height } = light;
  budget.spend(4 * width * height);
  const strength = isLight ? light.values : inverted(light.values);
  const floors = longStrokes(strength, 1, width);
  const walls = longStrokes(strength, width, 1);
  const values = new Uint8Array(strength.length);
  for (let index = 0; index < values.length; index++) {
    values[index] = Math.max(0, strength[index] - Math.max(floors[index], walls[index]));
  }
  const strongest = greatest(greatest(values, 1, NEIGHBORHOOD), width, NEIGHBORHOOD);
  const mask = new Uint8Array(values.length);
  for (let index = 0; index < values.length; index++) {
    if (values[index] > FAINTEST_INK && values[index] > BLOT_SHARE * strongest[index]) mask[index] = 1;
  }
  return { ink: { width, height, values }, mask, walls };
}
