import { Budget, budgetReason, type SearchOptions } from "../../core/budget.js";
import { PuzzleError, quote } from "../../core/errors.js";
import { Random } from "../../core/random.js";
import { wholeOption } from "../../core/values.js";
import { Canvas } from "../create/canvas.js";
import { Mender } from "../create/mender.js";
import { differences, proved, USUAL_CARE } from "../create/repair.js";
import type { Made } from "../create/results.js";
import { ratingOf, steer, toGrade } from "../create/steer.js";
import type { Grade } from "../explain/step.js";
import { BACKGROUND, MAX_COLORS, MAX_SIDE } from "../puzzle.js";
import { toPuzzle } from "../validate.js";
import { checkImageSize, type Image } from "./image.js";
import { type Inked, inBlack, inColors, keepingColors } from "./inking.js";
import { asPixelArt } from "./pixel-art.js";
import { resampled } from "./resample.js";

export interface MakeOptions extends SearchOptions {
  /** Both or neither. By default, pixel art keeps its size, and any other picture gets 30 cells along its longer side. */
  readonly width?: number;
  readonly height?: number;
  /** At most this many beside the background. By default, pixel art keeps its own, and any other picture gets one. */
  readonly colors?: number;
  /** For one colour: cells darker than this, from 0 to 1, are filled. By default it is chosen from the picture. */
  readonly threshold?: number;
  /** Steers toward this grade. The result says which was reached. */
  readonly grade?: Grade;
  readonly title?: string;
}

const USUAL_SIDE = 30;
const BOLDNESSES = [0, 0.25, 0.5, 0.75];
/** A picture is left as it is if less than this share is blank, or if line logic leaves less than half as much open. */
const MOST_BLANK = 0.6;
/** Steering tries this many edits on a picture of 400 cells, and fewer on a larger one, which takes longer to grade. */
const STEERING_CELLS = 400 * 600;

export function puzzleFromImage(image: Image, options: MakeOptions = {}): Made {
  const budget = new Budget(options);
  const wanted = toGrade(options.grade);
  const { picture, colors, shadeCost } = inked(image, options);
  if (picture.every((row) => row === BACKGROUND.repeat(row.length))) {
    throw new PuzzleError("invalid-puzzle", "The image is blank: nothing in it stands out from the background.");
  }
  const notes = { title: options.title, colors };
  try {
    const canvas = new Canvas(picture, undefined, budget);
    const random = new Random(budget.seed);
    new Mender(canvas, { target: "fair", care: USUAL_CARE, shadeCost }, random).mend();
    const tries = Math.min(STEERING_CELLS / canvas.cells.length, 4 * canvas.cells.length);
    const { grade, score } = wanted ? steer(canvas, wanted, tries, { shadeCost }, random) : ratingOf(canvas);
    const { mended, verdict } = proved(notes, canvas);
    return { ...mended, verdict, changed: differences(picture, mended.goal), grade, score, ...budget.effort };
  } catch (error) {
    const unmended = { ...toPuzzle({ ...notes, goal: picture }), goal: picture };
    return {
      ...unmended,
      verdict: "unknown",
      changed: [],
      grade: null,
      score: null,
      reason: budgetReason(error),
      ...budget.effort,
    };
  }
}

function inked(image: Image, options: MakeOptions): Inked {
  checkImageSize(image?.width, image?.height);
  if (image.data?.length !== 4 * image.width * image.height) {
    throw new PuzzleError("invalid-puzzle", "An image's data has four bytes for each pixel.", { path: ["data"] });
  }
  const { threshold } = options;
  if (threshold !== undefined && !(typeof threshold === "number" && threshold >= 0 && threshold <= 1)) {
    throw new PuzzleError("invalid-option", `threshold must be from 0 to 1, not ${quote(threshold)}.`, {
      path: ["threshold"],
    });
  }
  const size = (options.width ?? options.height) !== undefined && {
    width: wholeOption("width", options.width, 1, MAX_SIDE),
    height: wholeOption("height", options.height, 1, MAX_SIDE),
  };
  const asked = options.colors === undefined ? undefined : wholeOption("colors", options.colors, 1, MAX_COLORS);
  const art = asPixelArt(image);
  const kept = art && keepingColors(art);
  const own = kept && new Set([BACKGROUND, ...kept.picture.join("")]).size - 1;
  const keepsSize = art && (!size || (size.width === art.width && size.height === art.height));
  const colors = asked ?? (threshold === undefined && own ? own : 1);
  if (kept && keepsSize && threshold === undefined && colors >= (own ?? 0)) return kept;
  const cells = keepsSize ? art : resampled(art ?? image, size || USUAL_SIDE);
  if (colors > 1) return inColors(cells, colors);
  return threshold === undefined ? boldEnough(cells) : inBlack(cells, threshold);
}

/** Thin lines give line logic no start. Drawing them bolder spoils them less than the changes that they would need. */
function boldEnough(cells: Image): Inked {
  const versions = BOLDNESSES.map((boldness) => inBlack(cells, undefined, boldness));
  const isWorkable = ({ picture }: Inked): boolean => {
    const canvas = new Canvas(picture, undefined, new Budget());
    const filled = canvas.cells.filter((symbol) => symbol !== BACKGROUND).length;
    return (
      Math.min(1 - filled / canvas.cells.length, 2 * (canvas.judge("fair").trouble / canvas.cells.length)) < MOST_BLANK
    );
  };
  return versions.find(isWorkable) ?? versions[versions.length - 1];
}
