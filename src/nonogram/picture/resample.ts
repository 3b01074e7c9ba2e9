// From an image to one pixel for each cell: plain margins are cut off, and proportions are kept.
import type { DecodedImage, Image } from "./image.js";
import { PixelMeter } from "./pixel-meter.js";

interface Box {
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
}

/** How far a channel may differ from the corner's and still be margin, for the noise of a scan or a JPEG. */
const MARGIN_TOLERANCE = 28;

/**
 * With both sides given, a subject on a plain ground is fitted in whole, and any other picture is cropped to fill them.
 * With one number, that is the longer side.
 */
export function resampled(
  image: Image,
  size: { width: number; height: number } | number,
  meter = new PixelMeter(),
): Image {
  const { box, hasMargins } = framed(image, meter);
  const along = (side: number, longer: number): number =>
    Math.max(1, Math.round((longer * side) / Math.max(box.width, box.height)));
  const { width, height } =
    typeof size === "number" ? { width: along(box.width, size), height: along(box.height, size) } : size;
  const step = (hasMargins ? Math.max : Math.min)(box.width / width, box.height / height);
  const [left, top] = [box.left + (box.width - step * width) / 2, box.top + (box.height - step * height) / 2];
  return averaged(image, { left, top, width, height }, step, meter);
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
  const margins = [box.left, box.top, image.width - box.left - box.width, image.height - box.top - box.height];
  const hasMargins = margins.filter(Boolean).length >= 3;
  return { box: hasMargins ? box : { left: 0, top: 0, width: image.width, height: image.height }, hasMargins };
}

/** `width` by `height` squares of `step` pixels a side, from the pixel at `left` and `top` on. */
function averaged(image: Image, { left, top, width, height }: Box, step: number, meter: PixelMeter): Image {
  const data = new Uint8ClampedArray(4 * width * height);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      meter.pass(Math.min(step, image.width) * Math.min(step, image.height));
      data.set(average(image, left + x * step, top + y * step, step), 4 * (y * width + x));
    }
  }
  return { width, height, data };
}

/** The box around all that differs from the top left corner. */
function subjectOf({ width, height, data }: Image, meter: PixelMeter): Box {
  const differs = (at: number): boolean => {
    if (Math.abs(data[at + 3] - data[3]) > MARGIN_TOLERANCE) return true;
    const largest = Math.max(
      Math.abs(data[at] - data[0]),
      Math.abs(data[at + 1] - data[1]),
      Math.abs(data[at + 2] - data[2]),
    );
    return data[3] > MARGIN_TOLERANCE && largest > MARGIN_TOLERANCE;
  };
  let [left, top, right, bottom] = [width, height, -1, -1];
  for (let y = 0; y < height; y++) {
    meter.pass(width);
    for (let x = 0; x < width; x++) {
      if (!differs(4 * (y * width + x))) continue;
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
  const sums = [0, 0, 0, 0];
  const add = (at: number, area: number): void => {
    const weight = area * data[at + 3];
    for (let channel = 0; channel < 3; channel++) sums[channel] += weight * data[at + channel];
    sums[3] += weight;
  };
  const [right, bottom] = [Math.min(left + side, width), Math.min(top + side, height)];
  for (let y = Math.max(Math.floor(top), 0); y < bottom; y++) {
    const tall = Math.min(y + 1, bottom) - Math.max(y, top);
    for (let x = Math.max(Math.floor(left), 0); x < right; x++)
      add(4 * (y * width + x), tall * (Math.min(x + 1, right) - Math.max(x, left)));
  }
  // What lies outside is added in one go: of a long, thin image, it is far more than the image itself.
  if (left < 0 || top < 0 || left + side > width || top + side > height) {
    const inside = Math.max(right - Math.max(left, 0), 0) * Math.max(bottom - Math.max(top, 0), 0);
    add(0, Math.max(side * side - inside, 0));
  }
  return sums.map((sum, channel) => sum / (channel < 3 ? sums[3] || 1 : side * side));
}
