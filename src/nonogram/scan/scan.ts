import type { Image } from "../picture/image.js";
import type { ScanOptions, ScanResult, Stages } from "./results.js";

/**
 * The black-and-white puzzle in a photo or a screenshot, with the player's marks. It takes the image's pixels, or the
 * bytes of its file, and throws if the image has no grid, is blurred or cut off, or shows a colour puzzle.
 */
export async function scan(picture: Uint8Array | ArrayBuffer | Image, options?: ScanOptions): Promise<ScanResult> {
  return (await scanStages(picture, options)).result;
}

/** It loads the code that reads images only when it is called. */
export async function scanStages(picture: Uint8Array | ArrayBuffer | Image, options?: ScanOptions): Promise<Stages> {
  return (await import("./from-image.js")).stagesOf(picture, options);
}
