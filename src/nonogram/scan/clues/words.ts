// Finds the words of a strip: one number in a column, or in a row the blots that nearly touch.

import { median, quantile } from "../../../core/numbers.js";
import { WHITE } from "./morphology.js";
import type { Box } from "./patch.js";
import { CELL, type Strip } from "./strips.js";

export interface Blot extends Box {
  /** Its strongest ink. */
  readonly contrast: number;
  readonly pixels: readonly number[];
}

/** What the digits of a side have in common. */
export interface Type {
  readonly height: number;
  readonly contrast: number;
}

type Span = [from: number, to: number];

export const heightOf = (box: Box): number => box.bottom - box.top;
export const widthOf = (box: Box): number => box.right - box.left;

/** How far from the grid a box begins and ends. */
export function depthsOf({ side, box: strip }: Strip, box: Box): Span {
  return side === "rows"
    ? [strip.right - box.right, strip.right - box.left]
    : [strip.bottom - box.bottom, strip.bottom - box.top];
}

export function findBlots({ ink, mask, box }: Strip): Blot[] {
  const { width, values } = ink;
  const SEEN = 2;
  const blots: Blot[] = [];
  for (let startY = box.top; startY < box.bottom; startY++) {
    for (let startX = box.left; startX < box.right; startX++) {
      if (mask[startY * width + startX] !== 1) continue;
      const pixels = [startY * width + startX];
      const blot = { left: startX, top: startY, right: 0, bottom: 0, contrast: 0, pixels };
      mask[pixels[0]] = SEEN;
      for (const pixel of pixels) {
        const x = pixel % width;
        const y = (pixel - x) / width;
        blot.left = Math.min(blot.left, x);
        blot.right = Math.max(blot.right, x + 1);
        blot.bottom = Math.max(blot.bottom, y + 1);
        blot.contrast = Math.max(blot.contrast, values[pixel]);
        for (let nearY = Math.max(box.top, y - 1); nearY < Math.min(box.bottom, y + 2); nearY++) {
          for (let nearX = Math.max(box.left, x - 1); nearX < Math.min(box.right, x + 2); nearX++) {
            if (mask[nearY * width + nearX] !== 1) continue;
            mask[nearY * width + nearX] = SEEN;
            pixels.push(nearY * width + nearX);
          }
        }
      }
      blots.push(blot);
    }
  }
  return blots;
}

/** With the pieces just above and below it, since a digit falls apart where its strokes are thin. */
function wholeHeightOf(blot: Blot, others: readonly Blot[]): number {
  const pieces = others.filter(
    ({ left, top, right, bottom }) =>
      left < blot.right && right > blot.left && top <= blot.bottom + 2 && bottom >= blot.top - 2,
  );
  const height = Math.max(...pieces.map(({ bottom }) => bottom)) - Math.min(...pieces.map(({ top }) => top));
  return height < 0.8 * CELL ? height : heightOf(blot);
}

/** Judges by the first large blots of each strip, since those are nearly always digits. */
export function measureType(strips: readonly Strip[], blots: readonly Blot[][]): Type {
  const weightOf = (blot: Blot): number => blot.pixels.length * blot.contrast;
  const leading = strips.map((strip, line) => {
    const tall = blots[line].filter((blot) => heightOf(blot) > CELL / 5 && heightOf(blot) < CELL);
    const large = tall.filter((blot) => tall.every((other) => weightOf(blot) > 0.2 * weightOf(other)));
    const placed = large.map((blot) => ({ blot, depth: depthsOf(strip, blot)[0], height: wholeHeightOf(blot, large) }));
    return placed.sort((first, second) => first.depth - second.depth).slice(0, 2);
  });
  // What lies far beyond most of them is a heading.
  const farthest = median(leading.flatMap(([first]) => first?.depth ?? [])) + 1.5 * CELL;
  const firsts = leading.flat().filter(({ depth }) => depth < farthest);
  return {
    // Strokes through finished numbers make some too tall.
    height:
      quantile(
        firsts.map(({ height }) => height),
        0.35,
      ) || CELL / 2,
    contrast: median(firsts.map(({ blot }) => blot.contrast)) || WHITE,
  };
}

/** True if a blot is fainter than the rule that it lies on, which was not rubbed out evenly. */
function isRestOfRule({ ink, walls, floors }: Strip, blot: Blot, type: Type): boolean {
  // Blurred digits above each other make a faint rule of their own.
  if (Math.min(widthOf(blot), heightOf(blot)) > 0.4 * type.height && blot.contrast > 0.4 * type.contrast) return false;
  const riseOf = (ground: Uint8Array, pixel: number, reach: number): number =>
    ground[pixel] - Math.min(ground[pixel - reach], ground[pixel + reach]);
  const share = widthOf(blot) <= 3 ? 0.35 : 0.8;
  let excess = 0;
  for (const pixel of blot.pixels) {
    excess += Math.max(riseOf(walls, pixel, 4), riseOf(floors, pixel, 4 * ink.width)) - share * ink.values[pixel];
  }
  return excess > 0;
}

/** A dimmed digit stands before or behind a strong one, but never beside it. */
function outshines(strip: Strip, strong: Blot, faint: Blot): boolean {
  if (strong.contrast < 3 * faint.contrast) return false;
  const [[from, to], [faintFrom, faintTo]] = [depthsOf(strip, strong), depthsOf(strip, faint)];
  return faintFrom < to && faintTo > from;
}

/** Specks, noise, and what lies between strips. */
function isLitter({ side, box }: Strip, blot: Blot, type: Type): boolean {
  const [from, to] =
    side === "rows" ? [blot.top - box.top, blot.bottom - box.top] : [blot.left - box.left, blot.right - box.left];
  const size = Math.max(heightOf(blot), widthOf(blot)) / type.height;
  const strength = blot.contrast / type.contrast;
  const isAtEdge = to < 0.17 * CELL || from > 0.83 * CELL;
  return isAtEdge || size < 0.2 || strength < 0.07 || (strength < 0.4 && heightOf(blot) < 0.4 * type.height);
}

/** The ink of a box's blots, summed for each x or each y from the box's start. */
export function profileOf({ ink, mask }: Strip, box: Box, axis: "x" | "y"): Float32Array {
  const profile = new Float32Array(axis === "x" ? widthOf(box) : heightOf(box));
  for (let y = box.top; y < box.bottom; y++) {
    for (let x = box.left; x < box.right; x++) {
      if (mask[y * ink.width + x]) profile[axis === "x" ? x - box.left : y - box.top] += ink.values[y * ink.width + x];
    }
  }
  return profile;
}

export function runsOf(profile: Float32Array): Span[] {
  const runs: Span[] = [];
  for (let place = 0; place < profile.length; place++) {
    if (profile[place] === 0) continue;
    if (place === 0 || profile[place - 1] === 0) runs.push([place, place]);
    runs[runs.length - 1][1] = place + 1;
  }
  return runs;
}

/** Shrinks a box to its blots. If they are too tall for a digit, it keeps the band that has the most ink. */
export function tighten(strip: Strip, box: Box, type: Type): Box {
  const profile = profileOf(strip, box, "y");
  const extentOf = (values: Float32Array): Span => {
    const runs = runsOf(values);
    return runs.length > 0 ? [runs[0][0], runs[runs.length - 1][1]] : [0, 1];
  };
  let [from, to] = extentOf(profile);
  if (to - from > 1.2 * type.height + 1) {
    const sums = profile.map((_, start) =>
      profile.subarray(start, start + type.height).reduce((sum, ink) => sum + ink),
    );
    const start = sums.indexOf(Math.max(...sums));
    [from, to] = extentOf(profile.subarray(start, start + type.height + 1)).map((place) => start + place);
  }
  const band = { left: box.left, right: box.right, top: box.top + from, bottom: box.top + to };
  const [left, right] = extentOf(profileOf(strip, band, "x"));
  return { ...band, left: box.left + left, right: box.left + right };
}

function merged(runs: readonly Span[], belongTogether: (first: Span, second: Span) => boolean): Span[] {
  const spans: Span[] = [];
  for (const run of runs) {
    const last = spans.at(-1);
    if (last && belongTogether(last, run)) last[1] = run[1];
    else spans.push([...run]);
  }
  return spans;
}

/** Parts numbers that touch above each other, at the faintest place about a digit's height from the bottom. */
function unstacked(profile: Float32Array, [from, to]: Span, height: number): Span[] {
  if (to - from < 1.85 * height) return [[from, to]];
  const start = Math.max(from + 1, to - Math.round(1.35 * height));
  const candidates = profile.subarray(start, to - Math.round(0.85 * height));
  const cut = start + candidates.lastIndexOf(Math.min(...candidates));
  return [...unstacked(profile, [from, cut], height), [cut + 1, to]];
}

/** The nearest to the grid comes first. Rubs the litter out of the strip's mask. */
export function findWords(strip: Strip, blots: readonly Blot[], type: Type): Box[] {
  const tall = blots.filter((blot) => heightOf(blot) > 0.7 * type.height && heightOf(blot) < 1.3 * type.height);
  for (const blot of blots) {
    if (
      isLitter(strip, blot, type) ||
      isRestOfRule(strip, blot, type) ||
      tall.some((other) => outshines(strip, other, blot))
    ) {
      for (const pixel of blot.pixels) strip.mask[pixel] = 0;
    }
  }
  const { box } = strip;
  if (strip.side === "rows") {
    const runs = runsOf(profileOf(strip, box, "x"));
    return merged(runs, (first, second) => second[0] - first[1] < 0.1 * type.height)
      .map(([from, to]) => ({ ...box, left: box.left + from, right: box.left + to }))
      .reverse();
  }
  const profile = profileOf(strip, box, "y");
  const runs = runsOf(profile).flatMap((run) => unstacked(profile, run, type.height));
  return merged(runs, (first, second) => second[1] - first[0] < 1.15 * type.height)
    .map(([from, to]) => ({ ...box, top: box.top + from, bottom: box.top + to }))
    .reverse();
}
