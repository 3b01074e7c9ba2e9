import { Budget, budgetReason } from "../../core/budget.js";
import { PuzzleError } from "../../core/errors.js";
import { differences, proved } from "../create/repair.js";
import type { MakeResult } from "../create/results.js";
import { ratingOf } from "../create/steer.js";
import { BACKGROUND } from "../puzzle.js";
import { toPuzzle } from "../validate.js";
import { type Candidate, graded, improving } from "./choosing.js";
import { type Draft, hasInk } from "./draft.js";
import { batchesOf } from "./drafts.js";
import type { Image } from "./image.js";
import { type MakeOptions, wishesOf } from "./options.js";
import { PixelMeter } from "./pixel-meter.js";
import { warningsOf } from "./warnings.js";

const MOST_LOOKS = 4;

/** `budget` is the one that decoding has begun on. Throws if it ends before a large image is scaled down. */
export function puzzleFromImage(image: Image, options: MakeOptions = {}, budget = new Budget(options)): MakeResult {
  const wishes = wishesOf(options);
  const batches = batchesOf(image, wishes, new PixelMeter(budget));
  let made: MakeResult | undefined;
  try {
    let best: Candidate | undefined;
    for (best of improving(batches, budget)) made = finished(best, options, budget);
    if (!best || !made) throw blankImage();
    if (!wishes.grade || wishes.grade === made.grade) return { ...made, ...budget.effort };
    return finished(graded(best, batches, wishes.grade, budget), options, budget);
  } catch (error) {
    const ending = { reason: budgetReason(error), ...budget.effort };
    return { ...(made ?? unmended(batches[0].drafts(), options)), ...ending };
  }
}

/** The best puzzle of each look that the picture has, the best first. Throws if the budget ends. */
export function puzzlesFromImage(image: Image, options: MakeOptions = {}): MakeResult[] {
  const budget = new Budget(options);
  const batches = batchesOf(image, wishesOf(options), new PixelMeter(budget));
  const bests = batches.flatMap((batch) => [...improving([batch], budget)].slice(-1));
  if (bests.length === 0) throw blankImage();
  return bests
    .sort((one, other) => one.flaw - other.flaw)
    .slice(0, MOST_LOOKS)
    .map((candidate) => finished(candidate, options, budget));
}

function finished(
  { draft, canvas }: Candidate,
  { title, credit, grade: wanted }: MakeOptions,
  budget: Budget,
): MakeResult {
  const { mended, verdict } = proved({ title, copyright: credit, colors: usedColors(draft) }, canvas);
  const { grade, score } = ratingOf(canvas);
  const changed = differences(draft.picture, mended.goal);
  const warnings = warningsOf(draft, changed.length, grade, wanted);
  return {
    ...mended,
    verdict,
    changed,
    grade,
    score,
    ...(draft.style && { style: draft.style }),
    warnings,
    ...budget.effort,
  };
}

function unmended(drafts: readonly Draft[], { title, credit }: MakeOptions): Omit<MakeResult, "ms" | "work"> {
  const [draft] = drafts.filter(hasInk).sort((one, other) => one.flaw - other.flaw);
  if (!draft) throw blankImage();
  const goal = draft.picture;
  const puzzle = toPuzzle({ title, copyright: credit, colors: usedColors(draft), goal });
  const style = draft.style && { style: draft.style };
  return {
    ...puzzle,
    goal,
    verdict: "unknown",
    changed: [],
    grade: null,
    score: null,
    ...style,
    warnings: warningsOf(draft, 0),
  };
}

function usedColors({ colors = {}, picture }: Draft): Draft["colors"] {
  const symbols = new Set(BACKGROUND + picture.join(""));
  const used = Object.entries(colors).filter(([symbol]) => symbols.has(symbol));
  return used.length > 0 ? Object.fromEntries(used) : undefined;
}

function blankImage(): PuzzleError {
  return new PuzzleError("invalid-puzzle", "The image is blank: nothing in it stands out from the background.");
}
