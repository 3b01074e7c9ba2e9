// Cuts a word into digits. It is cut at every likely place, and the network judges what lies between the cuts.
import type { Budget } from "../../../core/budget.js";
import { clamp, median } from "../../../core/numbers.js";
import { cheapest, normalized } from "./costs.js";
import { CLASSIFY_WORK, classify } from "./network.js";
import { type Box, cutPatch, PATCH_LENGTH } from "./patch.js";
import type { Strip } from "./strips.js";
import { heightOf, profileOf, runsOf, type Type, tighten, widthOf } from "./words.js";

/** A box that may hold one digit. */
export interface Glyph extends Box {
  readonly patch: Float32Array;
  readonly contrast: number;
  readonly color: readonly number[];
  /** The cost of its being a digit at all. */
  readonly cost: number;
  /** The cost of each digit, if it is one. */
  digitCosts: readonly number[];
}

/** One way to cut a word, from right to left. With no glyphs, the word is no part of the clue. */
export interface Spelling {
  readonly glyphs: readonly Glyph[];
  readonly cost: number;
}

export interface Word {
  readonly box: Box;
  /** The cheapest first. */
  readonly spellings: readonly Spelling[];
}

const MOST_SPELLINGS = 5;
/** For leaving out a blot of a digit's size and contrast. */
export const DROP_COST = 8;
const MOST_SHAPE_COST = 6.5;
/** A glyph that the network is unsure of may be any digit. */
const MOST_UNSURE_COST = 10;

export function likeliestDigit({ digitCosts }: Glyph): number {
  return digitCosts.indexOf(Math.min(...digitCosts));
}

function strongestPixel({ ink, mask }: Strip, box: Box): number {
  let strongest = box.top * ink.width + box.left;
  for (let y = box.top; y < box.bottom; y++) {
    for (let pixel = y * ink.width + box.left; pixel < y * ink.width + box.right; pixel++) {
      if (mask[pixel] && ink.values[pixel] > ink.values[strongest]) strongest = pixel;
    }
  }
  return strongest;
}

function readGlyph(strip: Strip, loose: Box, type: Type, budget: Budget): Glyph | undefined {
  const box = tighten(strip, loose, type);
  const size = heightOf(box) / type.height;
  if (size < 0.5 || widthOf(box) > 1.6 * type.height) return undefined;
  budget.spend(CLASSIFY_WORK);
  const patch = cutPatch(strip.ink, box);
  const costs = classify(patch);
  const digitCosts = normalized(costs.slice(0, 10));
  const shapeCost = Math.min(MOST_SHAPE_COST, costs[0] - digitCosts[0]);
  const pixel = strongestPixel(strip, box);
  const contrast = strip.ink.values[pixel];
  const faintness = clamp(1 - contrast / type.contrast / 0.3, 0, 1);
  return {
    ...box,
    patch,
    contrast,
    color: strip.colorAt(pixel % strip.ink.width, Math.floor(pixel / strip.ink.width)),
    cost: shapeCost + 15 * Math.max(0, 0.8 - size) + 2 * faintness,
    // The less it looks like any digit, the less the choice among them means.
    digitCosts: normalized(digitCosts.map((cost) => cost / (1 + shapeCost / 4))),
  };
}

function dropCost(strip: Strip, loose: Box, type: Type): number {
  const box = tighten(strip, loose, type);
  const strength = strip.ink.values[strongestPixel(strip, box)] / type.contrast;
  const size = clamp((heightOf(box) / type.height - 0.4) / 0.45, 0.03, 1);
  return DROP_COST * size * clamp(0.2 + 1.3 * strength, 0, 1) * clamp(widthOf(box) / type.height / 0.2, 0.5, 1);
}

/** Where touching digits may part: the dips of a run's profile, each at a cost that grows with the ink it cuts. */
function dipsOf(profile: Float32Array, from: number, to: number, height: number): { place: number; cost: number }[] {
  const reach = Math.max(2, Math.round(0.12 * height));
  const peak = Math.max(...profile.subarray(from, to));
  const dips = [];
  for (let place = from + reach; place < to - reach; place++) {
    if (profile[place] > Math.min(...profile.subarray(place - reach, place + reach + 1))) continue;
    const isLater = profile[place - 1] > profile[place + 1];
    dips.push({ place: place + Number(isLater), cost: 0.5 + (2 * profile[place]) / peak });
    place += reach;
  }
  const middle = (from + to) >> 1;
  if (to - from > 0.6 * height && dips.every(({ place }) => Math.abs(place - middle) > 1))
    dips.push({ place: middle, cost: 2.5 });
  return dips.sort((first, second) => first.place - second.place);
}

export function readWord(strip: Strip, loose: Box, type: Type, budget: Budget): Word {
  const profile = profileOf(strip, loose, "x");
  const boxBetween = (from: number, to: number): Box => ({ ...loose, left: loose.left + from, right: loose.left + to });
  const known = new Map<number, Glyph | undefined>();
  const glyphBetween = (from: number, to: number): Glyph | undefined => {
    const key = from * (profile.length + 1) + to;
    if (!known.has(key)) known.set(key, readGlyph(strip, boxBetween(from, to), type, budget));
    return known.get(key);
  };
  // A piece's cost is that of the cut at its left.
  const pieces = runsOf(profile).flatMap(([from, to]) => {
    const isPlain = (glyphBetween(from, to)?.cost ?? Infinity) < 0.05;
    const cuts = [{ place: from, cost: 0 }, ...(isPlain ? [] : dipsOf(profile, from, to, type.height))];
    return cuts.map(({ place, cost }, index) => ({ from: place, to: cuts[index + 1]?.place ?? to, cost }));
  });
  const spellings: Spelling[][] = [[{ glyphs: [], cost: 0 }]];
  for (const [last, { to }] of pieces.entries()) {
    const longer: Spelling[] = [];
    for (let first = last; first >= 0; first--) {
      const { from, cost: cutCost } = pieces[first];
      if (first < last && to - from > 1.4 * type.height) break;
      const glyph = glyphBetween(from, to);
      const skipCost = dropCost(strip, boxBetween(from, to), type);
      for (const { glyphs, cost } of spellings[first]) {
        if (glyph) longer.push({ glyphs: [glyph, ...glyphs], cost: cost + cutCost + glyph.cost });
        longer.push({ glyphs, cost: cost + cutCost + skipCost });
      }
    }
    spellings.push(cheapest(longer, 2 * MOST_SPELLINGS));
  }
  const most = strip.side === "columns" ? 2 : Infinity;
  const spelled = spellings[pieces.length].filter(({ glyphs }) => glyphs.length > 0 && glyphs.length <= most);
  const dropped = {
    glyphs: [],
    cost: dropCost(strip, loose, type) * Math.max(1, (spelled[0]?.glyphs.length ?? 1) * 0.7),
  };
  return {
    box: tighten(strip, loose, type),
    spellings: cheapest([...spelled.slice(0, MOST_SPELLINGS), dropped], Infinity),
  };
}

function distance(first: Float32Array, second: Float32Array): number {
  let sum = 0;
  for (let index = 0; index < PATCH_LENGTH; index++) sum += (first[index] - second[index]) ** 2;
  return sum;
}

/** Blots of one shape are one digit all over a page: moves each unsure glyph toward the sure ones that it resembles. */
export function compareShapes(words: readonly Word[], budget: Budget): void {
  const isSure = (glyph: Glyph): boolean => glyph.cost + Math.min(...glyph.digitCosts) < 0.03;
  const sure = words.flatMap(({ spellings }) => spellings[0].glyphs).filter(isSure);
  const models = Array.from({ length: 10 }, (_, digit) =>
    sure.filter((glyph) => likeliestDigit(glyph) === digit).slice(0, 30),
  );
  const nearest = (glyph: Glyph, others: readonly Glyph[]): number => {
    budget.spend(others.length * 20);
    return Math.min(...others.map((other) => (other === glyph ? Infinity : distance(glyph.patch, other.patch))));
  };
  const spread = median(models.flatMap((alike) => alike.slice(0, 5).map((glyph) => nearest(glyph, alike)))) + 1.5;
  for (const glyph of new Set(words.flatMap(({ spellings }) => spellings.flatMap(({ glyphs }) => glyphs)))) {
    if (isSure(glyph) || glyph.cost > 5 || spread === Infinity) continue;
    // A digit with few models may well look like none of them.
    const misfits = models.map((alike) =>
      Math.log(clamp(nearest(glyph, alike) / spread, 1, alike.length < 3 ? 2.5 : 6)),
    );
    const costs = normalized(glyph.digitCosts.map((cost, digit) => cost + 2.5 * misfits[digit]));
    glyph.digitCosts = costs.map((cost) => Math.min(cost, MOST_UNSURE_COST));
  }
}
