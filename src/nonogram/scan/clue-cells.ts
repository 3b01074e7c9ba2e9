// Where something is written beside a grid, before it is read, and how near that lies to the image's edge.
import { best, range } from "../../core/numbers.js";
import type { Point } from "../../drawing/scene.js";
import type { Image } from "../picture/image.js";
import { colorsIn, gapBetween, medianColor, placesWithin, type Rgb } from "./colors.js";
import { distance } from "./lattice/geometry.js";
import type { Lattice } from "./stages.js";

/** A cell's worth of a clue, with something written in it. */
export interface ClueCell {
  readonly place: Point;
  readonly line: number;
  readonly ground: Rgb;
  readonly ink: Rgb;
}

const INSIDE = placesWithin(0.17, 8);
export const FAINTEST_INK = 40;

/** Those of the rows and those of the columns, each line's as far as they follow each other closely. */
export function clueCellsOf(image: Image, lattice: Lattice): ClueCell[][] {
  const along = (line: number, placeAt: (depth: number) => Point): ClueCell[] => {
    const cells: ClueCell[] = [];
    for (let depth = 1; depth <= cells.length + 2 && roomAround(image, lattice, placeAt(depth)) > -1; depth++) {
      const colors = colorsIn(image, lattice, placeAt(depth), INSIDE);
      const ground = medianColor(colors);
      const ink = best(colors, (color) => gapBetween(color, ground));
      if (gapBetween(ink, ground) > FAINTEST_INK) cells.push({ place: placeAt(depth), line, ground, ink });
    }
    return cells;
  };
  return [
    range(0, lattice.rows).flatMap((y) => along(y, (depth) => [-depth, y])),
    range(0, lattice.columns).flatMap((x) => along(x, (depth) => [x, -depth])),
  ];
}

/** The pixels along the side of a cell. */
export function pitchAt(lattice: Lattice, x: number, y: number): number {
  return distance(lattice.at(x, y), lattice.at(x + 1, y + 1)) / Math.SQRT2;
}

/** In cells; less than 0 outside the image. */
export function roomAround({ width, height }: Image, lattice: Lattice, [x, y]: Point): number {
  const [left, top] = lattice.at(x, y);
  return Math.min(left, top, width - left, height - top) / pitchAt(lattice, x, y);
}
