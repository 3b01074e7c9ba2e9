import { Budget, budgetReason } from "../../core/budget.js";
import { PuzzleError } from "../../core/errors.js";
import { Random } from "../../core/random.js";
import { Canvas } from "../create/canvas.js";
import { Mender } from "../create/mender.js";
import { differences, proved, USUAL_BEAM_WORK } from "../create/repair.js";
import type { MakeResult } from "../create/results.js";
import { ratingOf, steer } from "../create/steer.js";
import { BACKGROUND, type Grid } from "../puzzle.js";
import { toPuzzle } from "../validate.js";
import { checkImageSize, type Image } from "./image.js";
import type { Inked } from "./inking.js";
import { type MakeOptions, wishesOf } from "./options.js";
import { asPixelArt } from "./pixel-art.js";
import { PixelMeter } from "./pixel-meter.js";
import { inColors, keepingColors } from "./reduce-colors.js";
import { resampled } from "./resample.js";
import { inBlack } from "./threshold.js";

const USUAL_SIDE = 30;
const BOLDNESSES = [0.25, 0.5, 0.75];
/** A picture is left as it is if less than this share is blank, or if line logic leaves less than half as much open. */
const MOST_BLANK = 0.6;
/** Steering tries this many edits on a picture of 400 cells, and fewer on a larger one, which takes longer to grade. */
const STEERING_CELLS = 400 * 600;

/** `budget` is the one that decoding has begun on. Throws if it ends before a large image is scaled down. */
export function puzzleFromImage(image: Image, options: MakeOptions = {}, budget = new Budget(options)): MakeResult {
  const wanted = wishesOf(options).grade;
  const inkAt = inking(image, options, new PixelMeter(budget));
  let inked = inkAt(0);
  let made: MakeResult | undefined;
  try {
    // Thin lines give line logic no start. Drawing them bolder spoils them less than the changes that they would need.
    for (const boldness of BOLDNESSES) {
      if (isWorkable(inked.picture, budget)) break;
      inked = inkAt(boldness);
    }
    const { picture, colors, shadeCost } = inked;
    if (picture.every((row) => row === BACKGROUND.repeat(row.length))) {
      throw new PuzzleError("invalid-puzzle", "The image is blank: nothing in it stands out from the background.");
    }
    const canvas = new Canvas(picture, undefined, budget);
    const random = new Random(budget.seed);
    const finished = ({ grade, score }: Pick<MakeResult, "grade" | "score">): MakeResult => {
      const { mended, verdict } = proved({ title: options.title, copyright: options.credit, colors }, canvas);
      return {
        ...mended,
        verdict,
        changed: differences(picture, mended.goal),
        grade,
        score,
        warnings: [],
        ...budget.effort,
      };
    };
    new Mender(canvas, { target: "fair", beamWork: USUAL_BEAM_WORK, shadeCost }, random).mend();
    made = finished(ratingOf(canvas));
    const tries = Math.min(STEERING_CELLS / canvas.cells.length, 4 * canvas.cells.length);
    return wanted && wanted !== made.grade ? finished(steer(canvas, wanted, tries, { shadeCost }, random)) : made;
  } catch (error) {
    const ending = { reason: budgetReason(error), ...budget.effort };
    if (made) return { ...made, ...ending };
    const { picture: goal, colors } = inked;
    const unmended = { ...toPuzzle({ title: options.title, colors, goal }), goal };
    return { ...unmended, verdict: "unknown", changed: [], grade: null, score: null, warnings: [], ...ending };
  }
}

/** Inks the image with a boldness, which counts only where the split into one colour is ours to choose. */
function inking(image: Image, options: MakeOptions, meter: PixelMeter): (boldness: number) => Inked {
  checkImageSize(image?.width, image?.height);
  if (image.data?.length !== 4 * image.width * image.height) {
    throw new PuzzleError("invalid-puzzle", "An image's data has four bytes for each pixel.", { path: ["data"] });
  }
  const { threshold, size, colors: asked } = wishesOf(options);
  const art = asPixelArt(image, meter);
  const kept = art && keepingColors(art);
  const own = kept && new Set([BACKGROUND, ...kept.picture.join("")]).size - 1;
  const keepsSize =
    art &&
    (!size ||
      (typeof size === "number"
        ? size === Math.max(art.width, art.height)
        : size.width === art.width && size.height === art.height));
  const colors = asked ?? (threshold === undefined && own ? own : 1);
  if (kept && keepsSize && threshold === undefined && colors >= (own ?? 0)) return always(kept);
  const cells = keepsSize ? art : resampled(art ?? image, size || USUAL_SIDE, meter);
  if (colors > 1) return always(inColors(cells, colors));
  return threshold === undefined
    ? (boldness) => inBlack(cells, undefined, boldness)
    : always(inBlack(cells, threshold));
}

function isWorkable(picture: Grid, budget: Budget): boolean {
  const canvas = new Canvas(picture, undefined, budget);
  const most = MOST_BLANK * canvas.cells.length;
  return (
    canvas.cells.filter((symbol) => symbol === BACKGROUND).length < most || 2 * canvas.judge("fair").openCells < most
  );
}

function always(inked: Inked): () => Inked {
  return () => inked;
}
