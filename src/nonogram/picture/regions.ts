// The regions of flat colour that are large or striking enough to show in the cells, and the borders between them.
// Lengths and areas are in cells.
import { type Flats, GROUND } from "./flats.js";
import { distance, type Lab, stepBetween } from "./oklab.js";
import { INNER_STROKE, STROKE } from "./two-tones.js";

export interface Region {
  readonly index: number;
  /** Its index among the flat colours. */
  readonly color: number;
  readonly lab: Lab;
  readonly borders: Border[];
  area: number;
  /** The area that an outline around the subject would not cover. */
  innerArea: number;
  perimeter: number;
  /** The box around it, in pixels. `right` and `bottom` lie just outside. */
  left: number;
  top: number;
  right: number;
  bottom: number;
}

export interface Border {
  readonly sides: readonly [Region, Region];
  length: number;
  /** The length that lies clear of an outline around the subject. */
  innerLength: number;
  /** The colour's steps across the border, summed along it. A band of a gradient has next to none. */
  steps: number;
}

export interface Segments {
  readonly width: number;
  readonly height: number;
  /** Pixels along a cell. */
  readonly scale: number;
  /** By pixel, its index in `regions`. The first region is the ground, and may be empty. */
  readonly labels: Int32Array;
  readonly regions: readonly Region[];
  readonly borders: readonly Border[];
  /** The length of the strong borders that went with regions too slight to show. */
  readonly merged: number;
}

const MERGING_ROUNDS = 6;
const OUTLINE_DEPTH = 0.8;
/** No colour makes a smaller region show. */
const [LEAST_AREA, LEAST_AREA_IN_PHOTO] = [0.1, 1];
/** Of a region's width times its contrast. */
const LEAST_PRESENCE = 0.05;
/** A region that is smaller than this has no room for another inside it, such as the glint in an eye. */
const ROOMY_AREA = 4;
const FAINT_CONTRAST = 0.05;
const STRONG_CONTRAST = 0.15;

export function segmentsOf(flats: Flats, scale: number): Segments {
  const depths = depthsOf(flats);
  // The strokes within a drawing may be cut out of it, while those around it stay.
  const isInnerStroke = (pixel: number): boolean => flats.pixels[pixel] === STROKE && depths[pixel] > scale;
  let pixels = flats.strokes
    ? flats.pixels.map((color, pixel) => (isInnerStroke(pixel) ? INNER_STROKE : color))
    : flats.pixels;
  let strongAtFirst: number | undefined;
  for (let round = 0; ; round++) {
    const segments = measured(flats, pixels, depths, scale);
    const colors = round < MERGING_ROUNDS && mergedColors(segments, flats);
    const strong = segments.borders.reduce(
      (sum, border) => sum + (contrastOf(border) > STRONG_CONTRAST ? border.innerLength : 0),
      0,
    );
    strongAtFirst ??= strong;
    if (!colors) return { ...segments, merged: flats.isPhoto ? 0 : Math.max(strongAtFirst - strong, 0) / 2 };
    pixels = pixels.map((_, pixel) => colors[segments.labels[pixel]]);
  }
}

export function across(border: Border, region: Region): Region {
  return border.sides[border.sides[0] === region ? 1 : 0];
}

/** How different the two sides look where they meet. */
export function contrastOf({ sides, steps, length }: Border): number {
  return Math.min(distance(sides[0].lab, sides[1].lab), (1.5 * steps) / length);
}

/** The width of a stripe, and half that of a disc. */
export function widthOf({ area, perimeter }: Region): number {
  return (2 * area) / perimeter;
}

/** By region, the colour that it has once those too slight to show have joined a neighbour. Undefined if none has. */
function mergedColors({ regions }: Segments, { strokes, isPhoto, colors: labs }: Flats): number[] | undefined {
  const colors = regions.map(({ color }) => color);
  let hasMerged = false;
  // The largest go first, so that a region follows its host if that has merged too.
  for (const region of regions.slice(1).sort((one, other) => other.area - one.area)) {
    const hosts = region.borders.filter((border) => across(border, region).area >= region.area);
    const unlikeness = (border: Border): number =>
      (contrastOf(border) + (border.sides[0].index === GROUND ? 0.3 : 0.02)) / Math.sqrt(border.length);
    const [border] = hosts.sort((one, other) => unlikeness(one) - unlikeness(other));
    if (!border) continue;
    const host = across(border, region);
    const change = host.index === GROUND ? 1 : distance(region.lab, labs[colors[host.index]]);
    const isGlint =
      host.area < ROOMY_AREA &&
      region.area < 0.6 &&
      2 * border.length > region.perimeter &&
      region.lab[0] > host.lab[0];
    const isShade = contrastOf(border) < FAINT_CONTRAST && change < 2.5 * FAINT_CONTRAST;
    const isSlight = !strokes && (widthOf(region) * change < LEAST_PRESENCE || isGlint || isShade);
    if (region.area >= (isPhoto ? LEAST_AREA_IN_PHOTO : LEAST_AREA) && !isSlight) continue;
    colors[region.index] = colors[host.index];
    hasMerged = true;
  }
  return hasMerged ? colors : undefined;
}

function measured(
  { width, height, colors, labs, isPhoto }: Flats,
  pixels: Uint8Array,
  depths: Float32Array,
  scale: number,
): Segments {
  const labels = new Int32Array(pixels.length);
  const regions = [emptyRegion(GROUND, GROUND, colors[GROUND])];
  const borders = new Map<number, Border>();
  // A staircase of pixels is longer than the curve that it follows.
  const pixelSide = 0.85 / scale;
  const meet = (pixel: number, other: number): void => {
    if (labels[pixel] === labels[other]) return;
    const first = regions[Math.min(labels[pixel], labels[other])];
    const second = regions[Math.max(labels[pixel], labels[other])];
    const key = first.index * pixels.length + second.index;
    let border = borders.get(key);
    if (!border) {
      border = { sides: [first, second], length: 0, innerLength: 0, steps: 0 };
      borders.set(key, border);
      first.borders.push(border);
      second.borders.push(border);
    }
    border.length += pixelSide;
    if (depths[pixel] > OUTLINE_DEPTH * scale) border.innerLength += pixelSide;
    border.steps += pixelSide * (isPhoto ? 1 : stepBetween(labs, pixel, other));
    first.perimeter += pixelSide;
    second.perimeter += pixelSide;
  };
  for (let y = 0, pixel = 0; y < height; y++) {
    for (let x = 0; x < width; x++, pixel++) {
      if (pixels[pixel] !== GROUND && labels[pixel] === GROUND) {
        flood(pixels, labels, width, pixel, regions.length);
        regions.push(emptyRegion(regions.length, pixels[pixel], colors[pixels[pixel]]));
      }
      const region = regions[labels[pixel]];
      region.area += 1 / (scale * scale);
      if (depths[pixel] > scale) region.innerArea += 1 / (scale * scale);
      region.left = Math.min(region.left, x);
      region.top = Math.min(region.top, y);
      region.right = Math.max(region.right, x + 1);
      region.bottom = y + 1;
      if (x > 0) meet(pixel, pixel - 1);
      if (y > 0) meet(pixel, pixel - width);
    }
  }
  return { width, height, scale, labels, regions, borders: [...borders.values()], merged: 0 };
}

function emptyRegion(index: number, color: number, lab: Lab): Region {
  const box = { left: Infinity, top: Infinity, right: 0, bottom: 0 };
  return { index, color, lab, borders: [], area: 0, innerArea: 0, perimeter: 0, ...box };
}

/** Pixels that touch by a corner belong together, so that a slanting hairline is one region. */
function flood(pixels: Uint8Array, labels: Int32Array, width: number, start: number, label: number): void {
  const waiting = [start];
  labels[start] = label;
  while (waiting.length > 0) {
    const pixel = waiting.pop() as number;
    const last = (pixel + 1) % width === 0 ? 0 : 1;
    for (let row = pixel - width; row <= pixel + width; row += width) {
      if (row < 0 || row >= pixels.length) continue;
      for (let other = pixel % width === 0 ? row : row - 1; other <= row + last; other++) {
        if (pixels[other] !== pixels[start] || labels[other] === label) continue;
        labels[other] = label;
        waiting.push(other);
      }
    }
  }
}

/** By pixel, roughly how many pixels away the ground is. */
function depthsOf({ width, pixels }: Flats): Float32Array {
  const depths = new Float32Array(pixels).map((color) => (color === GROUND ? 0 : Infinity));
  const lower = (pixel: number, way: number): void => {
    const side = Math.min(depths[pixel + way], depths[pixel + way * width]);
    const corner = Math.min(depths[pixel + way * width - 1], depths[pixel + way * width + 1]);
    depths[pixel] = Math.min(depths[pixel], side + 1, corner + Math.SQRT2);
  };
  for (let pixel = width + 1; pixel < depths.length; pixel++) lower(pixel, -1);
  for (let pixel = depths.length - width - 2; pixel >= 0; pixel--) lower(pixel, 1);
  return depths;
}
