import { encode } from "fast-png";
import type { Budget } from "../../core/budget.js";
import { checkImageStart, decodeImage } from "./decode.js";
import { checkImageSize, type Image } from "./image.js";

const SIDE = 126;
/** A light grey, on which white shows too. */
const GROUND = 236;

/** The picture in the middle of a small square, as the `data:` address of a PNG. */
export async function thumbnailOf(picture: Uint8Array | ArrayBuffer | Image, budget?: Budget): Promise<string> {
  const isFile = picture instanceof Uint8Array || picture instanceof ArrayBuffer;
  if (isFile) checkImageStart(new Uint8Array(picture));
  const { width, height, data } = isFile ? await decodeImage(new Uint8Array(picture), budget, SIDE) : picture;
  checkImageSize(width, height);
  const step = Math.max(width, height) / SIDE;
  const square = new Uint8Array(3 * SIDE * SIDE).fill(GROUND);
  for (let pixel = 0; pixel < SIDE * SIDE; pixel++) {
    const x = Math.floor(width / 2 + step * ((pixel % SIDE) + 0.5 - SIDE / 2));
    const y = Math.floor(height / 2 + step * (Math.floor(pixel / SIDE) + 0.5 - SIDE / 2));
    if (x < 0 || x >= width || y < 0 || y >= height) continue;
    const from = 4 * (y * width + x);
    for (let channel = 0; channel < 3; channel++)
      square[3 * pixel + channel] = GROUND + ((data[from + channel] - GROUND) * data[from + 3]) / 255;
  }
  const png = encode({ width: SIDE, height: SIDE, data: square, channels: 3 });
  return `data:image/png;base64,${btoa(String.fromCharCode(...png))}`;
}
