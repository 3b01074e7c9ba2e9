// Runs in the worker.
import type { Image } from "../../../nonogram/index.js";
import { asPixelArt } from "../../../nonogram/picture/pixel-art.js";

/** Plenty for any puzzle that the dialog offers, and few enough pixels for a preview that keeps up with a slider. */
const LONGEST_SIDE = 600;

export function pixelsOf(bitmap: ImageBitmap): Image {
  const whole = scaled(bitmap, 1);
  const scale = LONGEST_SIDE / Math.max(bitmap.width, bitmap.height);
  return scale >= 1 ? whole : (asPixelArt(whole) ?? scaled(bitmap, scale));
}

function scaled(bitmap: ImageBitmap, scale: number): Image {
  const [width, height] = [Math.ceil(bitmap.width * scale), Math.ceil(bitmap.height * scale)];
  const context = new OffscreenCanvas(width, height).getContext("2d") as OffscreenCanvasRenderingContext2D;
  context.imageSmoothingQuality = "high";
  context.drawImage(bitmap, 0, 0, width, height);
  return { width, height, data: context.getImageData(0, 0, width, height).data };
}
