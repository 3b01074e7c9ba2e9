// How blurred an image is, by the width of its edges.
import { median, quantile, range } from "../../core/numbers.js";
import type { Point } from "../../drawing/scene.js";
import type { Image } from "../picture/image.js";
import { FAINTEST_INK } from "./clue-cells.js";
import { colorsIn, lightnessOf, placesWithin } from "./colors.js";
import type { Lattice } from "./stages.js";

/** The width of the sharpest edges in the cells, as a share of a cell. It is 0 if they have no edges. */
function blurIn(image: Image, lattice: Lattice, cells: readonly Point[]): number {
  const count = 24;
  const places = placesWithin(0, count + 1);
  const widths = cells.flatMap((cell) => {
    const tones = colorsIn(image, lattice, cell, places).map(lightnessOf);
    const contrast = Math.max(...tones) - Math.min(...tones);
    const changes = tones.map((tone, at) =>
      Math.max(
        at % (count + 1) < 2 ? 0 : Math.abs(tone - tones[at - 2]),
        Math.abs(tone - (tones[at - 2 * (count + 1)] ?? tone)),
      ),
    );
    return contrast > FAINTEST_INK / 2 ? (2 * contrast) / quantile(changes, 0.97) / count : [];
  });
  return median(widths);
}

/** In cells: by the numbers next to the grid, or by its border, since faint numbers may have melted away. */
export function blurOfClues(image: Image, lattice: Lattice): number {
  const along = (place: number): Point[] => [
    ...range(0, lattice.rows).map((y): Point => [place, y]),
    ...range(0, lattice.columns).map((x): Point => [x, place]),
  ];
  return Math.max(blurIn(image, lattice, along(-1)), blurIn(image, lattice, along(-0.5)));
}

/** For an image in which no grid was found, as if it had a usual one. */
export function blurOfImage(image: Image): number {
  const pitch = Math.max(image.width, image.height) / 30;
  const [columns, rows] = [Math.floor(image.width / pitch), Math.floor(image.height / pitch)];
  const cells = range(0, columns * rows).map((index): Point => [index % columns, Math.floor(index / columns)]);
  return blurIn(image, { columns, rows, at: (x, y) => [x * pitch, y * pitch] }, cells);
}
