// Looks across one side of a cell for a line. It looks for edges that run the side's whole length, so that dark lines,
// light lines, gaps between tiles and the rim of a filled area all count, and digits and crosses do not.
import type { Point } from "../../../drawing/scene.js";
import { type Plane, toneAt } from "./planes.js";

export const STEPS_A_CELL = 20;
/** How many steps a probe looks to either side. */
export const REACH = 9;
const WIDTH = 2 * REACH + 1;
/** Where along the side it looks. */
const STATIONS = [0.14, 0.28, 0.43, 0.57, 0.72, 0.86];
const tones = new Float32Array((WIDTH + 2) * STATIONS.length);

/** For each step from -REACH to REACH, the change in tone that all stations agree on. `across` is a cell long. */
export function edgesAcross(plane: Plane, from: Point, to: Point, across: Point): number[] {
  const stepX = across[0] / STEPS_A_CELL;
  const stepY = across[1] / STEPS_A_CELL;
  for (let station = 0; station < STATIONS.length; station++) {
    const x = from[0] + STATIONS[station] * (to[0] - from[0]) - (REACH + 1) * stepX;
    const y = from[1] + STATIONS[station] * (to[1] - from[1]) - (REACH + 1) * stepY;
    for (let step = 0; step < WIDTH + 2; step++) {
      tones[step * STATIONS.length + station] = toneAt(plane, x + step * stepX, y + step * stepY);
    }
  }
  const edges: number[] = [];
  for (let step = 0; step < WIDTH; step++) {
    let total = 0;
    let squares = 0;
    for (let at = step * STATIONS.length; at < (step + 1) * STATIONS.length; at++) {
      const change = tones[at + 2 * STATIONS.length] - tones[at];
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
  const votes = edges.map(() => 0);
  let most = 0;
  for (let edge = 0; edge < WIDTH; edge++) {
    if (edges[edge] <= faintest / 2) continue;
    const weight = Math.sqrt(edges[edge] - faintest / 2);
    for (let step = 0; step < WIDTH; step++) {
      votes[step] += weight * BLUR[Math.abs(step - edge)];
      most = Math.max(most, votes[step]);
    }
  }
  return votes.map((vote) => vote / (most + 2 * Math.sqrt(faintest)));
}

/**
 * For each of a row of probes, the step at which it and its `neighbours` on either side see a line. `doubt` is the vote
 * that it costs to move by a step, squared, so where none sees a line the answer is 0.
 */
export function offsetsOf(votes: readonly (readonly number[])[], neighbours: number, doubt: number): number[] {
  const tally = new Float32Array(WIDTH);
  return votes.map((_, index) => {
    tally.fill(0);
    let weights = 0;
    for (
      let other = Math.max(0, index - neighbours);
      other <= Math.min(votes.length - 1, index + neighbours);
      other++
    ) {
      const weight = neighbours + 1 - Math.abs(other - index);
      weights += weight;
      for (let step = 0; step < WIDTH; step++) tally[step] += weight * votes[other][step];
    }
    let peak = REACH;
    for (let step = 0; step < WIDTH; step++) tally[step] -= weights * doubt * (step - REACH) ** 2;
    for (let step = 1; step < WIDTH - 1; step++) if (tally[step] > tally[peak]) peak = step;
    const bend = 2 * tally[peak] - tally[peak - 1] - tally[peak + 1];
    const fraction = bend > 0 ? (tally[peak + 1] - tally[peak - 1]) / (2 * bend) : 0;
    return peak - REACH + Math.max(-0.5, Math.min(0.5, fraction));
  });
}
