// The colours of an image at places in a lattice.

import { clamp, median } from "../../core/numbers.js";
import type { Point } from "../../drawing/scene.js";
import type { Image } from "../picture/image.js";
import type { Lattice } from "./stages.js";

export type Rgb = readonly [red: number, green: number, blue: number];

/** At each of the places, which run from 0 to 1 across a cell. What is transparent is white, and the rim goes on. */
export function colorsIn(image: Image, lattice: Lattice, [column, row]: Point, places: readonly Point[]): Rgb[] {
  const { width, height, data } = image;
  const [middle, right, lower] = [
    lattice.at(column + 0.5, row + 0.5),
    lattice.at(column + 1, row + 0.5),
    lattice.at(column + 0.5, row + 1),
  ];
  const pixelAt = (place: Point, axis: number, size: number): number => {
    const offset =
      (2 * place[0] - 1) * (right[axis] - middle[axis]) + (2 * place[1] - 1) * (lower[axis] - middle[axis]);
    return clamp(Math.floor(middle[axis] + offset), 0, size - 1);
  };
  return places.map((place) => {
    const at = 4 * (pixelAt(place, 1, height) * width + pixelAt(place, 0, width));
    const opacity = data[at + 3] / 255;
    const white = 255 - data[at + 3];
    return [white + opacity * data[at], white + opacity * data[at + 1], white + opacity * data[at + 2]];
  });
}

/** A square of places, `count` along each side, that leaves out a cell's rim. */
export function placesWithin(rim: number, count: number): Point[] {
  const share = (index: number): number => rim + ((1 - 2 * rim) * index) / (count - 1);
  return Array.from({ length: count ** 2 }, (_, index) => [share(index % count), share(Math.floor(index / count))]);
}

export function medianColor(colors: readonly Rgb[]): Rgb {
  const medianOf = (channel: number): number => median(colors.map((color) => color[channel]));
  return [medianOf(0), medianOf(1), medianOf(2)];
}

/** The largest difference in a channel. */
export function gapBetween(one: Rgb, other: Rgb): number {
  return Math.max(Math.abs(one[0] - other[0]), Math.abs(one[1] - other[1]), Math.abs(one[2] - other[2]));
}

export function lightnessOf(color: Rgb): number {
  return 0.3 * color[0] + 0.59 * color[1] + 0.11 * color[2];
}
