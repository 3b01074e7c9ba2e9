// What an .xmpuzzle stores of an assembly: which piece of the problem lies where, and how they part.
import type { Budget } from "../../core/budget.js";
import type { Group, Quota } from "../groups.js";
import { type Problem, problemOf } from "../problem.js";
import type { Puzzle } from "../puzzle.js";
import type { Move } from "../results.js";
import { NEUTRAL, type Shape, shapeOf, turnsOnto, voxelsIn } from "../shapes.js";
import { takeApart } from "../solve/verbs.js";
import { boxAround, byAxis, toVector, type Vector } from "../space.js";
import { piecesOf } from "../steps.js";

export interface PlacedPiece {
  readonly name: string;
  /** Its place among the problem's pieces. */
  readonly kind: number;
  /** In the box of the problem's target. */
  readonly cells: readonly Vector[];
}

export interface Solution {
  readonly pieces: readonly PlacedPiece[];
  /** Absent unless the assembly comes apart. */
  readonly moves?: readonly Move[];
  /** By kind, in place of the names that the problem has. */
  readonly shapeNames?: readonly string[];
}

/** Of an assembly that `assemble` has found for the problem. */
export function solutionOf(problem: Problem, puzzle: Puzzle, budget: Budget): Solution {
  const pieces = piecesOf(puzzle).map(({ name, cells }) => ({
    name,
    kind: problem.pieces.findIndex((piece) => piece.name === (puzzle.labels?.[name] ?? name)),
    cells: cells.map(toVector),
  }));
  return { pieces, moves: planOf(puzzle, budget) };
}

/** Pieces of one shape become copies, so that BurrTools does not count their exchange as another assembly. */
export function asSolvedProblem(puzzle: Puzzle, budget: Budget): { problem: Problem; solution: Solution } {
  // As a quota, the members of a group stay apart from pieces of their shape outside it.
  const quotas = (puzzle.groups ?? []).map(asQuotas);
  const problem = problemOf({ ...puzzle, groups: quotas });
  const isAlike = (one: string, other: string): boolean =>
    quotas.flat().every(({ pieces }) => pieces.includes(one) === pieces.includes(other));
  const kinds = problem.pieces.map(({ name, layers }) => ({ name: name as string, shape: shapeOf(voxelsIn(layers)) }));
  const given = piecesOf(puzzle).map(({ name, cells }) => ({ name, cells: cells.map(toVector) }));
  const { corner } = boxAround(given.flatMap(({ cells }) => cells));
  const pieces = given.map(({ name, cells }): PlacedPiece => {
    const shape = plainShapeOf(cells);
    return {
      name,
      kind: kinds.findIndex((kind) => isAlike(name, kind.name) && !turnsOnto(kind.shape, shape).next().done),
      cells: cells.map((cell) => byAxis((axis) => cell[axis] - corner[axis])),
    };
  });
  const labels = new Map(Object.entries(puzzle.labels ?? {}));
  const shapeNames = kinds.map((_, kind) => {
    const names = pieces.filter((piece) => piece.kind === kind).map(({ name }) => labels.get(name) ?? name);
    return [...new Set(names)].join(", ");
  });
  return { problem, solution: { pieces, moves: planOf(puzzle, budget), shapeNames } };
}

export function plainShapeOf(cells: readonly Vector[]): Shape {
  return shapeOf(cells.map(([x, y, z]) => ({ x, y, z, color: NEUTRAL, isOptional: false })));
}

function asQuotas(group: Group): Quota[] {
  const pieces = group.filter((member) => typeof member === "string");
  return [{ pieces, count: pieces.length }, ...group.filter((member) => typeof member !== "string")];
}

export function planOf(puzzle: Puzzle, budget: Budget): readonly Move[] | undefined {
  const { verdict, moves } = takeApart(puzzle, budget);
  return verdict === "separable" ? moves : undefined;
}
