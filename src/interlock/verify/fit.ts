// Checks that an assembly solves its problem, from the rules alone. It shares only the turning of shapes with the search.
import { PuzzleError } from "../../core/errors.js";
import { type Problem, rangeOf } from "../problem.js";
import { NEUTRAL, shapeOf, turnsOnto, type Voxel, voxelsIn } from "../shapes.js";
import { keyOf } from "../space.js";

/** A copy of the piece of that name, as it lies in the target. */
export interface Copy {
  readonly name: string;
  readonly cells: readonly Voxel[];
}

export function checkFit(problem: Problem, copies: readonly Copy[]): void {
  const fault = faultOfFit(problem, copies);
  if (fault) throw new PuzzleError("internal", `The assembler gave a wrong answer. Please report this. ${fault}`);
}

export function faultOfFit(problem: Problem, copies: readonly Copy[]): string | undefined {
  const { pieces, colorPairs = [], maxHoles = Infinity } = problem;
  for (const piece of pieces) {
    const own = copies.filter(({ name }) => name === piece.name);
    if (own.length < rangeOf(piece).min || own.length > rangeOf(piece).max) return "A piece has a wrong count.";
    const isTurned = ({ cells }: Copy): boolean =>
      !turnsOnto(shapeOf(voxelsIn(piece.layers, piece.colors)), shapeOf(cells)).next().done;
    if (!own.every(isTurned)) return "A piece has a wrong shape.";
  }
  const free = new Map(voxelsIn(problem.target, problem.colors).map((cell) => [keyOf([cell.x, cell.y, cell.z]), cell]));
  for (const { x, y, z, color } of copies.flatMap(({ cells }) => cells)) {
    const under = free.get(keyOf([x, y, z]))?.color;
    if (under === undefined) return "A piece lies outside the target, or in another.";
    const isPaired = colorPairs.some((pair) => pair[0] === color && pair[1] === under);
    if (color !== NEUTRAL && under !== NEUTRAL && !isPaired) return "A cell lies on a wrong colour.";
    free.delete(keyOf([x, y, z]));
  }
  if ([...free.values()].some(({ isOptional }) => !isOptional)) return "The target is not filled.";
  const hasRange = pieces.some((piece) => rangeOf(piece).min < rangeOf(piece).max);
  return hasRange && free.size > maxHoles ? "There are too many holes." : undefined;
}
