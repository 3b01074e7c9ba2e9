// Chooses a puzzle's inks from the picture's own colours.
import { distance, type Lab } from "./oklab.js";

export interface Patch {
  readonly lab: Lab;
  /** How much it matters that an ink is like it. */
  readonly weight: number;
}

/** Colours nearer than this cannot be told apart at a glance, nor matched with different pencils. */
export const LEAST_DISTANCE = 0.115;
/** A colour that is nearer than this to the paper is taken for it. */
export const AS_PAPER = 0.055;
/** In grey print, only lightness is left. An ink may move by half of this to keep so far from the next. */
const GREY_GAP = 0.1;
const MOST_CANDIDATES = 48;
const ROUNDS = 3;

/** Up to `most`: fewer, if no more can be told from the paper and from each other. */
export function chooseInks(patches: readonly Patch[], paper: Lab, most: number): Lab[] {
  const weights = new Map<Lab, number>();
  for (const { lab, weight } of patches) weights.set(lab, (weights.get(lab) ?? 0) + weight);
  const colors = [...weights].sort((one, other) => other[1] - one[1]).slice(0, MOST_CANDIDATES);
  const withBest = (inks: readonly Lab[]): Lab[] => {
    const misses = colors.map(([lab]) => Math.min(...[paper, ...inks].map((ink) => distance(ink, lab))));
    const gainOf = (ink: Lab): number =>
      colors.reduce((sum, [lab, weight], at) => sum + weight * Math.max(misses[at] - distance(ink, lab), 0), 0);
    const [best] = colors
      .filter(([, weight], at) => weight > 0 && misses[at] >= LEAST_DISTANCE)
      .map(([lab]) => ({ lab, gain: gainOf(lab) }))
      .sort((one, other) => other.gain - one.gain);
    return best ? [...inks, best.lab] : [...inks];
  };
  let inks: Lab[] = [];
  for (let count = 0; count < most; count++) inks = withBest(inks);
  // An early choice may have been a compromise, so each in turn makes way for the best beside the others.
  for (let turn = ROUNDS * inks.length; turn > 0; turn--) inks = withBest(inks.slice(1));
  return inks;
}

/** The same inks, with those of like lightness moved a little apart. */
export function apartInGrey(inks: readonly Lab[], paper: Lab): Lab[] {
  const all = [paper, ...inks].map((lab) => ({ lab, lightness: lab[0], reach: lab === paper ? 0 : GREY_GAP / 2 }));
  const ladder = all.toSorted((one, other) => one.lightness - other.lightness);
  const move = (rung: (typeof all)[number], by: number): void => {
    rung.lightness = Math.min(Math.max(rung.lightness + by, rung.lab[0] - rung.reach, 0), rung.lab[0] + rung.reach, 1);
  };
  for (let round = 0; round < 4 * ROUNDS; round++) {
    for (let at = 1; at < ladder.length; at++) {
      const lack = Math.max(GREY_GAP - (ladder[at].lightness - ladder[at - 1].lightness), 0);
      move(ladder[at - 1], -lack / 2);
      move(ladder[at], lack / 2);
    }
  }
  return all.slice(1).map(({ lab: [, a, b], lightness }) => [lightness, a, b]);
}
