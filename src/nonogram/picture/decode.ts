import type { Budget } from "../../core/budget.js";
import { PuzzleError } from "../../core/errors.js";
import { latin1 } from "../../core/text/decode.js";
import { gifSize, readGif } from "./gif.js";
import { broken, type Image } from "./image.js";
import { jpegHeader, readJpeg } from "./jpeg.js";
import { PixelMeter } from "./pixel-meter.js";
import { pngSize, readPng } from "./png.js";

type Reader = (bytes: Uint8Array, meter: PixelMeter) => Image;

const READERS: readonly (readonly [signature: string, read: Reader])[] = [
  ["\x89PNG", readPng],
  ["\xff\xd8\xff", readJpeg],
  ["GIF8", readGif],
];

/** A PNG, a JPEG, or the first frame of a GIF. */
export function decodeImage(bytes: Uint8Array, budget?: Budget): Image {
  const read = readerOf(bytes);
  try {
    return read(bytes, new PixelMeter(budget));
  } catch (error) {
    if (error instanceof PuzzleError) throw error;
    throw broken(error instanceof RangeError ? "the file is cut short" : (error as Error).message);
  }
}

/** Refuses a file by its first bytes, if they show that it is no image or has too many pixels. */
export function checkImageStart(start: Uint8Array): void {
  const read = readerOf(start);
  try {
    if (read === readPng) pngSize(start);
    if (read === readJpeg) jpegHeader(start);
    if (read === readGif) gifSize(start);
  } catch (error) {
    // Any other fault may only be that the rest has not come yet.
    if (error instanceof PuzzleError && error.code === "too-large") throw error;
  }
}

function readerOf(bytes: Uint8Array): Reader {
  const start = latin1(bytes.subarray(0, 4));
  const read = READERS.find(([signature]) => start.startsWith(signature))?.[1];
  if (!read) throw new PuzzleError("unknown-format", "This is not a PNG, JPEG or GIF image.");
  return read;
}
