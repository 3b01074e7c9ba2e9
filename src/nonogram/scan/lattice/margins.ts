// Carries a grid's rows and columns on into their clues.

import { mean, range } from "../../../core/numbers.js";
import type { Point } from "../../../drawing/scene.js";
import type { Lattice } from "../stages.js";
import type { Border } from "./border.js";
import { between, difference, distance, type Mesh, meanPoint, moved, pointIn, scaled, transposed } from "./geometry.js";
import type { Survey } from "./survey.js";

const LINES_ADDED = 12;
const LONGEST_SPAN = 5;
const NEIGHBORS = 4;
/** The share of the page's curve that is trusted to go on. */
const BEND = 0.8;

/** Follows the lines between the clues as far as there are any, and the curve of the page from there. */
export function placesOf({ mesh, levels, uprights }: Survey, { left, top, right, bottom }: Border): Lattice["at"] {
  const firstRuled = (rungs: Survey["levels"], start: number, from: number, to: number): number =>
    1 + (range(0, start).findLast((line) => mean(rungs[line].slice(from, to + 1)) < 0.7) ?? -1);
  const [firstColumn, firstRow] = [
    firstRuled(transposed(levels), left, top, bottom),
    firstRuled(uprights, top, left, right),
  ];
  const ruled = mesh.slice(firstRow, bottom + 1).map((row) => row.slice(firstColumn, right + 1));
  const hasBoxes = (dividers: Survey["levels"], start: number, from: number, to: number): boolean =>
    mean(dividers[start - 1]?.slice(from, to) ?? []) > 0.8;
  const tall = continued(hasBoxes(levels, top, left, right) ? ruled : evened(ruled, top - firstRow));
  const lying = transposed(tall);
  const whole = transposed(
    continued(hasBoxes(transposed(uprights), left, top, bottom) ? lying : evened(lying, left - firstColumn)),
  );
  return (x, y) => pointIn(whole, x + left - firstColumn + LINES_ADDED, y + top - firstRow + LINES_ADDED);
}

/** Spaces the first lines as the next ones are. Between clues without boxes, they were drawn to digits and frames. */
function evened(mesh: Mesh, count: number): Mesh {
  const lines = [...mesh];
  for (let y = count - 1; y >= 0; y--) {
    lines[y] = mesh[y].map((point, x) => {
      const stretch = distance(mesh[count][x], mesh[count + 1][x]) / distance(point, mesh[y + 1][x]);
      return moved(lines[y + 1][x], difference(point, mesh[y + 1][x]), stretch);
    });
  }
  return lines;
}

/** With more lines above its first, along a parabola. */
function continued(mesh: Mesh): Mesh {
  const span = Math.min(LONGEST_SPAN, Math.floor((mesh.length - 1) / 2));
  const stepsFrom = (y: number): Point[] => {
    const strides = mesh[y].map((point, x) => scaled(difference(point, mesh[y + span][x]), 1 / span));
    return strides.map((_, x) => {
      const reach = Math.max(1, Math.min(NEIGHBORS, x, strides.length - 1 - x));
      return meanPoint(strides.slice(Math.max(0, x - reach), x + reach + 1));
    });
  };
  const [outer, inner] = [stepsFrom(0), stepsFrom(span)];
  const added = range(-LINES_ADDED, 0).map((y) =>
    mesh[0].map((point, x) => moved(point, between(outer[x], inner[x], (BEND * (y - span)) / (2 * span)), -y)),
  );
  return [...added, ...mesh];
}
