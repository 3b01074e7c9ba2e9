import { Budget } from "../../core/budget.js";
import type { MakeResult } from "../create/results.js";
import type { MakeOptions } from "./from-image.js";
import type { Image } from "./image.js";

/** A fair puzzle from a picture: the bytes of a PNG, JPEG or GIF, or its pixels. The codecs are loaded only now. */
export async function make(picture: Uint8Array | ArrayBuffer | Image, options?: MakeOptions): Promise<MakeResult> {
  const { puzzleFromImage } = await import("./from-image.js");
  const isFile = picture instanceof Uint8Array || picture instanceof ArrayBuffer;
  if (!isFile) return puzzleFromImage(picture, options);
  const { decodeImage } = await import("./decode.js");
  const budget = new Budget(options);
  return puzzleFromImage(decodeImage(new Uint8Array(picture), budget), options, budget);
}
