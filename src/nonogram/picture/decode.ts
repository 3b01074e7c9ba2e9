import { PuzzleError } from "../../core/errors.js";
import { latin1 } from "../../core/text/decode.js";
import { readGif } from "./gif.js";
import { broken, type Image } from "./image.js";
import { readJpeg } from "./jpeg.js";
import { readPng } from "./png.js";

const READERS: readonly (readonly [signature: string, read: (bytes: Uint8Array) => Image])[] = [
  ["\x89PNG", readPng],
  ["\xff\xd8\xff", readJpeg],
  ["GIF8", readGif],
];

/** A PNG, a JPEG, or the first frame of a GIF. */
export function decodeImage(bytes: Uint8Array): Image {
  const start = latin1(bytes.subarray(0, 4));
  const read = READERS.find(([signature]) => start.startsWith(signature))?.[1];
  if (!read) throw new PuzzleError("unknown-format", "This is not a PNG, JPEG or GIF image.");
  try {
    return read(bytes);
  } catch (error) {
    if (error instanceof PuzzleError) throw error;
    throw broken(error instanceof RangeError ? "the file is cut short" : (error as Error).message);
  }
}
