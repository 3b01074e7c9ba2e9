import type { Image } from "../../../nonogram/index.js";
import { asPixelArt, decodeImage, shrunk } from "../../../nonogram/internal.js";

/** Plenty for any puzzle that the dialog offers, and few enough pixels for a preview that keeps up with a slider. */
const LONGEST_SIDE = 600;

/** A canvas is not asked to scale, since Firefox's drops thin lines. */
export async function pixelsOf(bytes: Uint8Array): Promise<Image> {
  const image = await decodeImage(bytes);
  if (image.isNotPixelArt || Math.max(image.width, image.height) <= LONGEST_SIDE) return image;
  return asPixelArt(image) ?? shrunk(image, LONGEST_SIDE);
}
