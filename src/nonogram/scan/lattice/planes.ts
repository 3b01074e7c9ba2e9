// An image's lightness at ever smaller sizes, so that a cell of any size can be looked at with a dozen pixels across.
import type { Budget } from "../../../core/budget.js";
import type { Image } from "../../picture/image.js";

export interface Plane {
  readonly width: number;
  readonly height: number;
  readonly tones: Uint8Array;
  /** The image's pixels along one of the plane's. */
  readonly scale: number;
}

const SMALLEST_SIDE = 40;
const FEWEST_PIXELS_ALONG_A_CELL = 14;

/** The first has the image's size, and each further one half of that before it. What is transparent is white. */
export function planesOf({ width, height, data }: Image, budget: Budget): Plane[] {
  const tones = new Uint8Array(width * height);
  for (let y = 0; y < height; y++) {
    for (let pixel = y * width, end = pixel + width; pixel < end; pixel++) {
      const tone = (77 * data[4 * pixel] + 150 * data[4 * pixel + 1] + 29 * data[4 * pixel + 2]) >> 8;
      tones[pixel] = 255 - (((255 - tone) * (data[4 * pixel + 3] + 1)) >> 8);
    }
    budget.spend(width);
  }
  const planes: Plane[] = [{ width, height, tones, scale: 1 }];
  for (let last = planes[0]; Math.min(last.width, last.height) >= 2 * SMALLEST_SIDE; planes.push(last)) {
    last = halved(last);
  }
  return planes;
}

function halved(plane: Plane): Plane {
  const [width, height] = [plane.width >> 1, plane.height >> 1];
  const tones = new Uint8Array(width * height);
  const source = plane.tones;
  for (let y = 0; y < height; y++) {
    for (let x = 0, upper = 2 * y * plane.width, lower = upper + plane.width; x < width; x++, upper += 2, lower += 2) {
      tones[y * width + x] = (source[upper] + source[upper + 1] + source[lower] + source[lower + 1] + 2) >> 2;
    }
  }
  return { width, height, tones, scale: 2 * plane.scale };
}

/** The smallest plane that still shows cells of this size in detail. */
export function planeFor(planes: readonly Plane[], pitch: number): Plane {
  return planes.filter(({ scale }) => pitch / scale >= FEWEST_PIXELS_ALONG_A_CELL).at(-1) ?? planes[0];
}

/** At a place in the image's pixels, of which the first has its middle at (0.5, 0.5). The rim goes on for ever. */
export function toneAt({ width, height, tones, scale }: Plane, imageX: number, imageY: number): number {
  const x = Math.max(0, Math.min(width - 1.001, imageX / scale - 0.5));
  const y = Math.max(0, Math.min(height - 1.001, imageY / scale - 0.5));
  const left = x | 0;
  const top = y | 0;
  const at = top * width + left;
  const upper = tones[at] + (x - left) * (tones[at + 1] - tones[at]);
  const lower = tones[at + width] + (x - left) * (tones[at + width + 1] - tones[at + width]);
  return upper + (y - top) * (lower - upper);
}
