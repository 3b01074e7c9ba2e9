// Finds a puzzle's cells in an image: seeds are grown into meshes, and a border is looked for in each, every way up.
import type { Budget } from "../../../core/budget.js";
import type { Point } from "../../../drawing/scene.js";
import type { Image } from "../../picture/image.js";
import type { Lattice } from "../stages.js";
import { type Border, bordersOf, type Wish } from "./border.js";
import { type Mesh, nearestCrossing, pointIn } from "./geometry.js";
import { grown, padded } from "./grow.js";
import { planeFor, planesOf } from "./planes.js";
import { type Seed, seedsOf } from "./seeds.js";
import { type Survey, surveyOf, turnedSurvey } from "./survey.js";

export interface FoundLattice extends Lattice {
  /** The higher, the more it looks like a puzzle. */
  readonly score: number;
  /** From 0 to 1: the share of its rows, or of its columns if that is less, that seem to have a clue. */
  readonly clued: number;
}

const MOST_SEEDS = 40;
const MOST_MESHES = 6;
const PADDING = 2;
/** Most images are upright. */
const COST_OF_A_TURN = 1;
/** By how much of the image's longer side a finger may miss. */
const FINGER = 0.015;

/** What may be the puzzle's cells, the likeliest first. `corners` go clockwise from the top left. */
export function findLattices(image: Image, budget: Budget, corners?: readonly Point[]): FoundLattice[] {
  const planes = planesOf(image, budget);
  const seeds = seedsOf(planes, budget).filter(({ mesh }) => !corners || isWithin(pointIn(mesh, 1.5, 1.5), corners));
  const meshes: { mesh: Mesh; pitch: number }[] = [];
  const found: FoundLattice[] = [];
  let tries = 0;
  for (const seed of seeds) {
    if (meshes.some((known) => repeats(seed, known))) continue;
    if (++tries > MOST_SEEDS || meshes.length === MOST_MESHES) break;
    const growth = grown(seed.mesh, planeFor(planes, seed.pitch), budget);
    if (!growth) continue;
    meshes.push({ mesh: growth.mesh, pitch: seed.pitch });
    const surveys = [surveyOf(padded(growth.mesh, growth.view, PADDING), growth.view)];
    while (surveys.length < 4) surveys.push(turnedSurvey(surveys[surveys.length - 1]));
    surveys.forEach((survey, turns) => {
      const wish = corners && wishOf(survey.mesh, corners, (FINGER * Math.max(image.width, image.height)) / seed.pitch);
      const cost = turns > 0 && !corners ? COST_OF_A_TURN : 0;
      for (const border of bordersOf(survey, wish)) found.push(latticeOf(survey, border, cost));
    });
  }
  return found.sort((one, other) => other.score - one.score);
}

/** True if a seed lies in a mesh of its own pitch, or of a finer one. */
function repeats(seed: Seed, { mesh, pitch }: { mesh: Mesh; pitch: number }): boolean {
  const [right, bottom] = [mesh[0].length - 1, mesh.length - 1];
  const outline = [mesh[0][0], mesh[0][right], mesh[bottom][right], mesh[bottom][0]];
  return seed.pitch > 0.7 * pitch && isWithin(pointIn(seed.mesh, 1.5, 1.5), outline);
}

export function isWithin([x, y]: Point, clockwise: readonly Point[]): boolean {
  return clockwise.every(([fromX, fromY], index) => {
    const [toX, toY] = clockwise[(index + 1) % clockwise.length];
    return (toX - fromX) * (y - fromY) >= (toY - fromY) * (x - fromX);
  });
}

function wishOf(mesh: Mesh, corners: readonly Point[], slack: number): Wish {
  const [topLeft, topRight, bottomRight, bottomLeft] = corners.map((corner) => nearestCrossing(mesh, corner));
  return {
    topLeft: [(topLeft[0] + bottomLeft[0]) / 2, (topLeft[1] + topRight[1]) / 2],
    bottomRight: [(topRight[0] + bottomRight[0]) / 2, (bottomLeft[1] + bottomRight[1]) / 2],
    slack: Math.max(0.5, slack),
  };
}

function latticeOf(survey: Survey, { left, top, right, bottom, score, clued }: Border, cost: number): FoundLattice {
  return {
    columns: right - left,
    rows: bottom - top,
    at: (x, y) => pointIn(survey.mesh, left + x, top + y),
    score: score - cost,
    clued,
  };
}
