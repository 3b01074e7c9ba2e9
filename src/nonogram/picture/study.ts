// A picture as it is understood at one size: its regions, its symmetry, and the lattices that may be laid on it.

import { clamp } from "../../core/numbers.js";
import { type Flats, flatsOf, GROUND } from "./flats.js";
import { hasGrain, isOnWhite, withGround } from "./ground.js";
import type { Image } from "./image.js";
import type { Span } from "./lattice.js";
import { distance } from "./oklab.js";
import type { Size } from "./options.js";
import type { PixelMeter } from "./pixel-meter.js";
import { type Segments, segmentsOf } from "./regions.js";
import { type Frame, frameOf, magnified } from "./resample.js";
import { inTwoTones } from "./two-tones.js";

export interface Study {
  /** What `frame` lies on: the original, or its subject. */
  readonly image: Image;
  readonly frame: Frame;
  readonly segments: Segments;
  readonly strokes: Flats["strokes"];
  readonly isPhoto: boolean;
  readonly isMirrored: boolean;
  /** Across, and down. */
  readonly spans: readonly [Span, Span];
}

/** The most pixels along the longer side, unless there are more cells than that. */
const LONGEST_SIDE = 400;
/** Pixels along a cell. A photo gets fewer, which evens out its textures. */
const [SCALE, SCALE_OF_PHOTO] = [8, 3];
const DISTINCT = 0.15;
const MOST_ASYMMETRY = 0.04;

export function studyOf(
  original: Image,
  size: Size,
  { isPixelArt, isInColor }: { isPixelArt: boolean; isInColor: boolean },
  meter: PixelMeter,
): Study {
  const { image, frame } = isPixelArt
    ? { image: original, frame: frameOf(original, size, meter) }
    : withGround(original, size, isInColor, meter);
  const side = Math.max(frame.columns, frame.rows);
  const rasterAt = (wanted: number): { raster: Image; scale: number; margin: number } => {
    const scale = Math.max(
      Math.min(Math.floor(LONGEST_SIDE / side), Math.max(wanted, Math.floor((15 * wanted) / side))),
      1,
    );
    const margin = frame.hasMargins ? Math.ceil(scale / 2) + 1 : 0;
    return { raster: magnified(image, frame, { scale, margin, isPixelArt }, meter), scale, margin };
  };
  const fine = rasterAt(SCALE);
  const twoTones =
    frame.hasMargins && (!isInColor || isOnWhite(image)) ? inTwoTones(fine.raster, fine.scale) : undefined;
  const isPhoto = !twoTones && !isPixelArt && hasGrain(fine.raster);
  const { raster, scale, margin } = isPhoto ? rasterAt(SCALE_OF_PHOTO) : fine;
  const flats = twoTones ?? flatsOf(raster, frame.hasMargins, isPhoto);
  const isMirrored = asymmetryOf(flats, DISTINCT) < MOST_ASYMMETRY;
  // A subject that is symmetric only in its outline gets a symmetric lattice, and keeps its two halves.
  const isCentred = isMirrored || (frame.hasMargins && asymmetryOf(flats, Infinity) < MOST_ASYMMETRY);
  const spanOf = (pixels: number, room: number, isMirrored: boolean): Span => {
    const length = pixels - 2 * margin;
    const cells = length / scale;
    const isFixed =
      !frame.hasMargins || (typeof size === "number" && !(isMirrored && frame.rows === size) && room === size);
    const counts = [
      Math.round(cells),
      Math.floor(cells),
      Math.ceil(cells),
      ...(isMirrored ? [Math.ceil(cells) - 1] : []),
    ];
    const most = typeof size === "number" ? size : room;
    return {
      length,
      margin,
      isMirrored,
      counts: isFixed ? [room] : [...new Set(counts.map((count) => clamp(count, 1, most)))],
    };
  };
  return {
    image,
    frame,
    segments: segmentsOf(isMirrored ? mirrored(flats) : flats, scale),
    strokes: flats.strokes,
    isPhoto,
    isMirrored,
    spans: [spanOf(raster.width, frame.columns, isCentred), spanOf(raster.height, frame.rows, false)],
  };
}

/** The pixels that have no like within a pixel of their mirror image, against those that lie on an edge. */
function asymmetryOf({ width, pixels, colors }: Flats, distinct: number): number {
  const differ = colors.map((one, first) =>
    colors.map((other, second) => (first === GROUND) !== (second === GROUND) || distance(one, other) > distinct),
  );
  let [unmatched, edges] = [0, 0];
  for (let pixel = width; pixel < pixels.length - width; pixel++) {
    const differs = differ[pixels[pixel]];
    const twin = pixel + width - 1 - 2 * (pixel % width);
    if (differs[pixels[pixel - 1]] || differs[pixels[pixel - width]]) edges++;
    if (differs[pixels[twin]] && [-1, 1, -width, width].every((step) => differs[pixels[twin + step]])) unmatched++;
  }
  return unmatched / edges;
}

function mirrored(flats: Flats): Flats {
  const { width } = flats;
  const sourceOf = (pixel: number): number => Math.min(pixel, pixel + width - 1 - 2 * (pixel % width));
  return {
    ...flats,
    pixels: flats.pixels.map((_, pixel) => flats.pixels[sourceOf(pixel)]),
    labs: flats.labs.map((_, at) => flats.labs[3 * sourceOf(Math.floor(at / 3)) + (at % 3)]),
  };
}
