// Looks across one side of a cell for a line. It looks for edges that run the side's whole length, so that dark lines,
// light lines, gaps between tiles and the rim of a filled area all count, and digits and crosses do not.

import { clamp } from "../../../core/numbers.js";
import type { Point } from "../../../drawing/scene.js";
import { between, moved, scaled } from "./geometry.js";
import { isNear, type Plane, sample } from "./planes.js";

export const STEPS_A_CELL = 20;
/** How many steps a probe looks to either side. */
export const REACH = 9;
const WIDTH = 2 * REACH + 1;
/** Where along the side it looks. */
const STATIONS = [0.15, 0.33, 0.5, 0.67, 0.85];
const tones = STATIONS.map(() => new Float32Array(WIDTH + 2));

/** For each step from -REACH to REACH, the change in tone that all stations agree on. `across` is a cell long. */
export function edgesAcross(plane: Plane, from: Point, to: Point, across: Point): number[] {
  if (!isNear(plane, between(from, to, 0.5), 0.2 * Math.hypot(across[0], across[1]))) return new Array(WIDTH).fill(0);
  const stride = scaled(across, 1 / STEPS_A_CELL);
  for (let station = 0; station < STATIONS.length; station++) {
    sample(plane, moved(between(from, to, STATIONS[station]), stride, -REACH - 1), stride, tones[station]);
  }
  const edges: number[] = [];
  for (let step = 0; step < WIDTH; step++) {
    let total = 0;
    let squares = 0;
    for (let station = 0; station < STATIONS.length; station++) {
      const change = tones[station][step + 2] - tones[station][step];
      total += change;
      squares += change * change;
    }
    const average = Math.abs(total) / STATIONS.length;
    edges.push(Math.max(0, average - 1.2 * Math.sqrt(Math.abs(squares / STATIONS.length - average * average))));
  }
  return edges;
}

/** The strongest edge within a line's width of this step. */
export function strengthAt(edges: readonly number[], offset = 0): number {
  const middle = REACH + Math.round(offset);
  let strongest = 0;
  for (let step = Math.max(0, middle - 3); step <= Math.min(WIDTH - 1, middle + 3); step++) {
    strongest = Math.max(strongest, edges[step]);
  }
  return strongest;
}

/** Wide enough to join the two edges of a bold line. */
const BLUR = Array.from({ length: WIDTH }, (_, steps) => Math.exp(-((steps / 2.2) ** 2) / 2));

/** How much each step looks like the middle of a line: up to about 1, however strong the line is. */
export function votesOf(edges: readonly number[], faintest: number): number[] {
  const votes: number[] = new Array(WIDTH).fill(0);
  let most = 0;
  for (let edge = 0; edge < WIDTH; edge++) {
    if (edges[edge] <= faintest / 2) continue;
    const weight = Math.sqrt(edges[edge] - faintest / 2);
    for (let step = 0; step < WIDTH; step++) {
      votes[step] += weight * BLUR[Math.abs(step - edge)];
      most = Math.max(most, votes[step]);
    }
  }
  const full = most + 2 * Math.sqrt(faintest);
  for (let step = 0; step < WIDTH; step++) votes[step] /= full;
  return votes;
}

/**
 * For each of a row of probes, the step at which it and its `neighbors` on either side see a line. `doubt` is the vote
 * that it costs to move by a step, squared, so where none sees a line the answer is 0.
 */
export function offsetsOf(votes: readonly (readonly number[])[], neighbors: number, doubt: number): number[] {
  const tally = new Float32Array(WIDTH);
  return votes.map((_, index) => {
    tally.fill(0);
    let weights = 0;
    for (let other = Math.max(0, index - neighbors); other <= Math.min(votes.length - 1, index + neighbors); other++) {
      const weight = neighbors + 1 - Math.abs(other - index);
      weights += weight;
      for (let step = 0; step < WIDTH; step++) tally[step] += weight * votes[other][step];
    }
    let peak = REACH;
    for (let step = 0; step < WIDTH; step++) tally[step] -= weights * doubt * (step - REACH) ** 2;
    for (let step = 1; step < WIDTH - 1; step++) if (tally[step] > tally[peak]) peak = step;
    const bend = 2 * tally[peak] - tally[peak - 1] - tally[peak + 1];
    const fraction = bend > 0 ? (tally[peak + 1] - tally[peak - 1]) / (2 * bend) : 0;
    return peak - REACH + clamp(fraction, -0.5, 0.5);
  });
}
