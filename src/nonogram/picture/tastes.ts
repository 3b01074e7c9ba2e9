// What each style prefers, in one ink and in several.
import { GROUND } from "./flats.js";
import { apartInGrey, chooseInks, LEAST_DISTANCE } from "./inks.js";
import { BLACK, distance, type Lab, nearest, WHITE } from "./oklab.js";
import { BLANK, isEye, type Taste, worthOf } from "./painting.js";
import type { Region } from "./regions.js";
import type { Study } from "./study.js";
import type { Style } from "./styles.js";

export interface Look extends Taste {
  readonly style: Style;
  /** How much better it has to come out than the first look, for `auto` to take it. */
  readonly handicap: number;
}

/** Whatever is darker than this looks wrong if it is left blank. */
const DARK = 0.55;

export function looksInOneInk({ isTwoTone }: Study, ink: Lab = BLACK): Look[] {
  const inks = [WHITE, ink];
  const byTone =
    (pivot: number, weight: number) =>
    ({ lab: [lightness] }: Region, chosen: number): number =>
      chosen === BLANK
        ? weight * Math.max(pivot - lightness, 0) + 4 * weight * Math.max(DARK - lightness, 0)
        : weight * Math.max(lightness - pivot, 0);
  const all = (wanted: number, weight: number) => (_: Region, chosen: number) => (chosen === wanted ? 0 : weight);
  const apart = isTwoTone ? 40 : 0;
  return [
    {
      style: "detail",
      handicap: 0,
      inks,
      misfit: isTwoTone ? byTone(0.5, 100) : byTone(0.8, 0.5),
      outlineCost: 0.3,
      reversalCost: 0.4,
      lineCost: 0.6,
    },
    {
      style: "detail",
      handicap: 8,
      inks,
      misfit: isTwoTone ? byTone(0.5, 100) : byTone(0.6, 0.5),
      outlineCost: 0.05,
      reversalCost: 0.7,
      lineCost: 0.6,
    },
    { style: "solid", handicap: 8 + apart, inks, misfit: all(1, 0.4), outlineCost: 5, reversalCost: 0, lineCost: 0.6 },
    {
      style: "outline",
      handicap: 20 + apart,
      inks,
      misfit: all(BLANK, 1.5),
      outlineCost: 0,
      reversalCost: 1,
      lineCost: 0,
    },
  ];
}

/** With a `palette`, the inks are those of it that suit the picture. */
export function looksInColor({ segments: { regions } }: Study, most: number, palette?: readonly Lab[]): Look[] {
  const ground = regions[GROUND].lab;
  const paper = palette || distance(ground, WHITE) < LEAST_DISTANCE ? WHITE : ground;
  const patches = regions.slice(1).map((region) => ({
    lab: palette?.[nearest(palette, region.lab)] ?? region.lab,
    weight:
      region.area ** 0.8 +
      (isEye(region) ? 20 : 0) +
      0.5 * region.borders.reduce((sum, border) => sum + worthOf(border), 0),
  }));
  const chosen = palette && palette.length <= most ? palette : chooseInks(patches, paper, most);
  // A subject that is all as pale as the paper still needs an outline.
  const own = chosen.length > 0 ? chosen : [palette?.[0] ?? (paper[0] > DARK ? BLACK : WHITE)];
  const inks = [paper, ...(palette ? own : apartInGrey(own, paper))];
  const byColor = (weight: number) => (region: Region, ink: number) => weight * distance(region.lab, inks[ink]);
  const unlessBlank = (region: Region, ink: number): number =>
    ink === BLANK ? 0 : 1.5 + distance(region.lab, inks[ink]);
  return [
    { style: "detail", handicap: 0, inks, misfit: byColor(5), outlineCost: 0.2, reversalCost: 1, lineCost: 1 },
    { style: "solid", handicap: 15, inks, misfit: byColor(12), outlineCost: 20, reversalCost: 1, lineCost: 1 },
    { style: "outline", handicap: 40, inks, misfit: unlessBlank, outlineCost: 0, reversalCost: 1, lineCost: 0 },
  ];
}
