// What the inside of a cell looks like, as far as that tells a clue from a player's mark.

import { ramp, range } from "../../../core/numbers.js";
import type { Point } from "../../../drawing/scene.js";
import { moved, scaled } from "./geometry.js";
import { type Plane, sample } from "./planes.js";

export interface Content {
  /** The tone along its rim. */
  readonly ground: number;
  /** Between its lightest and darkest parts. */
  readonly contrast: number;
  /** From 0 to 1: how much its shape is that of a number, rather than of a cross, a dot, hatching or a filled square. */
  readonly likeNumber: number;
}

const SIDE = 12;
/** The share of a cell along each side that is left out, since lines may reach into it. */
const RIM = 0.19;
const tones = new Float32Array(SIDE * SIDE);
const rows = range(0, SIDE).map((y) => tones.subarray(y * SIDE, (y + 1) * SIDE));
const STEP = (1 - 2 * RIM) / (SIDE - 1);

export function contentOf(plane: Plane, corner: Point, across: Point, down: Point): Content {
  const [left, stride] = [moved(corner, across, RIM), scaled(across, STEP)];
  for (let y = 0; y < SIDE; y++) sample(plane, moved(left, down, RIM + y * STEP), stride, rows[y]);
  let darkest = 255;
  let lightest = 0;
  for (let at = 0; at < tones.length; at++) {
    if (tones[at] < darkest) darkest = tones[at];
    if (tones[at] > lightest) lightest = tones[at];
  }
  let [leftSide, rightSide, topSide, bottomSide] = [0, 0, 0, 0];
  for (let at = 0; at < SIDE; at++) {
    leftSide += rows[at][0] / SIDE;
    rightSide += rows[at][SIDE - 1] / SIDE;
    topSide += rows[0][at] / SIDE;
    bottomSide += rows[SIDE - 1][at] / SIDE;
  }
  const rim = (leftSide + rightSide + topSide + bottomSide) / 4;
  const contrast = lightest - darkest;
  if (contrast < 12) return { ground: rim, contrast, likeNumber: 0 };
  // The edge of a page or of a shadow divides a cell.
  const slope = Math.hypot(leftSide - rightSide, topSide - bottomSide) / contrast;
  const middle = (darkest + lightest) / 2;
  const { span, solidity, inward } = blotOf(middle, Math.sign(rim - middle));
  return {
    ground: rim,
    contrast,
    likeNumber:
      ramp(uprightness(), -0.45, -0.15) *
      ramp(span, 4, 6) *
      ramp(solidity, 0.65, 0.5) *
      ramp(inward, 0.15, 0.3) *
      ramp(slope, 0.85, 0.65),
  };
}

/** From -1 if all edges are diagonal, to 1 if all are level or upright. */
function uprightness(): number {
  let [upright, all] = [0, 1e-9];
  for (let y = 1; y < SIDE - 1; y++) {
    for (let at = y * SIDE + 1; at < (y + 1) * SIDE - 1; at++) {
      const falling = tones[at + SIDE + 1] - tones[at - SIDE - 1];
      const rising = tones[at - SIDE + 1] - tones[at + SIDE - 1];
      const across = 10 * (tones[at + 1] - tones[at - 1]) + 3 * (falling + rising);
      const down = 10 * (tones[at + SIDE] - tones[at - SIDE]) + 3 * (falling - rising);
      const square = across * across + down * down + 1e-9;
      upright += square - (8 * (across * down) ** 2) / square;
      all += square;
    }
  }
  return upright / all;
}

/** The longer side of the box around the ink, how much of a square of that side is ink, and how much is off the rim. */
function blotOf(middle: number, groundSign: number): { span: number; solidity: number; inward: number } {
  let [left, right, top, bottom, area, inner] = [SIDE, 0, SIDE, 0, 0, 0];
  for (let y = 0; y < SIDE; y++) {
    for (let x = 0; x < SIDE; x++) {
      if ((middle - tones[y * SIDE + x]) * groundSign < 0) continue;
      left = Math.min(left, x);
      right = Math.max(right, x);
      top = Math.min(top, y);
      bottom = y;
      area++;
      if (Math.min(x, y) >= 2 && Math.max(x, y) < SIDE - 2) inner++;
    }
  }
  const span = Math.max(right - left, bottom - top) + 1;
  return { span, solidity: area / span ** 2, inward: inner / area };
}
