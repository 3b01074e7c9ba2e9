// A plan as a series of pictures, before they become text or shapes.

import { PuzzleError } from "../../core/errors.js";
import { cellCountOf } from "../../core/grid/lines.js";
import { counted, listed, withCommas } from "../../core/words.js";
import { DrawingBudget, OBJECT_BYTES } from "../../drawing/budget.js";
import { layersOf, type Puzzle } from "../puzzle.js";
import type { Hook, Move, SolveResult } from "../results.js";
import { byAxis, toVector, type Vector } from "../space.js";
import { piecesOf, stepsOf } from "../steps.js";

export interface Figure {
  /** Empty for a shape that is no piece. */
  readonly name: string;
  /** Its place among all pieces of the puzzle, which gives it its colour. */
  readonly index: number;
  readonly points: readonly Vector[];
}

export interface Frame {
  readonly caption: string;
  readonly figures: readonly Figure[];
  /** What is about to happen. */
  readonly move?: Move;
  /** Where the pieces that move end up. */
  readonly goal?: readonly Figure[];
  readonly hooks?: readonly Hook[];
}

/** What is drawn of a result. */
export type Story = Pick<SolveResult, "verdict" | "level" | "moves" | "stuck" | "reason">;

export const VERDICT_WORDS = { separable: "Separable", partial: "Partly locked", locked: "Locked", unknown: "Unknown" };

const MOST_CELLS_DRAWN = 250_000;
const MOST_CELLS_IN_ALL_FRAMES = 4_000_000;

export function boxCellsOf(puzzle: Puzzle): number {
  const layers = layersOf(puzzle);
  return layers.length * layers[0].length * cellCountOf(layers[0][0]);
}

export function checkDrawable(puzzle: Puzzle, moves = 0): void {
  const cells = boxCellsOf(puzzle);
  if (cells > MOST_CELLS_DRAWN) {
    throw new PuzzleError(
      "too-large",
      `A puzzle of more than ${withCommas(MOST_CELLS_DRAWN)} cells is too large to draw.`,
    );
  }
  if (cells * moves > MOST_CELLS_IN_ALL_FRAMES) {
    throw new PuzzleError("too-large", `${counted(moves, "move")} of ${counted(cells, "cell")} are too many to draw.`);
  }
}

export function describeMove({ pieces, direction, distance }: Move, step: number): string {
  const extent = distance === null ? "and away" : `by ${distance}`;
  return `${step + 1}. Slide ${listed(pieces, String, Infinity)} ${direction} ${extent}`;
}

/** What follows the verdict's own word. */
export function describeResult({ verdict, level, moves, reason }: Story): string {
  const plan = moves.length > 0 ? `Level ${level.join(".")}, in ${counted(moves.length, "move")}.` : "";
  if (verdict === "separable") return plan || "Nothing needs to be parted.";
  return `${plan} ${reason?.message}`.trimStart();
}

/** A frame before each move, and one for each stuck set. Without a story, just the puzzle. */
export function framesOf(puzzle: Puzzle, story?: Story, budget = new DrawingBudget()): Frame[] {
  const figures = piecesOf(puzzle).map(
    ({ name, cells }, index): Figure => ({ name, index, points: cells.map(toVector) }),
  );
  const figureNamed = new Map(figures.map((figure) => [figure.name, figure]));
  const hooks = story?.reason && "hooks" in story.reason ? story.reason.hooks : [];
  const frames = [
    ...stepsOf(puzzle, story?.moves ?? []).map(
      ({ move, pieces }, step): Frame => ({
        caption: describeMove(move, step),
        move,
        figures: pieces.map(({ name, offset }) => shifted(figureNamed.get(name) as Figure, toVector(offset), budget)),
      }),
    ),
    ...(story?.stuck ?? []).map(
      (set): Frame => ({
        caption: `Stuck: ${listed(set)}`,
        figures: figures.filter(({ name }) => set.includes(name)),
        hooks: hooks.filter(({ piece }) => set.includes(piece)),
      }),
    ),
  ];
  return frames.length > 0 ? frames : [{ caption: "", figures }];
}

export function shifted(figure: Figure, offset: Vector, budget: DrawingBudget): Figure {
  if (offset.every((distance) => distance === 0)) return figure;
  budget.charge(figure.points.length * OBJECT_BYTES);
  return { ...figure, points: figure.points.map((point) => byAxis((axis) => point[axis] + offset[axis])) };
}
