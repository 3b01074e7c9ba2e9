// From an image to one pixel for each cell: plain margins are cut off, and proportions are kept.
import type { DecodedImage, Image } from "./image.js";
import type { Size } from "./options.js";
import { PixelMeter } from "./pixel-meter.js";

interface Box {
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
}

/** How far a channel may differ from the corner's and still be margin, for the noise of a scan or a JPEG. */
const MARGIN_TOLERANCE = 28;
const PLAIN_RIM = 0.4;

/** The part of an image that becomes the puzzle. */
export interface Frame {
  readonly box: Box;
  /** True if the box is that of a subject on a plain ground. */
  readonly hasMargins: boolean;
  /** The image's pixels along a cell. */
  readonly step: number;
  readonly columns: number;
  readonly rows: number;
}

/** With both sides given, a subject on a plain ground is fitted in whole, and any other picture is cropped to fill them. */
export function frameOf(image: Image, size: Size, meter: PixelMeter): Frame {
  const { box, hasMargins } = framed(image, meter);
  const along = (side: number, longer: number): number =>
    Math.max(1, Math.round((longer * side) / Math.max(box.width, box.height)));
  const { width: columns, height: rows } =
    typeof size === "number" ? { width: along(box.width, size), height: along(box.height, size) } : size;
  const isWhole = hasMargins || typeof size === "number";
  const step = (isWhole ? Math.max : Math.min)(box.width / columns, box.height / rows);
  return { box: isWhole ? box : centred(box, step * columns, step * rows), hasMargins, step, columns, rows };
}

/** One pixel for each cell. */
export function resampled(image: Image, { box, step, columns, rows }: Frame, meter: PixelMeter): Image {
  const { left, top } = centred(box, step * columns, step * rows);
  return averaged(image, { left, top, width: columns, height: rows }, step, meter);
}

/** The whole image, with at most this many pixels along its longer side. */
export function wholeOf(image: Image, longerSide: number, meter: PixelMeter): Image {
  const step = Math.max(image.width, image.height) / longerSide;
  if (step <= 1) return image;
  const [width, height] = [image.width, image.height].map((side) => Math.max(1, Math.floor(side / step + 1e-9)));
  return averaged(image, { left: 0, top: 0, width, height }, step, meter);
}

/** The frame's box with `scale` pixels along a cell, and `margin` pixels more on each side. */
export function magnified(
  image: Image,
  frame: Frame,
  { scale, margin, isPixelArt }: { scale: number; margin: number; isPixelArt: boolean },
  meter: PixelMeter,
): Image {
  const step = frame.step / scale;
  const [width, height] = [frame.box.width, frame.box.height].map(
    (side) => Math.max(1, Math.round(side / step)) + 2 * margin,
  );
  const { left, top } = centred(frame.box, step * width, step * height);
  // A square of less than a pixel would show the pixels as steps.
  return averaged(image, { left, top, width, height }, step, meter, isPixelArt ? step : Math.max(step, 1));
}

function centred(box: Box, width: number, height: number): Box {
  return { left: box.left + (box.width - width) / 2, top: box.top + (box.height - height) / 2, width, height };
}

/**
 * A smaller image that resamples to nearly the same cells. It has this many pixels along the longer side of the subject,
 * and one of each margin. Thin lines grow paler, but none is dropped.
 */
export function shrunk(image: Image, longerSide: number): DecodedImage {
  const meter = new PixelMeter();
  const { box, hasMargins } = framed(image, meter);
  const step = Math.max(box.width, box.height) / longerSide;
  const margin = hasMargins ? 1 : 0;
  const [width, height] = [box.width, box.height].map((side) => Math.max(1, Math.round(side / step)) + 2 * margin);
  const [left, top] = [box.left - margin * step, box.top - margin * step];
  return { ...averaged(image, { left, top, width, height }, step, meter), isNotPixelArt: true };
}

/** The subject's box if it stands on a plain ground, and else the whole image's. */
function framed(image: Image, meter: PixelMeter): { box: Box; hasMargins: boolean } {
  const box = subjectOf(image, meter);
  const { width, height } = image;
  const margins = [box.left, box.top, width - box.left - box.width, height - box.top - box.height];
  // A subject may touch every side of its image, and still leave the corners to the ground.
  const corners = [width - 1, width * (height - 1), width * height - 1];
  const hasMargins =
    margins.filter(Boolean).length >= 3 ||
    image.data[3] <= MARGIN_TOLERANCE ||
    (corners.every((corner) => !differsFromCorner(image.data, 4 * corner)) && plainShareOfRim(image) > PLAIN_RIM);
  return { box: hasMargins ? box : { left: 0, top: 0, width, height }, hasMargins };
}

function plainShareOfRim({ width, height, data }: Image): number {
  let plain = 0;
  for (let x = 0; x < width; x++)
    for (const y of [0, height - 1]) plain += +!differsFromCorner(data, 4 * (y * width + x));
  for (let y = 0; y < height; y++)
    for (const x of [0, width - 1]) plain += +!differsFromCorner(data, 4 * (y * width + x));
  return plain / (2 * (width + height));
}

function differsFromCorner(data: Image["data"], at: number): boolean {
  if (Math.abs(data[at + 3] - data[3]) > MARGIN_TOLERANCE) return true;
  const largest = Math.max(
    Math.abs(data[at] - data[0]),
    Math.abs(data[at + 1] - data[1]),
    Math.abs(data[at + 2] - data[2]),
  );
  return data[3] > MARGIN_TOLERANCE && largest > MARGIN_TOLERANCE;
}

/** `width` by `height` squares of `side` pixels, `step` pixels apart, from the pixel at `left` and `top` on. */
function averaged(
  image: Image,
  { left, top, width, height }: Box,
  step: number,
  meter: PixelMeter,
  side = step,
): Image {
  const data = new Uint8ClampedArray(4 * width * height);
  const inset = (step - side) / 2;
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      meter.pass(Math.min(side, image.width) * Math.min(side, image.height));
      data.set(average(image, left + x * step + inset, top + y * step + inset, side), 4 * (y * width + x));
    }
  }
  return { width, height, data };
}

/** The box around all that differs from the top left corner. */
function subjectOf({ width, height, data }: Image, meter: PixelMeter): Box {
  let [left, top, right, bottom] = [width, height, -1, -1];
  for (let y = 0; y < height; y++) {
    meter.pass(width);
    for (let x = 0; x < width; x++) {
      if (!differsFromCorner(data, 4 * (y * width + x))) continue;
      left = Math.min(left, x);
      right = Math.max(right, x);
      top = Math.min(top, y);
      bottom = y;
    }
  }
  return right < 0
    ? { left: 0, top: 0, width, height }
    : { left, top, width: right - left + 1, height: bottom - top + 1 };
}

/** Of a square, with each pixel weighted by how much of it lies inside. Outside the image lies its top left corner. */
function average({ width, height, data }: Image, left: number, top: number, side: number): number[] {
  let [red, green, blue, opacity, inside] = [0, 0, 0, 0, 0];
  const right = Math.min(left + side, width);
  const bottom = Math.min(top + side, height);
  for (let y = Math.max(Math.floor(top), 0); y < bottom; y++) {
    const tall = Math.min(y + 1, bottom) - Math.max(y, top);
    for (let x = Math.max(Math.floor(left), 0); x < right; x++) {
      const at = 4 * (y * width + x);
      const area = tall * (Math.min(x + 1, right) - Math.max(x, left));
      const weight = area * data[at + 3];
      red += weight * data[at];
      green += weight * data[at + 1];
      blue += weight * data[at + 2];
      opacity += weight;
      inside += area;
    }
  }
  // What lies outside is added in one go: of a long, thin image, it is far more than the image itself.
  const outside = Math.max(side * side - inside, 0) * data[3];
  const total = opacity + outside || 1;
  return [
    (red + outside * data[0]) / total,
    (green + outside * data[1]) / total,
    (blue + outside * data[2]) / total,
    (opacity + outside) / (side * side),
  ];
}
