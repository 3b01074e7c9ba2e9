// Straightens the clues of one side, and parts their ink from all else. No digit has a straight stroke longer than a
// cell, so whatever has one is ground: rules, stripes, highlights, frames and shadows alike.
import type { Budget } from "../../../core/budget.js";
import { clamp, mean, median, range } from "../../../core/numbers.js";
import type { Image } from "../../picture/image.js";
import type { Lattice } from "../stages.js";
import { greatest, inverted, WHITE } from "./morphology.js";
import { BLOT_SHARE, type Box, type Plane } from "./patch.js";

/** The pixels to a cell, once straightened. */
export const CELL = 32;
const MARGIN = CELL / 2;
const LONGEST_STROKE = Math.round(1.15 * CELL) | 1;
/** The pixels around one that decide how strong its ink must be. */
const NEIGHBORHOOD = 9;
/** No digit is solid over so great a square. */
const SMALLEST_TILE = 15;
const FAINTEST_INK = 4;
/** Tones that differ by more are not the same ground. */
const OTHER_GROUND = 20;

export type Side = "rows" | "columns";

interface Layers {
  readonly ink: Plane;
  /** 1 where a pixel belongs to a blot. */
  readonly mask: Uint8Array;
  /** The ground as upright strokes make it, such as the walls of boxes, and as level ones do. */
  readonly walls: Uint8Array;
  readonly floors: Uint8Array;
}

/** The clue of one line, upright. The grid is to the right of its box or below it. */
export interface Strip extends Layers {
  readonly side: Side;
  readonly box: Box;
  /** The red, green and blue of the image at a pixel of the planes. */
  colorAt(x: number, y: number): number[];
}

/** How many cells deep a side's strips are until all have left the image: at least 2, and up to `most`. */
export function depthInImage({ width, height }: Image, lattice: Lattice, side: Side, most: number): number {
  const isOutside = (depth: number): boolean =>
    range(0, lattice[side] + 1)
      .map((line) => (side === "rows" ? lattice.at(-depth, line) : lattice.at(line, -depth)))
      .every(([x, y]) => x < 0 || y < 0 || x > width || y > height);
  return range(2, most).find(isOutside) ?? most;
}

/** The strips of a side, to a depth in cells. `isFlipped` takes light for ink where dark seems to be, and the reverse. */
export function cutStrips(
  image: Image,
  lattice: Lattice,
  side: Side,
  depth: number,
  isFlipped: boolean,
  budget: Budget,
): Strip[] {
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
  const usualGround = median(tones.map(({ ground }) => ground));
  const usualLean = mean(tones.map(({ lean }) => lean));
  const layers: Layers[] = [];
  return boxes.map((box, line) => {
    const { ground, lean } = tones[line];
    // A highlight may turn dark digits light.
    const isApart = Math.abs(ground - usualGround) > OTHER_GROUND && Math.abs(lean) > 0.3 * Math.abs(usualLean);
    const isLight = (isApart ? lean : usualLean) > 0 !== isFlipped;
    layers[Number(isLight)] ??= findInk(isFlipped ? leveled(light, usualGround, isLight) : light, isLight, budget);
    return { ...layers[Number(isLight)], side, box, colorAt };
  });
}

function pixelIndex({ width, height }: Image, x: number, y: number): number {
  return 4 * (clamp(Math.floor(y), 0, height - 1) * width + clamp(Math.floor(x), 0, width - 1));
}

/** From 0 to `WHITE`, which is also what shows where the image is transparent. */
function lightAt(data: Image["data"], start: number): number {
  const dark = 255 - ((77 * data[start] + 150 * data[start + 1] + 29 * data[start + 2]) >> 8);
  return WHITE - ((dark * (data[start + 3] + 1)) >> 9);
}

/** Blends four pixels that lie `apart`, which is more than 1 where the image shrinks, so that no thin stroke is missed. */
function blendAt({ data, width, height }: Image, x: number, y: number, apart: number): number {
  const left = clamp(x - apart / 2, 0, width - 1 - apart);
  const top = clamp(y - apart / 2, 0, height - 1 - apart);
  const across = apart > 1 ? 0.5 : left - (left | 0);
  const down = apart > 1 ? 0.5 : top - (top | 0);
  const first = 4 * ((top | 0) * width + (left | 0));
  const third = first + 4 * apart * width;
  const above = lightAt(data, first) * (1 - across) + lightAt(data, first + 4 * apart) * across;
  const under = lightAt(data, third) * (1 - across) + lightAt(data, third + 4 * apart) * across;
  return above * (1 - down) + under * down + 0.5;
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
        const apart = Math.max(1, Math.round((Math.abs(stepX) + Math.abs(stepY)) / 2));
        const start = (top + y) * width + index * tile;
        for (let x = 0; x < tile; x++) {
          values[start + x] = blendAt(image, fromX + stepX * (x + 0.5), fromY + stepY * (x + 0.5), apart);
        }
      }
    }
    upper = lower;
  }
  return { width, height, values };
}

/** Beside the grid, most of a strip is ground, and the tones that are farthest from it are ink. */
function toneOf({ values, width }: Plane, box: Box): { ground: number; lean: number } {
  const tonesWithin = (depth: number): number[] => {
    const tones: number[] = [];
    for (let y = Math.max(box.top, box.bottom - depth) + 2; y < box.bottom - 2; y += 2) {
      for (let x = Math.max(box.left, box.right - depth) + 2; x < box.right - 2; x += 2)
        tones.push(values[y * width + x]);
    }
    return tones;
  };
  const [near, far] = [tonesWithin(CELL), tonesWithin(2 * CELL)];
  // The clues' band may be only one cell deep.
  const tones = Math.abs(median(near) - median(far)) > OTHER_GROUND ? near : far;
  const ground = median(tones);
  return { ground, lean: Math.cbrt(mean(tones.map((tone) => (tone - ground) ** 3))) };
}

/** Paints out what differs from the ground in the other direction than ink does, such as the outlines of digits. */
function leveled(light: Plane, ground: number, isLight: boolean): Plane {
  const limit = isLight ? Math.max : Math.min;
  return { ...light, values: light.values.map((tone) => limit(tone, ground)) };
}

/** What is left of the strength where only long strokes count. They are widened first, since none is quite straight. */
function longStrokes(strength: Uint8Array, along: number, across: number): Uint8Array {
  const weakest = inverted(greatest(inverted(greatest(strength, across, 3)), along, LONGEST_STROKE));
  return greatest(weakest, along, LONGEST_STROKE);
}

function findInk(light: Plane, isLight: boolean, budget: Budget): Layers {
  const { width, height } = light;
  budget.spend(4 * width * height);
  const strength = isLight ? light.values.slice() : inverted(light.values);
  // A filled cell must not lengthen the stroke of a digit beside it.
  for (let y = 1; y < height; y++) strength.fill(0, y * width - MARGIN + 3, y * width);
  strength.fill(0, (height - MARGIN + 3) * width);
  const floors = longStrokes(strength, 1, width);
  const walls = longStrokes(strength, width, 1);
  const around = (source: Uint8Array, side: number) => greatest(greatest(source, 1, side), width, side);
  const tiles = around(inverted(around(inverted(strength), SMALLEST_TILE)), SMALLEST_TILE);
  const values = excessOf(strength, floors, walls, tiles);
  const strongest = around(values, NEIGHBORHOOD);
  return { ink: { width, height, values }, mask: maskOf(values, strongest), walls, floors };
}

function excessOf(strength: Uint8Array, floors: Uint8Array, walls: Uint8Array, tiles: Uint8Array): Uint8Array {
  const ink = new Uint8Array(strength.length);
  for (let index = 0; index < ink.length; index++) {
    ink[index] = Math.max(0, strength[index] - Math.max(floors[index], walls[index], tiles[index]));
  }
  return ink;
}

function maskOf(ink: Uint8Array, strongest: Uint8Array): Uint8Array {
  const mask = new Uint8Array(ink.length);
  for (let index = 0; index < ink.length; index++) {
    if (ink[index] > FAINTEST_INK && ink[index] > BLOT_SHARE * strongest[index]) mask[index] = 1;
  }
  return mask;
}
