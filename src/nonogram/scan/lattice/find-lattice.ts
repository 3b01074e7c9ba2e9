// Finds a puzzle's cells in an image: seeds are grown into meshes, and a border is looked for in each, every way up.
import type { Budget } from "../../../core/budget.js";
import type { Point } from "../../../drawing/scene.js";
import type { Image } from "../../picture/image.js";
import type { Puzzle } from "../../puzzle.js";
import type { Lattice } from "../stages.js";
import { type Border, bordersOf, type Wish } from "./border.js";
import { distance, type Mesh, nearestCrossing, pointIn } from "./geometry.js";
import { grown, padded } from "./grow.js";
import { placesOf } from "./margins.js";
import { planeFor, planesOf } from "./planes.js";
import { type Seed, seedsOf, seedsWithin } from "./seeds.js";
import { type Survey, surveyOf, turnedSurvey } from "./survey.js";
import { trimmed } from "./trim.js";

export interface FoundLattice extends Lattice {
  /** The higher, the more it looks like a puzzle. */
  readonly score: number;
  /** From 0 to 1: the share of its rows, or of its columns if that is less, that seem to have a clue. */
  readonly clued: number;
  /** What is left, and its first column and row, if lines along the border are empty and do not look like cells. */
  trimmedFor(puzzle: Puzzle): { lattice: FoundLattice; start: Point } | undefined;
}

/** Where a mesh has been grown, so that only a seed with finer cells can find anything new. */
interface Area {
  readonly outline: readonly Point[];
  readonly finestPitch: number;
}

/** A quick look finds a puzzle that takes up much of the image, and a close one follows if it does not. */
const PATCHES_A_LOOK = [24, 400];
const FAIR_SEED = 0.4;
const CONVINCING_SCORE = 12;
const MOST_SEEDS = 60;
const MOST_MESHES = 6;
const PADDING = 2;
const MOST_LINES_TO_REACH = 20;
/** Most images are upright. */
const COST_OF_A_TURN = 1;
/** By how much of the image's longer side a finger may miss. */
const FINGER = 0.015;

/** What may be the puzzle's cells, the likeliest first. `corners` go clockwise from the top left. */
export function findLattices(image: Image, budget: Budget, corners?: readonly Point[]): FoundLattice[] {
  const planes = planesOf(image, budget);
  const wishFor = (mesh: Mesh, pitch: number): Wish | undefined =>
    corners && wishOf(mesh, corners, (FINGER * Math.max(image.width, image.height)) / pitch);
  const seedsFor = (patches: number): Seed[] =>
    corners ? seedsWithin(corners, planes[0], patches, budget) : seedsOf(planes, patches, budget);
  const areas: Area[] = [];
  const found: FoundLattice[] = [];
  for (const patches of PATCHES_A_LOOK) {
    let [tries, meshes] = [0, 0];
    for (const seed of seedsFor(patches)) {
      const middle = pointIn(seed.mesh, 1.5, 1.5);
      if (areas.some(({ outline, finestPitch }) => seed.pitch > finestPitch && isWithin(middle, outline))) continue;
      if (++tries > MOST_SEEDS || meshes === MOST_MESHES || (seed.score < FAIR_SEED && found.some(isConvincing))) break;
      const growth = grown(seed.mesh, planeFor(planes, seed.pitch), budget);
      if (!growth) continue;
      meshes++;
      const mesh = padded(growth.mesh, growth.view, PADDING + linesToReach(corners ?? [], growth.mesh, seed.pitch));
      const surveys = [surveyOf(mesh, growth.view)];
      while (surveys.length < 4) surveys.push(turnedSurvey(surveys[surveys.length - 1]));
      const lattices = surveys.flatMap((survey, turns) =>
        bordersOf(survey, wishFor(survey.mesh, seed.pitch)).map((border) =>
          latticeOf(survey, border, turns > 0 && !corners ? COST_OF_A_TURN : 0),
        ),
      );
      found.push(...lattices);
      areas.push(lattices.some(isConvincing) ? areaOf(mesh, 0.4 * seed.pitch) : areaOf(growth.mesh, 0.7 * seed.pitch));
    }
    if (found.some(isConvincing)) break;
  }
  return found.sort((one, other) => other.score - one.score);
}

function isConvincing({ score, clued }: FoundLattice): boolean {
  return score > CONVINCING_SCORE && clued > 0.7;
}

function areaOf(mesh: Mesh, finestPitch: number): Area {
  const [right, bottom] = [mesh[0].length - 1, mesh.length - 1];
  return { outline: [mesh[0][0], mesh[0][right], mesh[bottom][right], mesh[bottom][0]], finestPitch };
}

export function isWithin([x, y]: Point, clockwise: readonly Point[]): boolean {
  return clockwise.every(([fromX, fromY], index) => {
    const [toX, toY] = clockwise[(index + 1) % clockwise.length];
    return (toX - fromX) * (y - fromY) >= (toY - fromY) * (x - fromX);
  });
}

/** The user's corners hold even where no lines show. */
function linesToReach(corners: readonly Point[], mesh: Mesh, pitch: number): number {
  const gaps = corners.map((corner) => distance(corner, pointIn(mesh, ...nearestCrossing(mesh, corner))));
  return Math.min(MOST_LINES_TO_REACH, Math.floor(Math.max(0, ...gaps) / pitch));
}

function wishOf(mesh: Mesh, corners: readonly Point[], slack: number): Wish {
  const [topLeft, topRight, bottomRight, bottomLeft] = corners.map((corner) => nearestCrossing(mesh, corner));
  return {
    topLeft: [(topLeft[0] + bottomLeft[0]) / 2, (topLeft[1] + topRight[1]) / 2],
    bottomRight: [(topRight[0] + bottomRight[0]) / 2, (bottomLeft[1] + bottomRight[1]) / 2],
    slack: Math.max(0.5, slack),
  };
}

function latticeOf(survey: Survey, border: Border, cost: number): FoundLattice {
  const { left, top, right, bottom, score, clued } = border;
  let places: Lattice["at"] | undefined;
  const at = (x: number, y: number): Point => {
    places ??= placesOf(survey, border);
    return places(x, y);
  };
  const trimmedFor: FoundLattice["trimmedFor"] = (puzzle) => {
    const inner = trimmed(survey, border, puzzle);
    return inner && { lattice: latticeOf(survey, inner, cost), start: [inner.left - left, inner.top - top] };
  };
  return { columns: right - left, rows: bottom - top, at, score: score - cost, clued, trimmedFor };
}
