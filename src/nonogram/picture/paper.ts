// A drawing that was scanned or photographed: its paper is grey, grainy and unevenly lit.
import type { Image } from "./image.js";

/** The paper's lightness is taken in this many tiles along the longer side. */
const TILES = 12;
const [DARKEST_PAPER, MOST_TINT] = [0.4, 0.2];
/** Against the paper near it, a pixel is paper from the first of these on, and all ink below the second. */
const [AS_PAPER, AS_INK] = [0.86, 0.45];
/** In a faint drawing, this share of the pixels is all ink nonetheless. */
const DARKEST_SHARE = 0.005;
const LEAST_PAPER = 0.7;
const LEAST_INK = 0.3;

/** The drawing in black, with its paper made transparent, or undefined if most of the image is not bare paper. */
export function withoutPaper({ width, height, data }: Image): Image | undefined {
  const side = Math.ceil(Math.max(width, height) / TILES);
  const [columns, rows] = [Math.ceil(width / side), Math.ceil(height / side)];
  const lightnesses = new Float32Array(width * height);
  const tiles = Array.from({ length: columns * rows }, (): number[] => []);
  const tileOf = (pixel: number): number =>
    Math.floor(pixel / width / side) * columns + Math.floor((pixel % width) / side);
  let tinted = 0;
  for (let pixel = 0; pixel < lightnesses.length; pixel++) {
    const [red, green, blue] = [data[4 * pixel], data[4 * pixel + 1], data[4 * pixel + 2]];
    lightnesses[pixel] = (red + green + blue) / 765;
    if (Math.max(red, green, blue) - Math.min(red, green, blue) > 255 * MOST_TINT) tinted++;
    tiles[tileOf(pixel)].push(lightnesses[pixel]);
  }
  if (tinted > 0.05 * lightnesses.length) return undefined;
  const papers = tiles.map((tile) => Float32Array.from(tile).sort()[Math.floor(0.8 * tile.length)]);
  if (Math.min(...papers) < DARKEST_PAPER) return undefined;

  const shades = lightnesses.map((lightness, pixel) => lightness / papers[tileOf(pixel)]);
  const asInk = Math.max(shades.toSorted()[Math.floor(DARKEST_SHARE * shades.length)], AS_INK);
  const asPaper = Math.max(AS_PAPER, (1 + asInk) / 2);
  const result = new Uint8ClampedArray(data.length);
  let [marked, dark] = [0, 0];
  shades.forEach((shade, pixel) => {
    result[4 * pixel + 3] = (255 * (asPaper - shade)) / (asPaper - asInk);
    if (shade < asPaper) marked++;
    if (shade < (asPaper + asInk) / 2) dark++;
  });
  const isDrawing = asInk < AS_PAPER && marked < (1 - LEAST_PAPER) * shades.length && dark > LEAST_INK * marked;
  return isDrawing ? { width, height, data: result } : undefined;
}
