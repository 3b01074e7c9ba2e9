// Tells pixel art from other pictures, and finds its pixels again if it was saved enlarged.
import { MAX_COLORS } from "../puzzle.js";
import type { DecodedImage, Image } from "./image.js";
import { PixelMeter } from "./pixel-meter.js";

/** A larger picture of few colours is a drawing, and wants scaling down. */
const LONGEST_SIDE = 128;
/** Enlarged by a fraction, blocks differ by a pixel. They must be this large for that to be told from detail. */
const SMALLEST_UNEVEN_BLOCK = 3;
const [SURE_BLOCK, SURE_EDGES] = [8, 6];
/** On an uneven grid, an edge may lie on either side of its line. */
const MOST_EDGES = 2 * (LONGEST_SIDE + 1);
export const TRANSPARENT = -1;
const HALF_OPAQUE = 128;

/** As 0xrrggbb, or TRANSPARENT. */
export function colorAt({ data }: Image, pixel: number): number {
  const at = 4 * pixel;
  return data[at + 3] < HALF_OPAQUE ? TRANSPARENT : (data[at] << 16) | (data[at + 1] << 8) | data[at + 2];
}

/** One pixel for each of the artist's, or undefined if this is not pixel art. */
export function asPixelArt(image: DecodedImage, meter = new PixelMeter()): Image | undefined {
  if (image.isNotPixelArt) return undefined;
  const { width, height } = image;
  const [edgesAcross, edgesDown, colors] = [new Set<number>(), new Set<number>(), new Set([colorAt(image, 0)])];
  for (let y = 0, pixel = 0; y < height; y++) {
    meter.pass(width);
    for (let x = 0; x < width; x++, pixel++) {
      const color = colorAt(image, pixel);
      const differsFromLeft = x > 0 && color !== colorAt(image, pixel - 1);
      const differsFromAbove = y > 0 && color !== colorAt(image, pixel - width);
      if (differsFromLeft && edgesAcross.add(x).size > MOST_EDGES) return undefined;
      if (differsFromAbove && edgesDown.add(y).size > MOST_EDGES) return undefined;
      if ((differsFromLeft || differsFromAbove) && colors.add(color).size > MAX_COLORS + 1) return undefined;
    }
  }
  const fits = (edges: Set<number>, side: number, cells: number): boolean => {
    const block = side / cells;
    const isOnGrid = (edge: number): boolean => Math.abs(edge - Math.round(edge / block) * block) < 1 - 1e-9;
    return (Number.isInteger(block) || block > SMALLEST_UNEVEN_BLOCK) && [...edges].every(isOnGrid);
  };
  const sizes = Array.from({ length: LONGEST_SIDE }, (_, index) => Math.max(width, height) / (index + 1))
    .map((block) => ({ block, columns: Math.round(width / block), rows: Math.round(height / block) }))
    .filter(({ block, columns, rows }) => Math.abs(columns * block - width) < 1 && Math.abs(rows * block - height) < 1)
    .filter(({ columns, rows }) => fits(edgesAcross, width, columns) && fits(edgesDown, height, rows));
  // A small picture may fit an uneven grid by chance, so it keeps its own pixels unless many edges fit large blocks.
  const even = sizes.find(({ block }) => Number.isInteger(block));
  const isBeyondChance = sizes[0]?.block >= SURE_BLOCK && edgesAcross.size + edgesDown.size >= SURE_EDGES;
  const size = !even || (even.block === 1 && isBeyondChance) ? sizes[0] : even;
  if (!size) return undefined;
  const middle = (cell: number, side: number, cells: number): number => Math.floor(((cell + 0.5) * side) / cells);
  const { columns, rows } = size;
  const data = new Uint8Array(4 * columns * rows);
  for (let cell = 0; cell < columns * rows; cell++) {
    const from =
      4 * (middle(Math.floor(cell / columns), height, rows) * width + middle(cell % columns, width, columns));
    for (let channel = 0; channel < 4; channel++) data[4 * cell + channel] = image.data[from + channel];
  }
  return { width: columns, height: rows, data };
}
