import { PuzzleError } from "../../core/errors.js";
import { withCommas } from "../../core/words.js";

/** Pixels in reading order, four bytes each: red, green, blue and opacity. A canvas's `ImageData` is one. */
export interface Image {
  readonly width: number;
  readonly height: number;
  readonly data: Uint8Array | Uint8ClampedArray;
}

export const MAX_PIXELS = 50_000_000;

/** For the size that a header claims, before anything is unpacked. */
export function checkImageSize(width: number, height: number): void {
  if (width * height > MAX_PIXELS) {
    throw new PuzzleError(
      "too-large",
      `The image has ${withCommas(width * height)} pixels; the limit is ${withCommas(MAX_PIXELS)}.`,
    );
  }
  if (!(Number.isInteger(width) && Number.isInteger(height) && width > 0 && height > 0)) throw broken("it has no size");
}

export function broken(cause: string): PuzzleError {
  return new PuzzleError("syntax", `The image is broken: ${cause}.`);
}

export function viewOf(bytes: Uint8Array): DataView {
  return new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
}

/** An image whose pixel at (x, y) is the source's pixel with the number that `sourceOf` gives. */
export function rearranged(
  source: Image,
  width: number,
  height: number,
  sourceOf: (x: number, y: number) => number,
): Image {
  const data = new Uint8Array(4 * width * height);
  for (let y = 0, to = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const from = 4 * sourceOf(x, y);
      for (let channel = 0; channel < 4; channel++) data[to++] = source.data[from + channel];
    }
  }
  return { width, height, data };
}
