import { type Place, PuzzleError } from "../../core/errors.js";
import { withCommas } from "../../core/words.js";

/** Pixels in reading order, four bytes each: red, green, blue and opacity. A canvas's `ImageData` is one. */
export interface Image {
  readonly width: number;
  readonly height: number;
  readonly data: Uint8Array | Uint8ClampedArray;
}

export interface DecodedImage extends Image {
  /** True if it was drawn from an SVG or scaled by us, so that its straight edges are no sign of enlarged pixels. */
  readonly isNotPixelArt?: boolean;
  /** The file's pixels along one of these. */
  readonly reduction?: number;
}

const MAX_PIXELS = 50_000_000;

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

/** For pixels that come from a caller. */
export function checkImage(image: Image): void {
  checkImageSize(image?.width, image?.height);
  if (image.data?.length !== 4 * image.width * image.height) {
    throw new PuzzleError("invalid-puzzle", "An image's data has four bytes for each pixel.", { path: ["data"] });
  }
}

export function broken(cause: string, place?: Place): PuzzleError {
  return new PuzzleError("syntax", `The image is broken: ${cause}.`, place);
}
