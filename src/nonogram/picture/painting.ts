// Gives each region an ink, so that as much as possible of what tells the regions apart survives.

import { ramp } from "../../core/numbers.js";
import type { Draft } from "./draft.js";
import { GROUND } from "./flats.js";
import { distance, type Lab } from "./oklab.js";
import { across, type Border, contrastOf, type Region, type Segments, widthOf } from "./regions.js";

/** The index of the paper among the inks. */
export const BLANK = 0;

/** What a way of drawing prefers. All costs are in cells of border that would be lost. */
export interface Taste {
  /** The paper's colour, and then those of the inks. */
  readonly inks: readonly Lab[];
  /** How badly an ink suits a region, for each of its cells. */
  misfit(region: Region, ink: number): number;
  /** For each cell of outline around a region that is left blank. */
  readonly outlineCost: number;
  /** The share of a border's worth that is lost if its lighter side gets the darker ink. */
  readonly reversalCost: number;
  /** The share of a border's worth that is lost if a line is drawn for it. With 1, none is drawn. */
  readonly lineCost: number;
}

export interface Painting {
  /** By region. */
  readonly inks: readonly number[];
  /** Borders between regions of one ink that are to be drawn as lines. */
  readonly lines: ReadonlySet<Border>;
  readonly detail: NonNullable<Draft["detail"]>;
}

/** Whatever is darker than this looks wrong if it is left blank. */
export const DARK = 0.58;
const [FAINT, STRONG] = [0.06, 0.26];
/** For each cell of any border that shows, so that mere shading does not. */
const CLUTTER_COST = 0.15;
const EYE_WORTH = 8;
const ROUNDS = 3;

export function paint({ regions, borders, merged }: Segments, taste: Taste): Painting {
  const worths = new Map(borders.map((border) => [border, worthOf(border)]));
  const subject = regions.slice(1).sort((one, other) => other.area - one.area);
  const choices = [...taste.inks.keys()];
  const inks = regions.map(() => BLANK);

  const isLined = (border: Border): boolean =>
    border.sides.every((side) => side.index !== GROUND && widthOf(side) > 1.3 && side.area > 8) &&
    border.innerLength >= 3 &&
    (1 - taste.lineCost) * (worths.get(border) as number) > CLUTTER_COST * border.innerLength;
  const borderCost = (border: Border): number => {
    const [one, other] = border.sides;
    if (one.index === GROUND) return inks[other.index] === BLANK ? taste.outlineCost * border.length : 0;
    const worth = worths.get(border) as number;
    const clutter = CLUTTER_COST * border.length;
    if (inks[one.index] === inks[other.index]) return isLined(border) ? taste.lineCost * worth + clutter : worth;
    const [oneInk, otherInk] = [taste.inks[inks[one.index]], taste.inks[inks[other.index]]];
    const reversal = Math.max((one.lab[0] - other.lab[0]) * Math.sign(otherInk[0] - oneInk[0]), 0);
    const faintness = Math.max(1 - distance(oneInk, otherInk) / STRONG, 0);
    return clutter + worth * Math.max(faintness, taste.reversalCost * Math.min(reversal / STRONG, 1));
  };
  const ownCost = (region: Region): number => {
    const isAllOutline =
      region.innerArea < 0.25 * region.area && region.borders.some(({ sides }) => sides[0].index === GROUND);
    if (inks[region.index] === BLANK && isAllOutline) return 1000;
    return region.area * taste.misfit(region, inks[region.index]);
  };
  /** Returns by how much the whole cost has risen. */
  const repaint = (region: Region, ink: number): number => {
    const cost = (): number => region.borders.reduce((sum, border) => sum + borderCost(border), ownCost(region));
    const before = cost();
    inks[region.index] = ink;
    return cost() - before;
  };
  const settle = (region: Region): number =>
    choices.reduce((gain, ink) => {
      const own = inks[region.index];
      const rise = ink === own ? 0 : repaint(region, ink);
      if (rise >= 0) inks[region.index] = own;
      return gain + Math.min(rise, 0);
    }, 0);

  for (const region of subject) {
    inks[region.index] = choices.reduce((best, ink) =>
      taste.misfit(region, ink) < taste.misfit(region, best) ? ink : best,
    );
  }
  for (const region of subject) settle(region);
  // A face can change its ink only if its eyes change with it.
  for (let round = 0, hasChanged = true; hasChanged && round < ROUNDS; round++) {
    hasChanged = false;
    for (const region of subject) {
      const neighbors = region.borders.map((border) => across(border, region));
      const moved = [region, ...neighbors.filter(({ index, area }) => index !== GROUND && area < region.area)];
      for (const ink of choices) {
        if (ink === inks[region.index]) continue;
        const before = moved.map(({ index }) => inks[index]);
        const rise = moved.slice(1).reduce((sum, other) => sum + settle(other), repaint(region, ink));
        if (rise < -1e-6) hasChanged = true;
        else for (const [at, { index }] of moved.entries()) inks[index] = before[at];
      }
    }
  }

  const unseen = borders.filter(({ sides }) => inks[sides[0].index] === inks[sides[1].index]);
  const lines = new Set(unseen.filter(isLined));
  const total = (some: readonly Border[]): number =>
    some.reduce((sum, border) => sum + (worths.get(border) as number), 0);
  const worth = total(borders) + merged;
  return {
    inks,
    lines,
    detail: { worth, lost: (total(unseen.filter((border) => !lines.has(border))) + merged) / (worth || 1) },
  };
}

/** A small, round spot that is much darker than what surrounds it. */
export function isEye(region: Region): boolean {
  const [wide, tall] = [region.right - region.left, region.bottom - region.top];
  const darkness = region.borders.reduce(
    (sum, border) => sum + border.length * (across(border, region).lab[0] - region.lab[0]),
    0,
  );
  return (
    region.area < 9 &&
    region.lab[0] < 0.5 &&
    darkness > 0.11 * region.perimeter &&
    Math.max(wide, tall) < 2.2 * Math.min(wide, tall) &&
    region.perimeter ** 2 < 22 * region.area
  );
}

/** Short borders count for more than their length, and those of a sliver for less, unless it is a black line. */
export function worthOf(border: Border): number {
  const { sides, innerLength, length } = border;
  if (sides[0].index === GROUND) return 0;
  // Shades of a dark part are hard to see, and a blank among them would glare.
  const contrast = contrastOf(border) * (sides.every(({ lab }) => lab[0] < DARK) ? 0.6 : 1);
  const strength = ramp(contrast, FAINT, STRONG);
  const eye = sides.find(isEye);
  if (eye) return strength * (length + (eye.borders.every((other) => other.length <= length) ? EYE_WORTH : 0));
  const bulk = Math.min(...sides.map((side) => widthOf(side) / (side.lab[0] < 0.3 ? 0.4 : 0.8)), 1);
  return strength * bulk * innerLength;
}
