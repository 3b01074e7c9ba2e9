import { Budget, budgetReason } from "../../core/budget.js";
import { PuzzleError } from "../../core/errors.js";
import { differences, proved } from "../create/repair.js";
import type { MakeResult } from "../create/results.js";
import { ratingOf } from "../create/steer.js";
import { BACKGROUND } from "../puzzle.js";
import { toPuzzle } from "../validate.js";
import { type Candidate, fairest, graded } from "./choosing.js";
import { type Draft, hasInk } from "./draft.js";
import { batchesOf } from "./drafts.js";
import type { Image } from "./image.js";
import { type MakeOptions, wishesOf } from "./options.js";
import { PixelMeter } from "./pixel-meter.js";
import { warningsOf } from "./warnings.js";

/** `budget` is the one that decoding has begun on. Throws if it ends before a large image is scaled down. */
export function puzzleFromImage(image: Image, options: MakeOptions = {}, budget = new Budget(options)): MakeResult {
  const wishes = wishesOf(options);
  const batches = batchesOf(image, wishes, new PixelMeter(budget));
  const first = inked(batches[0].drafts());
  let made: MakeResult | undefined;
  try {
    let best = fairest(first, budget) as Candidate;
    made = finished(best, options, budget);
    for (const { leastFlaw, drafts } of batches.slice(1)) {
      const better = leastFlaw < best.flaw && fairest(drafts(), budget, best.flaw);
      if (better) [best, made] = [better, finished(better, options, budget)];
    }
    if (!wishes.grade || wishes.grade === made.grade) return { ...made, ...budget.effort };
    return finished(graded(best, batches, wishes.grade, budget), options, budget);
  } catch (error) {
    const ending = { reason: budgetReason(error), ...budget.effort };
    return { ...(made ?? unmended(first, options)), ...ending };
  }
}

/** The best puzzle of each look that the picture has, the best first. Throws if the budget ends. */
export function puzzlesFromImage(image: Image, options: MakeOptions = {}): MakeResult[] {
  const budget = new Budget(options);
  const batches = batchesOf(image, wishesOf(options), new PixelMeter(budget));
  return batches
    .flatMap(({ drafts }, index) => fairest(index === 0 ? inked(drafts()) : drafts(), budget) ?? [])
    .sort((one, other) => one.flaw - other.flaw)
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
  const draft = drafts.reduce((best, other) => (other.flaw < best.flaw ? other : best));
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

function inked(drafts: readonly Draft[]): Draft[] {
  if (drafts.some(hasInk)) return drafts.filter(hasInk);
  throw new PuzzleError("invalid-puzzle", "The image is blank: nothing in it stands out from the background.");
}
