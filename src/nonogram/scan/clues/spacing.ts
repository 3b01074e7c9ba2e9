// Tells 11 from 1 1 in a row. The page itself teaches how: digits side by side in a column are one number, and those
// in a row that would make too great a number are two.

import { clamp, median, quantile } from "../../../core/numbers.js";
import { type Glyph, likeliestDigit } from "./glyphs.js";
import type { Strip } from "./strips.js";
import { widthOf } from "./words.js";

type Pair = readonly [left: Glyph, right: Glyph];

/** The logarithmic odds that two neighbours in a row are one number. */
export type JoinOdds = (strip: Strip, left: Glyph, right: Glyph) => number;

const middleOf = (glyph: Glyph): number => (glyph.left + glyph.right) / 2;
const stepOf = ([left, right]: Pair): number => middleOf(right) - middleOf(left);
/** In many fonts a 1 takes less room than the other digits. */
const onesOf = (pair: Pair): number => pair.filter((glyph) => likeliestDigit(glyph) === 1).length;
const colorDistance = (first: Glyph, second: Glyph): number =>
  Math.hypot(...first.color.map((value, channel) => value - second.color[channel]));

function pairsOf(glyphs: readonly Glyph[]): Pair[] {
  return glyphs
    .slice(1)
    .map((left, index): Pair => [left, glyphs[index]])
    .filter((pair) => pair.every(({ cost }) => cost < 2));
}

function hasWall({ walls, ink }: Strip, left: Glyph, right: Glyph): boolean {
  const start = ((left.top + left.bottom) >> 1) * ink.width;
  const between = walls.subarray(start + Math.floor(middleOf(left)), start + Math.ceil(middleOf(right)) + 1);
  const rise = Math.max(...between) - Math.max(between[0], between[between.length - 1]);
  return rise > 0.3 * Math.max(left.contrast, right.contrast);
}

/** `numbers` are the columns' words, and `rows` the rows' strips, each as its likeliest glyphs from right to left. */
export function learnSpacing(
  numbers: readonly (readonly Glyph[])[],
  rows: readonly (readonly Glyph[])[],
  longest: number,
  height: number,
): JoinOdds {
  const inRows = rows.flatMap(pairsOf);
  const joined = [...numbers.flatMap(pairsOf), ...inRows.filter(([, right]) => likeliestDigit(right) === 0)];
  const apart = inRows.filter(([left, right]) => {
    const [tens, units] = [likeliestDigit(left), likeliestDigit(right)];
    return tens === 0 || (units > 0 && 10 * tens + units > longest);
  });
  const stepsOf = (pairs: readonly Pair[], ones: number): number[] =>
    pairs.filter((pair) => onesOf(pair) === ones).map(stepOf);
  const widthsOf = (isOne: boolean): number[] =>
    rows
      .flat()
      .filter((glyph) => (likeliestDigit(glyph) === 1) === isOne)
      .map(widthOf);
  const digitWidth = median(widthsOf(false)) || 0.65 * height;
  // What each 1 takes from a step: nothing if the font gives all digits the same room.
  const mostNarrowing = Math.max(0, digitWidth - (median(widthsOf(true)) || digitWidth)) / 2;
  const [plain, withOne] = [0, 1].map((ones) => median(stepsOf(apart, ones)));
  const narrowing = plain && withOne ? clamp(plain - withOne, 0, mostNarrowing) : mostNarrowing / 2;
  const fullStepOf = (pair: Pair): number => stepOf(pair) + narrowing * onesOf(pair);
  const usualApart = quantile(apart.map(fullStepOf), 0.25) || Infinity;
  const usualJoined = median(joined.map(fullStepOf)) || Math.min(digitWidth + 0.1 * height, 0.7 * usualApart);
  const scales = [0, 1, 2].map((ones) => {
    const within = median(stepsOf(joined, ones)) || usualJoined - narrowing * ones;
    const room = clamp(usualApart - narrowing * ones - within, 0.15 * height, 0.75 * height);
    return { threshold: within + room / 2, room };
  });
  const singles = numbers.filter((glyphs) => glyphs.length === 1).flat();
  const doubles = joined.flat();
  const colorMisfit = (glyph: Glyph, others: readonly Glyph[]): number =>
    Math.min(150, ...others.slice(0, 40).map((other) => colorDistance(glyph, other)));

  return (strip, left, right) => {
    const { threshold, room } = scales[onesOf([left, right])];
    let odds = clamp((10 * (threshold - stepOf([left, right]))) / room, -14, 5) - (joined.length > 0 ? 0 : 1);
    if (hasWall(strip, left, right)) odds -= 6;
    if (colorDistance(left, right) > 90) odds -= 3;
    // Some apps give numbers of two digits a colour of their own.
    const lean = doubles.length > 0 ? colorMisfit(left, singles) - colorMisfit(left, doubles) : 0;
    return Math.abs(lean) > 70 ? odds + 2.5 * Math.sign(lean) : odds;
  };
}
