import { imageDimensionsFromData } from "image-dimensions";
import { Budget } from "../../core/budget.js";
import { PuzzleError } from "../../core/errors.js";
import { imageTypeOf } from "../../core/input/image-type.js";
import { MAX_SIDE } from "../puzzle.js";
import { decoderFault } from "./decoder-faults.js";
import { checkImageSize, type DecodedImage } from "./image.js";
import { FREE_PIXELS } from "./pixel-meter.js";

/** The decoder's own copy, the one that it hands over, and ours. */
const BYTES_PER_PIXEL = 12;
/** A JPEG's size comes after its notes and previews. */
const LONGEST_HEADER_BYTES = 2 ** 24;
const MS_BETWEEN_CHECKS = 100;
/**
 * A JPEG unpacks to a smaller size in a fraction of the time and memory. This leaves a subject that spans half of the
 * photo a pixel for each cell of the largest puzzle. Other formats may hold enlarged pixel art, and stay exact.
 */
const LONGEST_JPEG_SIDE = 2 * MAX_SIDE;

/** Refuses a file by its first bytes, if they show that it is no image or has too many pixels. */
export function checkImageStart(start: Uint8Array): void {
  if (start.length === 0) throw new PuzzleError("unknown-format", "The file is empty.");
  if (!imageTypeOf(start)) {
    throw new PuzzleError("unknown-format", "This is not a PNG, JPEG or GIF image, nor an SVG, WebP, AVIF or TIFF.");
  }
  const size = sizeInHeader(start);
  if (size) checkImageSize(size.width, size.height);
}

/** Throws if the budget ends first. With `side`, the image has at most that many pixels along its longer side. */
export async function decodeImage(bytes: Uint8Array, budget = new Budget(), side?: number): Promise<DecodedImage> {
  let ownSide = 0;
  const admit = (width: number, height: number): void => {
    ownSide = Math.max(width, height);
    checkImageSize(width, height);
    if (width * height > FREE_PIXELS)
      budget.borrow(() => budget.reserve(width * height * BYTES_PER_PIXEL, "The image"));
  };
  // A browser tells the size only once it has unpacked the pixels.
  const size = sizeInHeader(bytes);
  if (size) admit(size.width, size.height);
  const isSmall = size !== undefined && size.width * size.height <= FREE_PIXELS;
  const type = imageTypeOf(bytes);
  const isVector = type === "SVG";
  const longestSide = side ?? (type === "JPEG" ? LONGEST_JPEG_SIDE : undefined);
  const scaling = isVector ? { vectorSide: side ?? MAX_SIDE } : { longestSide };

  // Loading the decoder takes longer than a small puzzle does, and is not held against a small image.
  const resume = budget.pause();
  const { decode } = await import("#image-decoder");
  const ending = new AbortController();
  const decoding = { type, ...scaling, isSmall, admit, signal: ending.signal };
  const decoded = decode(bytes, decoding).catch((error) => Promise.reject(decoderFault(error, type)));
  if (!isSmall) resume();
  try {
    const image = await (isSmall ? decoded.finally(resume) : Promise.race([decoded, watch(budget, ending.signal)]));
    const isScaled =
      size !== undefined && image.width * image.height < size.width * size.height && longestSide !== undefined;
    return { ...image, isNotPixelArt: isVector || isScaled, reduction: ownSide / Math.max(image.width, image.height) };
  } finally {
    ending.abort();
  }
}

/** Undefined for an SVG or a TIFF. */
function sizeInHeader(bytes: Uint8Array): { width: number; height: number } | undefined {
  return imageDimensionsFromData(bytes.subarray(0, LONGEST_HEADER_BYTES));
}

/** Rejects when the budget ends. After the signal, it leaves no timer for a process to wait for. */
async function watch(budget: Budget, signal: AbortSignal): Promise<never> {
  let timer: ReturnType<typeof setTimeout>;
  signal.addEventListener("abort", () => clearTimeout(timer));
  for (;;) {
    await new Promise((resolve) => {
      timer = setTimeout(resolve, MS_BETWEEN_CHECKS);
    });
    budget.check();
  }
}
