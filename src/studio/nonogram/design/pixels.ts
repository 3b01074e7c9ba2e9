import type { Image } from "../../../nonogram/index.js";
import { asPixelArt, decodeImage, shrunk } from "../../../nonogram/internal.js";

/** As the library reads a large JPEG. A picture up to this size gives the command's very cells. */
const LONGEST_SIDE = 2000;

/** A canvas is not asked to scale, since Firefox's drops thin lines. */
export async function pixelsOf(bytes: Uint8Array): Promise<Image> {
  const image = await decodeImage(bytes);
  if (image.isNotPixelArt || Math.max(image.width, image.height) <= LONGEST_SIDE) return image;
  return asPixelArt(image) ?? shrunk(image, LONGEST_SIDE);
}
