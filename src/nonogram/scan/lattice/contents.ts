// What the inside of a cell looks like, as far as that tells a clue from a player's mark.
import type { Point } from "../../../drawing/scene.js";
import { ramp } from "../numbers.js";
import { type Plane, toneAt } from "./planes.js";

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

export function contentOf(plane: Plane, corner: Point, across: Point, down: Point): Content {
  let [darkest, lightest, rim] = [255, 0, 0];
  for (let y = 0; y < SIDE; y++) {
    for (let x = 0; x < SIDE; x++) {
      const right = RIM + ((1 - 2 * RIM) * x) / (SIDE - 1);
      const lower = RIM + ((1 - 2 * RIM) * y) / (SIDE - 1);
      const tone = toneAt(
        plane,
        corner[0] + right * across[0] + lower * down[0],
        corner[1] + right * across[1] + lower * down[1],
      );
      tones[y * SIDE + x] = tone;
      darkest = Math.min(darkest, tone);
      lightest = Math.max(lightest, tone);
      if (x % (SIDE - 1) === 0 || y % (SIDE - 1) === 0) rim += tone / (4 * SIDE - 4);
    }
  }
  const contrast = lightest - darkest;
  if (contrast < 12) return { ground: rim, contrast, likeNumber: 0 };
  const middle = (darkest + lightest) / 2;
  const { span, solidity } = blotOf(middle, Math.sign(rim - middle));
  return {
    ground: rim,
    contrast,
    likeNumber: ramp(uprightness(), -0.45, -0.15) * ramp(span, 4, 6) * ramp(solidity, 0.65, 0.5),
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

/** The longer side of the box around the ink, and how much of a square of that side is ink. */
function blotOf(middle: number, groundSign: number): { span: number; solidity: number } {
  let [left, right, top, bottom, area] = [SIDE, 0, SIDE, 0, 0];
  for (let y = 0; y < SIDE; y++) {
    for (let x = 0; x < SIDE; x++) {
      if ((middle - tones[y * SIDE + x]) * groundSign < 0) continue;
      left = Math.min(left, x);
      right = Math.max(right, x);
      top = Math.min(top, y);
      bottom = y;
      area++;
    }
  }
  const span = Math.max(right - left, bottom - top) + 1;
  return { span, solidity: area / span ** 2 };
}
