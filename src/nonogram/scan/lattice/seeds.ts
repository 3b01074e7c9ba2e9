// Where a lattice may start: small patches, at every size of the image, whose edges fall into two families of evenly
// spaced lines. A patch is small enough for its lines to be straight on a curved page.
import type { Budget } from "../../../core/budget.js";
import type { Point } from "../../../drawing/scene.js";
import { best, range } from "../numbers.js";
import type { Mesh } from "./geometry.js";
import type { Plane } from "./planes.js";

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

interface Edge {
  readonly x: number;
  readonly y: number;
  /** Of the gradient, in degrees from 0 to 179. */
  readonly angle: number;
  readonly weight: number;
}

const RADIUS = 28;
const MOST_PATCHES_A_PLANE = 130;
/** An octave and a little more; larger cells are found on a smaller plane. */
const PITCHES = range(0, 24).map((step) => 6.4 * 1.036 ** step);
const FAINTEST_EDGE = 40;
const FEWEST_EDGES = 250;
const MOST_TILT = 40;
const MOST_SHEAR = 14;
const MOST_ASPECT = 1.45;
const LEAST_SCORE = 0.15;
const RADIANS = Math.PI / 180;

/** The best first. */
export function seedsOf(planes: readonly Plane[], budget: Budget): Seed[] {
  const seeds = planes.flatMap((plane) => {
    const stride = Math.max(RADIUS / 2, Math.sqrt((plane.width * plane.height) / MOST_PATCHES_A_PLANE));
    const middles = (side: number): number[] => {
      const count = Math.max(1, Math.round((side - RADIUS) / stride));
      return range(0, count).map((index) => Math.round(RADIUS / 2 + ((index + 0.5) * (side - RADIUS)) / count));
    };
    return middles(plane.height).flatMap((y) =>
      middles(plane.width).flatMap((x) => {
        budget.spend(4 * RADIUS ** 2);
        return seedAt(plane, x, y) ?? [];
      }),
    );
  });
  return seeds.sort((one, other) => other.score - one.score);
}

function seedAt(plane: Plane, middleX: number, middleY: number): Seed | undefined {
  const edges = edgesAround(plane, middleX, middleY);
  if (edges.length < FEWEST_EDGES) return undefined;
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
function edgesAround({ width, height, tones }: Plane, middleX: number, middleY: number): Edge[] {
  const edges: Edge[] = [];
  for (let y = Math.max(1, middleY - RADIUS); y <= Math.min(height - 2, middleY + RADIUS); y++) {
    for (let x = Math.max(1, middleX - RADIUS); x <= Math.min(width - 2, middleX + RADIUS); x++) {
      const at = y * width + x;
      const falling = tones[at + width + 1] - tones[at - width - 1];
      const rising = tones[at - width + 1] - tones[at + width - 1];
      const across = 10 * (tones[at + 1] - tones[at - 1]) + 3 * (falling + rising);
      const down = 10 * (tones[at + width] - tones[at - width]) + 3 * (falling - rising);
      const square = across * across + down * down;
      if (square < FAINTEST_EDGE ** 2) continue;
      const angle = ((Math.atan2(down, across) / RADIANS + 360.5) | 0) % 180;
      edges.push({ x: x - middleX, y: y - middleY, angle, weight: Math.sqrt(Math.sqrt(square)) });
    }
  }
  return edges;
}

/** Of the two families' normals, in degrees. Upright ones are preferred, since a player's crosses are diagonal. */
function directionsOf(edges: readonly Edge[]): number[] {
  const weights = new Float32Array(180);
  for (const { angle, weight } of edges) weights[angle] += weight;
  const smooth = new Float32Array(180);
  for (let angle = 0; angle < 180; angle++) {
    for (let off = -5; off <= 5; off++) smooth[angle] += (6 - Math.abs(off)) * weights[(angle + off + 180) % 180];
  }
  const near = (angle: number): number => smooth[(angle + 180) % 180];
  const tilt = best(
    range(-MOST_TILT, MOST_TILT),
    (angle) => near(angle) * near(angle + 90) * Math.cos(2 * angle * RADIANS),
  );
  return [tilt, tilt + 90].map((angle) => best(range(angle - MOST_SHEAR, angle + MOST_SHEAR), near));
}

/** The best comb of each pitch. */
function combsOf(edges: readonly Edge[], degrees: number): Comb[] {
  const family = edges.filter(({ angle }) => (angle - degrees + 380) % 180 <= 40);
  const { angle, profile } = best(
    [0, -2, 2].map((off) => (degrees + off) * RADIANS).map((angle) => ({ angle, profile: profileOf(family, angle) })),
    ({ profile }) => profile.reduce((total, weight) => total + weight * weight, 0),
  );
  return PITCHES.map((pitch) => {
    let comb = { angle, pitch, phase: 0, score: -1 };
    for (let phase = 0; phase < pitch; phase++) {
      const score = fitOf(profile, pitch, phase);
      if (score > comb.score) comb = { angle, pitch, phase, score };
    }
    return comb;
  });
}

/** The weight at each distance from the middle, which is at 2 * RADIUS. It is blurred to join the two edges of a line. */
function profileOf(edges: readonly Edge[], angle: number): Float32Array {
  const profile = new Float32Array(4 * RADIUS);
  const [cosine, sine] = [Math.cos(angle), Math.sin(angle)];
  for (const { x, y, weight } of edges) profile[(x * cosine + y * sine + 2 * RADIUS + 0.5) | 0] += weight;
  return profile.map((weight, at) => weight + 0.8 * ((profile[at - 1] ?? 0) + (profile[at + 1] ?? 0)));
}

/** High if all teeth meet lines and the gaps meet none, which fails for half the true pitch and for twice it. */
function fitOf(profile: Float32Array, pitch: number, phase: number): number {
  let [count, teeth, gaps, weakest] = [0, 0, 0, Infinity];
  for (let at = RADIUS + 1.5 + ((RADIUS - 1 + phase) % pitch); at < 3 * RADIUS; at += pitch, count++) {
    teeth += profile[at | 0];
    gaps += profile[(at + (at < 2 * RADIUS ? pitch : -pitch) / 2) | 0];
    weakest = Math.min(weakest, profile[at | 0]);
  }
  return ((teeth + count * weakest) / 2 - gaps) / (teeth + gaps / 2 + count * RADIUS * 4);
}
