// All the drafts of a picture that are worth comparing.

import { rowsOf } from "../../core/grid/lines.js";
import { BACKGROUND } from "../puzzle.js";
import { artworkOf } from "./artwork.js";
import { type Draft, SURE_COST } from "./draft.js";
import { checkImage, type Image } from "./image.js";
import { latticesFor } from "./lattice.js";
import { letteringOf } from "./letters.js";
import type { Size, Wishes } from "./options.js";
import { type Painting, paint } from "./painting.js";
import { asPixelArt } from "./pixel-art.js";
import { keepingPixels } from "./pixel-colors.js";
import type { PixelMeter } from "./pixel-meter.js";
import { frameOf, resampled } from "./resample.js";
import { Sketch, WEIGHTS } from "./sketch.js";
import { type Study, studyOf } from "./study.js";
import { type Look, looksOf } from "./tastes.js";
import { inBlack } from "./threshold.js";

/** Drafts that are made only if they may be better than those before: none has less than `leastFlaw`. */
export interface Batch {
  readonly leastFlaw: number;
  /** `breadth` multiplies their number. */
  drafts(breadth?: number): Draft[];
}

const USUAL_SIDE = 30;
/** In one ink, pixel art up to this size goes by its shades, and so does any puzzle past the next: its cells miss nothing. */
const [LARGEST_SPRITE, LARGEST_BY_REGIONS] = [48, 200];
/** A look gets as many lattices as have this many cells together. */
const CELLS_TO_SKETCH = 2400;
const MOST_LATTICES = 12;
const FLAW_OF_ALL_DETAIL_LOST = 25;
/** A busy look has more cells that are in doubt than a plain one, but is not that much worse for it. */
const SHARE_OF_COMMON_FLAW = 0.2;

/** The most promising first. */
export function batchesOf(image: Image, wishes: Wishes, meter: PixelMeter): Batch[] {
  checkImage(image);
  const art = asPixelArt(image, meter);
  const { size = art ? { width: art.width, height: art.height } : USUAL_SIDE, style, threshold, palette } = wishes;
  const own = art ? new Set([BACKGROUND, ...keepingPixels(art).picture.join("")]).size - 1 : 1;
  const colors = wishes.colors ?? (threshold === undefined ? (palette?.length ?? own) : 1);
  const byShade = (cells: Image): Batch[] => only(inBlack(cells, threshold, palette));
  const goesByShade = colors === 1 && threshold !== undefined;

  if (art && hasSize(art, size) && !style) {
    if (!goesByShade && (colors > 1 || own <= 1)) return only(keepingPixels(art, colors, palette));
    if (goesByShade || longerSideOf(size) <= LARGEST_SPRITE) return byShade(art);
  }
  const source = art ?? image;
  if (goesByShade || (colors === 1 && !style && longerSideOf(size) > LARGEST_BY_REGIONS)) {
    return byShade(resampled(source, frameOf(source, size, meter), meter));
  }
  const study = studyOf(source, size, { isPixelArt: Boolean(art), isInColor: colors > 1 }, meter);
  // Without a subject, a photo's lights and darks say more than its regions.
  const isScene = study.isPhoto && !study.frame.hasMargins;
  if (colors === 1 && !style && isScene) return byShade(resampled(study.image, study.frame, meter));
  const looks = looksOf(study, colors, palette).filter((look) => look.style === (style ?? look.style));
  return byRegions(study, looks, size, meter);
}

function only(draft: Draft): Batch[] {
  return [{ leastFlaw: 0, drafts: () => [draft] }];
}

/** A batch for each look that paints the regions in a way of its own. */
function byRegions(study: Study, looks: readonly Look[], size: Size, meter: PixelMeter): Batch[] {
  const seen = new Set<string>();
  return looks
    .flatMap((look) => {
      meter.pass(study.segments.labels.length);
      const painting = paint(study.segments, look);
      const key = `${painting.inks} ${painting.lines.size}`;
      if (seen.has(key)) return [];
      seen.add(key);
      const leastFlaw =
        look.handicap + FLAW_OF_ALL_DETAIL_LOST * painting.detail.lost * Math.min(painting.detail.worth / 40, 1);
      const drafts = (breadth = 1): Draft[] =>
        draftsOf(study, look, painting, size, breadth).map((draft) => ({ ...draft, flaw: draft.flaw + leastFlaw }));
      return [{ leastFlaw, drafts }];
    })
    .sort((one, other) => one.leastFlaw - other.leastFlaw);
}

function draftsOf(study: Study, look: Look, painting: Painting, size: Size, breadth: number): Draft[] {
  const { segments, frame, isMirrored } = study;
  const { scale } = segments;
  const artwork = artworkOf(segments, painting, look.inks, study.strokes !== undefined);
  const most = breadth * Math.min(Math.ceil(CELLS_TO_SKETCH / (frame.columns * frame.rows)), MOST_LATTICES);
  const manner = { scale, isMirrored, hasGround: frame.hasMargins };
  const sketches = latticesFor(artwork, study.spans, scale, most).flatMap((lattice) =>
    WEIGHTS.map((weight) => new Sketch(artwork, lattice, { ...manner, weight })),
  );
  const commonFlaw = Math.min(...sketches.map(({ flaw }) => flaw));
  const { symbols, colors } = letteringOf(look.inks);
  return sketches.map((sketch) => {
    const { columns, rows, inks, flaw } = sketch;
    const { width, height } = typeof size === "number" ? { width: columns, height: rows } : size;
    const [left, top] = [Math.floor((width - columns) / 2), Math.floor((height - rows) / 2)];
    /** Undefined in the padding. */
    const sketched = (cell: number): number | undefined => {
      const [column, row] = [(cell % width) - left, Math.floor(cell / width) - top];
      return column >= 0 && column < columns && row >= 0 && row < rows ? row * columns + column : undefined;
    };
    const cells = Array.from({ length: width * height }, (_, cell) => symbols[inks[sketched(cell) ?? -1] ?? 0]);
    return {
      picture: rowsOf(cells.join(""), width),
      colors,
      shadeCost: (cell, symbol) => SURE_COST * sketch.costOf(sketched(cell), symbols.indexOf(symbol)),
      flaw: flaw - (1 - SHARE_OF_COMMON_FLAW) * commonFlaw,
      style: look.style,
      isMirrored: isMirrored && 2 * left + columns === width,
      // What is finer than the cells is lost too, and leaves most of them in doubt.
      detail: { ...painting.detail, lost: Math.max(painting.detail.lost, (1.5 * commonFlaw) / inks.length) },
    };
  });
}

function longerSideOf(size: Size): number {
  return typeof size === "number" ? size : Math.max(size.width, size.height);
}

function hasSize({ width, height }: Image, size: Size): boolean {
  return typeof size === "number" ? size === Math.max(width, height) : size.width === width && size.height === height;
}
