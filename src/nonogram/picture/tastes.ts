// What each style prefers, in one ink and in several.

import { best } from "../../core/numbers.js";
import { GROUND } from "./flats.js";
import { AS_PAPER, apartInGrey, chooseInks, LEAST_DISTANCE } from "./inks.js";
import { BLACK, distance, type Lab, nearest, WHITE } from "./oklab.js";
import { BLANK, DARK, isEye, type Taste, worthOf } from "./painting.js";
import type { Region } from "./regions.js";
import type { Study } from "./study.js";
import type { Style } from "./styles.js";
import { FULLEST_SHAPE } from "./threshold.js";

export interface Look extends Taste {
  readonly style: Style;
  /** How much better it has to come out than the first look, for `auto` to take it. */
  readonly handicap: number;
}

const GREY: Lab = [0.7, 0, 0];

export function looksOf(study: Study, colors: number, palette?: readonly Lab[]): Look[] {
  if (palette) return palette.length === 1 ? looksInOneInk(study, palette[0]) : looksInColor(study, colors, palette);
  if (colors === 1) return looksInOneInk(study);
  return study.strokes ? looksInOneInk(study, study.strokes) : looksInColor(study, colors);
}

function looksInOneInk({ strokes, isPhoto, segments, frame }: Study, ink: Lab = BLACK): Look[] {
  const isTwoTone = strokes !== undefined;
  const inks = [WHITE, ink];
  const byTone =
    (pivot: number, weight: number) =>
    (region: Region, chosen: number): number => {
      const [lightness] = region.lab;
      if (chosen !== BLANK) return weight * Math.max(lightness - pivot, 0);
      // An eye that is cut out of a dark face still reads as one.
      if (!isTwoTone && isEye(region)) return 0;
      return weight * (Math.max(pivot - lightness, 0) + 6 * Math.max(DARK + 0.04 - lightness, 0));
    };
  // A drawing or a photo is best as it is, and a subject that fills its frame would be a slab.
  const area = segments.regions.slice(1).reduce((sum, region) => sum + region.area, 0);
  const apart = isTwoTone || area > FULLEST_SHAPE * frame.columns * frame.rows ? 60 : isPhoto ? 30 : 0;
  return [
    {
      style: "detail",
      handicap: 0,
      inks,
      misfit: isTwoTone ? byTone(0.5, 100) : byTone(isPhoto ? 0.85 : 0.76, 0.5),
      outlineCost: 0.3,
      reversalCost: isPhoto ? 2 : 0.4,
      lineCost: isPhoto ? 1 : 0.6,
    },
    {
      style: "detail",
      handicap: 8,
      inks,
      misfit: isTwoTone ? byTone(0.5, 100) : byTone(0.6, 0.5),
      outlineCost: 0.05,
      reversalCost: isPhoto ? 2 : 0.7,
      lineCost: isPhoto ? 1 : 0.6,
    },
    {
      style: "solid",
      handicap: 16 + apart,
      inks,
      misfit: (_, chosen) => (chosen === BLANK ? 0.25 : 0),
      outlineCost: 5,
      reversalCost: 0,
      lineCost: 0.75,
    },
    // Cuts along a slanting subject can leave line logic no start, so this one cuts out little but eyes.
    {
      style: "solid",
      handicap: 30 + apart,
      inks,
      misfit: (region, chosen) => (chosen === BLANK && !isEye(region) ? 10 : 0),
      outlineCost: 5,
      reversalCost: 0,
      lineCost: 1,
    },
    {
      style: "outline",
      handicap: 24 + apart,
      inks,
      misfit: (region, chosen) => (chosen === BLANK || (region.lab[0] < DARK && region.area < 20) ? 0 : 0.8),
      outlineCost: 0,
      reversalCost: 1,
      lineCost: 0,
    },
  ];
}

/** With a `palette`, the inks are those of it that suit the picture. */
function looksInColor({ segments: { regions }, frame }: Study, most: number, palette?: readonly Lab[]): Look[] {
  const ground = frame.hasMargins ? regions[GROUND].lab : broadestLight(regions);
  const paper = palette || distance(ground, WHITE) < LEAST_DISTANCE ? WHITE : ground;
  const shown = new Map(regions.map(({ lab }) => [lab, visibleOn(paper, lab)]));
  const shownOf = ({ lab }: Region): Lab => shown.get(lab) as Lab;
  const patches = regions.slice(1).map((region) => ({
    lab: palette?.[nearest(palette, region.lab)] ?? shownOf(region),
    weight:
      region.area ** 0.8 +
      (isEye(region) ? 20 : 0) +
      0.5 * region.borders.reduce((sum, border) => sum + worthOf(border), 0),
  }));
  // What looks like the paper is left blank, and wants a quiet ink for its outline.
  const bare = regions[GROUND].borders.filter(({ sides }) => distance(shownOf(sides[1]), paper) < LEAST_DISTANCE / 2);
  if (!palette) patches.push({ lab: GREY, weight: bare.reduce((sum, { length }) => sum + length, 0) });
  const chosen = palette && palette.length <= most ? palette : chooseInks(patches, paper, most);
  // A subject that is all as pale as the paper still needs an outline.
  const own = chosen.length > 0 ? chosen : [palette?.[0] ?? (paper[0] > DARK ? BLACK : WHITE)];
  const inks = [paper, ...(palette ? own : apartInGrey(own, paper))];
  const byColor = (weight: number) => (region: Region, ink: number) => weight * distance(shownOf(region), inks[ink]);
  const unlessBlank = (region: Region, ink: number): number =>
    ink === BLANK ? 0 : 1.5 + distance(region.lab, inks[ink]);
  return [
    { style: "detail", handicap: 0, inks, misfit: byColor(5), outlineCost: 0.2, reversalCost: 1, lineCost: 1 },
    { style: "solid", handicap: 30, inks, misfit: byColor(12), outlineCost: 4, reversalCost: 1, lineCost: 1 },
    { style: "outline", handicap: 40, inks, misfit: unlessBlank, outlineCost: 0, reversalCost: 1, lineCost: 0 },
  ];
}

/** For a picture without a ground, the colour that is best left to the paper. */
function broadestLight(regions: readonly Region[]): Lab {
  const claims = new Map<Lab, number>();
  for (const { lab, area } of regions) claims.set(lab, (claims.get(lab) ?? 0) + area * lab[0] ** 4);
  return best([...claims], ([, claim]) => claim)[0];
}

/** A pale colour is deepened until it shows. */
function visibleOn(paper: Lab, lab: Lab): Lab {
  const gap = distance(lab, paper);
  if (paper !== WHITE || gap < AS_PAPER || gap >= LEAST_DISTANCE) return lab;
  const depth = (1.01 * LEAST_DISTANCE) / gap;
  return [1 - depth * (1 - lab[0]), depth * lab[1], depth * lab[2]];
}
