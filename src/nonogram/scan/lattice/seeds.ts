// Where a lattice may start: small patches, at every size of the image, whose edges fall into two families of evenly
// spaced lines. A patch is small enough for its lines to be straight on a curved page.
import type { Budget } from "../../../core/budget.js";
import { best, range } from "../../../core/numbers.js";
import type { Point } from "../../../drawing/scene.js";
import { type Mesh, pointIn } from "./geometry.js";
import { type Plane, straightened } from "./planes.js";

export interface Seed {
  /** Three cells by three. */
  readonly mesh: Mesh;
  readonly pitch: number;
  /** Up to 1, for clean lines with nothing between them. */
  readonly score: number;
}

/** Parallel lines, whose distances from the patch's middle are `phase` and whole pitches more or less. */
interface Comb {
  readonly angle: number;
  readonly pitch: number;
  readonly phase: number;
  readonly score: number;
}

/** The pixels of a patch that lie on an edge. Places are from the patch's middle. */
interface Edges {
  count: number;
  readonly x: Int8Array;
  readonly y: Int8Array;
  /** Of the gradient, in degrees from 0 to 179. */
  readonly angle: Uint8Array;
  readonly weight: Float32Array;
}

const RADIUS = 28;
const AREA = (2 * RADIUS + 1) ** 2;
/** An octave and a little more; larger cells are found on a smaller plane. */
const PITCHES = range(0, 24).map((step) => 6.4 * 1.036 ** step);
const FAINTEST_EDGE = 40;
const FEWEST_EDGES = 250;
/** In degrees. */
const [TILTS, SHEARS] = [range(-40, 41), range(-14, 15)];
const MOST_ASPECT = 1.45;
const LEAST_SCORE = 0.15;
const RADIANS = Math.PI / 180;

/** From about this many patches of each plane; the best first. */
export function seedsOf(planes: readonly Plane[], patches: number, budget: Budget): Seed[] {
  const edges = {
    count: 0,
    x: new Int8Array(AREA),
    y: new Int8Array(AREA),
    angle: new Uint8Array(AREA),
    weight: new Float32Array(AREA),
  };
  const seeds = planes.flatMap((plane) => {
    const stride = Math.max(RADIUS / 2, Math.sqrt((plane.width * plane.height) / patches));
    const middles = (side: number): number[] => {
      const count = Math.max(1, Math.round((side - RADIUS) / stride));
      return range(0, count).map((index) => Math.round(RADIUS / 2 + ((index + 0.5) * (side - RADIUS)) / count));
    };
    return middles(plane.height).flatMap((y) =>
      middles(plane.width).flatMap((x) => {
        budget.spend(AREA);
        return seedAt(plane, x, y, edges) ?? [];
      }),
    );
  });
  return seeds.sort((one, other) => other.score - one.score);
}

/** They are sought in a straightened copy, so that any tilt will do. */
export function seedsWithin(corners: readonly Point[], plane: Plane, patches: number, budget: Budget): Seed[] {
  const planes = straightened(plane, corners);
  const [{ width, height }] = planes;
  const frame = [corners.slice(0, 2), corners.slice(2).reverse()];
  return seedsOf(planes, patches, budget).map((seed) => ({
    ...seed,
    mesh: seed.mesh.map((row) => row.map(([x, y]) => pointIn(frame, x / width, y / height))),
  }));
}

function seedAt(plane: Plane, middleX: number, middleY: number, edges: Edges): Seed | undefined {
  findEdges(plane, middleX, middleY, edges);
  if (edges.count < FEWEST_EDGES) return undefined;
  const [uprights, levels] = directionsOf(edges).map((angle) => combsOf(edges, angle));
  const partnerOf = ({ pitch }: Comb, others: Comb[]): Comb =>
    best(others, (other) => (Math.max(pitch / other.pitch, other.pitch / pitch) < MOST_ASPECT ? other.score : -9));
  const [bestUpright, bestLevel] = [uprights, levels].map((combs) => best(combs, ({ score }) => score));
  const [upright, level] = best(
    [
      [bestUpright, partnerOf(bestUpright, levels)],
      [partnerOf(bestLevel, uprights), bestLevel],
    ],
    ([one, other]) => one.score + other.score,
  );
  const score = Math.min(upright.score, level.score);
  if (score < LEAST_SCORE) return undefined;

  const determinant = Math.sin(level.angle - upright.angle);
  const crossing = (column: number, row: number): Point => {
    const [across, down] = [upright.phase + column * upright.pitch, level.phase + row * level.pitch];
    const x = (across * Math.sin(level.angle) - down * Math.sin(upright.angle)) / determinant;
    const y = (down * Math.cos(upright.angle) - across * Math.cos(level.angle)) / determinant;
    return [(middleX + 0.5 + x) * plane.scale, (middleY + 0.5 + y) * plane.scale];
  };
  const mesh = range(-2, 2).map((row) => range(-2, 2).map((column) => crossing(column, row)));
  return { mesh, pitch: Math.min(upright.pitch, level.pitch) * plane.scale, score };
}

/** By Scharr's filter, which favours no direction. Weights are squeezed, so that faint lines count beside bold ones. */
function findEdges({ width, height, tones }: Plane, middleX: number, middleY: number, edges: Edges): void {
  let count = 0;
  for (let y = Math.max(1, middleY - RADIUS); y <= Math.min(height - 2, middleY + RADIUS); y++) {
    for (let x = Math.max(1, middleX - RADIUS); x <= Math.min(width - 2, middleX + RADIUS); x++) {
      const at = y * width + x;
      const falling = tones[at + width + 1] - tones[at - width - 1];
      const rising = tones[at - width + 1] - tones[at + width - 1];
      const across = 10 * (tones[at + 1] - tones[at - 1]) + 3 * (falling + rising);
      const down = 10 * (tones[at + width] - tones[at - width]) + 3 * (falling - rising);
      const square = across * across + down * down;
      if (square < FAINTEST_EDGE ** 2) continue;
      edges.x[count] = x - middleX;
      edges.y[count] = y - middleY;
      edges.angle[count] = ((Math.atan2(down, across) / RADIANS + 360.5) | 0) % 180;
      edges.weight[count++] = Math.sqrt(Math.sqrt(square));
    }
  }
  edges.count = count;
}

/** Of the two families' normals, in degrees. Upright ones are preferred, since a player's crosses are diagonal. */
function directionsOf({ count, angle, weight }: Edges): number[] {
  const weights = new Float32Array(180);
  for (let edge = 0; edge < count; edge++) weights[angle[edge]] += weight[edge];
  const smooth = new Float32Array(180);
  for (let angle = 0; angle < 180; angle++) {
    for (let off = -5; off <= 5; off++) smooth[angle] += (6 - Math.abs(off)) * weights[(angle + off + 180) % 180];
  }
  const near = (angle: number): number => smooth[(angle + 180) % 180];
  const tilt = best(TILTS, (angle) => near(angle) * near(angle + 90) * (1 - (angle / 48) ** 2));
  return [tilt, tilt + 90].map((angle) => angle + best(SHEARS, (shear) => near(angle + shear)));
}

/** The best comb of each pitch. */
function combsOf(edges: Edges, degrees: number): Comb[] {
  const angle = degrees * RADIANS;
  const profile = profileOf(edges, degrees);
  return PITCHES.map((pitch) => {
    let comb = { angle, pitch, phase: 0, score: -1 };
    for (let phase = 0; phase < pitch; phase++) {
      const score = fitOf(profile, pitch, phase);
      if (score > comb.score)
        comb = { angle, pitch, phase: phase + 1 - RADIUS + pitch * Math.ceil((RADIUS - 1 - phase) / pitch), score };
    }
    return comb;
  });
}

/** The weight at each distance from the middle, which is at 2 * RADIUS. It is blurred to join the two edges of a line. */
function profileOf({ count, x, y, angle, weight }: Edges, degrees: number): Float32Array {
  const profile = new Float32Array(4 * RADIUS);
  const [cosine, sine] = [Math.cos(degrees * RADIANS), Math.sin(degrees * RADIANS)];
  for (let edge = 0; edge < count; edge++) {
    if ((angle[edge] - degrees + 380) % 180 > 40) continue;
    const at = (x[edge] * cosine + y[edge] * sine + 2 * RADIUS + 0.5) | 0;
    profile[at - 1] += 0.8 * weight[edge];
    profile[at] += weight[edge];
    profile[at + 1] += 0.8 * weight[edge];
  }
  return profile;
}

/** High if all teeth meet lines and the gaps meet none, which fails for half the true pitch and for twice it. */
function fitOf(profile: Float32Array, pitch: number, phase: number): number {
  let count = 0;
  let teeth = 0;
  let gaps = 0;
  let weakest = Infinity;
  for (let at = RADIUS + 1.5 + phase; at < 3 * RADIUS; at += pitch, count++) {
    teeth += profile[at | 0];
    gaps += profile[(at + (at < 2 * RADIUS ? pitch : -pitch) / 2) | 0];
    weakest = Math.min(weakest, profile[at | 0]);
  }
  return ((teeth + count * weakest) / 2 - gaps) / (teeth + gaps / 2 + count * RADIUS * 4);
}
