// Draws blobs and mends them. For a grade, it then steers; if that is not enough, it draws fuller or sparser ones.
import { Budget, budgetReason, type SearchOptions } from "../../core/budget.js";
import { clamp } from "../../core/numbers.js";
import { withSeedOf } from "../../core/order.js";
import { Random } from "../../core/random.js";
import { wholeOption } from "../../core/values.js";
import { NEW_SYMBOLS, paletteOf } from "../colors.js";
import type { Rating } from "../explain/grade.js";
import type { Grade } from "../grades.js";
import { BLACK, MAX_COLORS, MAX_SIDE } from "../puzzle.js";
import { blobs, type Look } from "./blobs.js";
import { Canvas } from "./canvas.js";
import { harden } from "./harden.js";
import { Mender } from "./mender.js";
import { proved } from "./repair.js";
import type { GenerateResult } from "./results.js";
import { spoilRivals } from "./rivals.js";
import { gapTo, type Limits, ratingOf, steer, targetFor, toGrade } from "./steer.js";

/** The puzzle to make. */
export interface Order {
  readonly width: number;
  readonly height: number;
  /** Without one, the puzzle is fair, and of any of the three lower grades. */
  readonly grade?: Grade;
  /** Beside the background; 1 by default. */
  readonly colors?: number;
}

type Recipe = Look & Limits;

/** For a grade that few pictures are near. Its many edits must not show much, or they would leave specks. */
const THOROUGH = { isPatient: true, cost: 3.5 };
/** The radius is for a side of 20 cells. Small, sparse blobs give line logic and trials little to hold on to. */
const RECIPES: Readonly<Record<Grade | "any", Recipe>> = {
  any: { fill: 0.52, radius: 1.6, tries: 0 },
  easy: { fill: 0.64, radius: 2.4, tries: 5 },
  medium: { fill: 0.55, radius: 1.8, tries: 5 },
  hard: { fill: 0.46, radius: 1.4, tries: 10 },
  expert: { fill: 0.42, radius: 1.3, tries: 15 },
  extreme: { fill: 0.3, radius: 0.6, ...THOROUGH, tries: 60 },
};
/** Colours give much away, and least if one of them leads. */
const RECIPES_IN_COLOR: typeof RECIPES = {
  ...RECIPES,
  hard: { fill: 0.3, radius: 0.8, ...THOROUGH, tries: 40 },
  expert: { fill: 0.33, radius: 0.9, tries: 5 },
  extreme: { fill: 0.3, radius: 0.5, lead: 3, ...THOROUGH, tries: 60 },
};
/** Blobs shrink with the puzzle down to this, or to their recipe's radius if that is less. */
const SMALLEST_RADIUS = 0.8;
const FILL_STEP = 0.02;
const [LEAST_FILL, MOST_FILL] = [0.22, 0.9];
/** An order is given up after a picture for each cell of a small puzzle, or after this many. */
const MOST_PICTURES = 300;

/**
 * A new puzzle, proved unique and without givens. The same seed gives the same puzzle. If the grade is not reached, it
 * returns the nearest puzzle with a `reason`; it throws if the budget ends before there is any.
 */
export function generate(order: Order & Pick<SearchOptions, "seed">, options?: SearchOptions): GenerateResult {
  return generateWatched(order, options);
}

/** `onBest` gets each puzzle that is nearer to the order than those before, for a caller that may not wait. */
export function generateWatched(
  order: Order & Pick<SearchOptions, "seed">,
  options?: SearchOptions,
  onBest?: (puzzle: GenerateResult) => void,
): GenerateResult {
  const budget = new Budget(withSeedOf(order, options));
  const width = wholeOption("width", order?.width, 1, MAX_SIDE);
  const height = wholeOption("height", order?.height, 1, MAX_SIDE);
  const colors = wholeOption("colors", order.colors ?? 1, 1, Math.min(MAX_COLORS, width * height));
  const grade = toGrade(order.grade);
  const random = new Random(budget.seed);
  const recipe = (colors > 1 ? RECIPES_IN_COLOR : RECIPES)[grade ?? "any"];
  const radius = Math.max((recipe.radius * Math.sqrt(width * height)) / 20, Math.min(recipe.radius, SMALLEST_RADIUS));
  const drawAndMend = (fill: number): { canvas: Canvas; locked: Uint8Array } => {
    const { picture, anchors } = blobs(
      width,
      height,
      { ...recipe, fill, radius },
      [...NEW_SYMBOLS.slice(0, colors)],
      random,
    );
    const canvas = new Canvas(picture, undefined, budget);
    const locked = new Uint8Array(width * height);
    for (const cell of anchors) locked[cell] = 1;
    if (targetFor(grade) === "unique") spoilRivals(canvas, { locked, addsNoSpecks: true }, random);
    new Mender(canvas, { target: targetFor(grade), beamWork: 0, locked }, random).mend();
    return { canvas, locked };
  };
  if (!grade) return finished(drawAndMend(recipe.fill).canvas);

  const limits = { ...recipe, tries: Math.min(recipe.tries, width * height) };
  let nearest: { puzzle: GenerateResult; rating: Rating } | undefined;
  const offer = (canvas: Canvas, rating: Rating): GenerateResult => {
    if (!nearest || Math.abs(gapTo(grade, rating)) < Math.abs(gapTo(grade, nearest.rating))) {
      nearest = { puzzle: { ...finished(canvas), grade: rating.grade, score: rating.score }, rating };
      onBest?.(nearest.puzzle);
    }
    return nearest.puzzle;
  };
  const missed = (reason: GenerateResult["reason"]): GenerateResult => ({
    ...(nearest?.puzzle as GenerateResult),
    reason,
  });
  try {
    for (let pictures = 0, { fill } = recipe; pictures < Math.min(2 * width * height, MOST_PICTURES); pictures++) {
      const { canvas, locked } = drawAndMend(fill);
      // The budget may end before a long steering does.
      if (!nearest && recipe.isPatient) offer(canvas, ratingOf(canvas));
      const rating: Rating =
        grade === "extreme"
          ? harden(canvas, limits, { locked }, random)
          : steer(canvas, grade, limits, { locked }, random);
      const puzzle = offer(canvas, rating);
      if (rating.grade === grade) return puzzle;
      fill = clamp(fill - FILL_STEP * Math.sign(gapTo(grade, rating)), LEAST_FILL, MOST_FILL);
    }
  } catch (error) {
    if (!nearest) throw error;
    return missed(budgetReason(error));
  }
  const message = `No ${grade} puzzle of ${width}×${height} was found; the nearest is ${nearest?.rating.grade}. Small puzzles and those with many colours are seldom hard.`;
  return missed({ kind: "grade-missed", message });
}

function finished(canvas: Canvas): GenerateResult {
  const { mended } = proved({}, canvas);
  const declared = Object.entries(paletteOf(mended)).filter(
    ([symbol]) => symbol !== BLACK && NEW_SYMBOLS.includes(symbol),
  );
  const colors = declared.length > 0 && {
    colors: Object.fromEntries(declared.map(([symbol, rgb]) => [symbol, { rgb }])),
  };
  return { ...mended, ...colors, seed: canvas.budget.seed };
}
