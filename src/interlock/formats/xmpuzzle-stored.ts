// A problem of a BurrTools file together with its stored assemblies, so that it can be written again as a whole.
import type { Problem } from "../problem.js";
import type { Puzzle } from "../puzzle.js";
import { boxAround, byAxis, type Vector } from "../space.js";
import { faultOfFit } from "../verify/fit.js";
import { fail, placePieces, readPlacements, type StoredProblem, type StoredShape } from "./xmpuzzle-placement.js";
import { readProblem, solidVoxelsOf, voxelsOf } from "./xmpuzzle-problem.js";
import type { PlacedPiece } from "./xmpuzzle-solution.js";

export interface SolvedProblem extends Problem {
  /** By piece, as the file has them. */
  readonly shapeNames: readonly string[];
  readonly stored: readonly { readonly puzzle: Puzzle; readonly pieces: readonly PlacedPiece[] }[];
}

/** `assemblies` are the texts of those elements. */
export function readSolvedProblem(given: StoredProblem, assemblies: readonly string[]): SolvedProblem {
  const { supplies, target } = given;
  const problem = readProblem(given);
  const { corner } = boxAround(voxelsOf(target as StoredShape, "The target has").map(pointOf));
  const solids = supplies.map(({ shape }) => solidVoxelsOf(shape));
  const stored = assemblies.map((text, at) => {
    const puzzle = placePieces(given, text);
    const placed = readPlacements(supplies, text).map(({ name, supply, transform }) => {
      const kind = supplies.indexOf(supply);
      const voxels = solids[kind].map((voxel) => {
        const point = transform(pointOf(voxel));
        const [x, y, z] = byAxis((axis) => point[axis] - corner[axis]);
        return { ...voxel, x, y, z };
      });
      return { name, kind, voxels };
    });
    const copies = placed.map(({ kind, voxels }) => ({ name: problem.pieces[kind].name as string, cells: voxels }));
    // BurrTools itself may store an assembly with too many holes.
    const fault = faultOfFit({ ...problem, maxHoles: undefined }, copies);
    if (fault) fail(`Stored assembly ${at + 1} does not solve its problem. ${fault}`);
    return { puzzle, pieces: placed.map(({ name, kind, voxels }) => ({ name, kind, cells: voxels.map(pointOf) })) };
  });
  return { ...problem, shapeNames: supplies.map(({ shape }) => shape.name ?? ""), stored };
}

function pointOf({ x, y, z }: { x: number; y: number; z: number }): Vector {
  return [x, y, z];
}
