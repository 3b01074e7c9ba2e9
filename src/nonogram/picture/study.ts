// A picture as it is understood at one size: its regions, its symmetry, and the lattices that may be laid on it.
import { type Flats, flatsOf, GROUND } from "./flats.js";
import type { Image } from "./image.js";
import type { Span } from "./lattice.js";
import { distance } from "./oklab.js";
import type { Size } from "./options.js";
import type { PixelMeter } from "./pixel-meter.js";
import { type Segments, segmentsOf } from "./regions.js";
import { type Frame, frameOf, magnified } from "./resample.js";
import { inTwoTones } from "./two-tones.js";

export interface Study {
  readonly frame: Frame;
  readonly segments: Segments;
  readonly isTwoTone: boolean;
  readonly isMirrored: boolean;
  /** Across, and down. */
  readonly spans: readonly [Span, Span];
}

/** The most pixels along the longer side, unless there are more cells than that. */
const LONGEST_SIDE = 400;
const MOST_ASYMMETRY = 0.04;

export function studyOf(image: Image, size: Size, isPixelArt: boolean, meter: PixelMeter): Study {
  const frame = frameOf(image, size, meter);
  const side = Math.max(frame.columns, frame.rows);
  const scale = Math.max(Math.min(Math.floor(LONGEST_SIDE / side), Math.max(8, Math.floor(120 / side))), 1);
  const margin = frame.hasMargins ? Math.ceil(scale / 2) : 0;
  const raster = magnified(image, frame, { scale, margin, isPixelArt }, meter);
  const flats = (frame.hasMargins && inTwoTones(raster)) || flatsOf(raster, frame.hasMargins);
  const isMirrored = asymmetryOf(flats) < MOST_ASYMMETRY;
  const spanOf = (pixels: number, room: number, isMirrored: boolean): Span => {
    const length = pixels - 2 * margin;
    const cells = length / scale;
    const isFixed =
      !frame.hasMargins || (typeof size === "number" && !(isMirrored && frame.rows === size) && room === size);
    const counts = [Math.floor(cells), Math.ceil(cells), ...(isMirrored ? [Math.ceil(cells) - 1] : [])];
    const most = typeof size === "number" ? size : room;
    return {
      length,
      margin,
      isMirrored,
      counts: isFixed ? [room] : [...new Set(counts.map((count) => Math.min(Math.max(count, 1), most)))],
    };
  };
  return {
    frame,
    segments: segmentsOf(isMirrored ? mirrored(flats) : flats, scale),
    isTwoTone: flats.isTwoTone,
    isMirrored,
    spans: [spanOf(raster.width, frame.columns, isMirrored), spanOf(raster.height, frame.rows, false)],
  };
}

/** The pixels that have no like within a pixel of their mirror image, against those that lie on an edge. */
function asymmetryOf({ width, pixels, colors }: Flats): number {
  const differ = colors.map((one, first) =>
    colors.map((other, second) => (first === GROUND) !== (second === GROUND) || distance(one, other) > 0.15),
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
