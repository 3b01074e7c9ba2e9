// An image's lightness at ever smaller sizes, so that a cell of any size can be looked at with a dozen pixels across.
import type { Budget } from "../../../core/budget.js";
import type { Point } from "../../../drawing/scene.js";
import type { Image } from "../../picture/image.js";
import { between, difference, distance, scaled } from "./geometry.js";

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
    tones.set(tonesOf(data.subarray(4 * y * width, 4 * (y + 1) * width)), y * width);
    budget.spend(width);
  }
  return pyramidOf({ width, height, tones, scale: 1 });
}

/** What lies within four corners, as a rectangle of about their size. */
export function straightened(plane: Plane, [topLeft, topRight, bottomRight, bottomLeft]: readonly Point[]): Plane[] {
  const [width, height] = [topRight, bottomLeft].map((corner) => Math.ceil(distance(topLeft, corner)) + 1);
  const tones = new Uint8Array(width * height);
  const row = new Float32Array(width);
  for (let y = 0; y < height; y++) {
    const [from, to] = [between(topLeft, bottomLeft, y / height), between(topRight, bottomRight, y / height)];
    sample(plane, from, scaled(difference(to, from), 1 / width), row);
    tones.set(row, y * width);
  }
  return pyramidOf({ width, height, tones, scale: 1 });
}

function pyramidOf(largest: Plane): Plane[] {
  const planes = [largest];
  for (let last = planes[0]; Math.min(last.width, last.height) >= 2 * SMALLEST_SIDE; planes.push(last)) {
    last = halved(last);
  }
  return planes;
}

function tonesOf(pixels: Image["data"]): Uint8Array {
  const tones = new Uint8Array(pixels.length / 4);
  for (let at = 0; at < pixels.length; at += 4) {
    const tone = (77 * pixels[at] + 150 * pixels[at + 1] + 29 * pixels[at + 2]) >> 8;
    tones[at >> 2] = 255 - (((255 - tone) * (pixels[at + 3] + 1)) >> 8);
  }
  return tones;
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

/** True within the image, and up to `margin` pixels outside it. */
export function isNear({ width, height, scale }: Plane, place: Point, margin: number): boolean {
  return Math.min(place[0], place[1], width * scale - place[0], height * scale - place[1]) > -margin;
}

/**
 * Fills `samples` with the tones at even steps from a place. Places are in the image's pixels, of which the first has its
 * middle at (0.5, 0.5), and the rim goes on for ever.
 */
export function sample(plane: Plane, from: Point, step: Point, samples: Float32Array): void {
  const { width, height, tones, scale } = plane;
  const stepX = step[0] / scale;
  const stepY = step[1] / scale;
  let freeX = from[0] / scale - 0.5;
  let freeY = from[1] / scale - 0.5;
  for (let index = 0; index < samples.length; index++, freeX += stepX, freeY += stepY) {
    const x = freeX < 0 ? 0 : freeX < width - 1 ? freeX : width - 1.001;
    const y = freeY < 0 ? 0 : freeY < height - 1 ? freeY : height - 1.001;
    const left = x | 0;
    const top = y | 0;
    const at = top * width + left;
    const upper = tones[at] + (x - left) * (tones[at + 1] - tones[at]);
    const lower = tones[at + width] + (x - left) * (tones[at + width + 1] - tones[at + width]);
    samples[index] = upper + (y - top) * (lower - upper);
  }
}
