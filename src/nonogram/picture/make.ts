import { Budget } from "../../core/budget.js";
import type { MakeResult } from "../create/results.js";
import type { Image } from "./image.js";
import type { MakeOptions } from "./options.js";

/** A fair puzzle from a picture: its pixels, or the bytes of a PNG, JPEG, GIF, SVG, WebP, AVIF or TIFF. */
export async function make(picture: Uint8Array | ArrayBuffer | Image, options?: MakeOptions): Promise<MakeResult> {
  const { puzzleFromImage } = await import("./from-image.js");
  const isFile = picture instanceof Uint8Array || picture instanceof ArrayBuffer;
  if (!isFile) return puzzleFromImage(picture, options);
  const { checkImageStart, decodeImage } = await import("./decode.js");
  const budget = new Budget(options);
  const bytes = new Uint8Array(picture);
  checkImageStart(bytes);
  return puzzleFromImage(await decodeImage(bytes, budget), options, budget);
}
