// The searching functions of `gridwright/nonogram`, as promises.
import { Budget, type SearchOptions } from "../../core/budget.js";
import { badOption } from "../../core/values.js";
import type { LanguageOptions } from "../../languages/catalogue.js";
import { catalogueOf } from "../../languages/catalogue-of.js";
import type { Order } from "../create/generate.js";
import type { RepairOptions } from "../create/repair.js";
import type { Fix, GenerateResult, MakeResult, RepairResult } from "../create/results.js";
import type { ExplainResult, Hint } from "../explain/step.js";
import type { GradeResult } from "../grades.js";
import type { Image } from "../picture/image.js";
import type { MakeOptions } from "../picture/options.js";
import { toMarks } from "../play.js";
import type { Grid, Marks, PuzzleInput } from "../puzzle.js";
import type { CheckOptions, CheckResult, CountOptions, CountResult, DiagnoseResult, SolveResult } from "../results.js";
import { untilAborted } from "./abort.js";
import { type AbortOptions, onWorker, toCall } from "./call.js";
import { tellAll } from "./pool.js";
import { rewordedExplanation, rewordedHint } from "./reword.js";
import { sendable, sendablePuzzle } from "./sendable.js";

export { PuzzleError } from "../../core/errors.js";
export type { AbortOptions };

let walksBegun = 0;

/** Finds one solution, or the reason that there is none. */
export async function solve(puzzle: PuzzleInput, options?: SearchOptions & AbortOptions): Promise<SolveResult> {
  return onWorker("solve", toCall(options), sendablePuzzle(puzzle));
}

/** Decides whether there is exactly one solution. */
export async function check(puzzle: PuzzleInput, options?: CheckOptions & AbortOptions): Promise<CheckResult> {
  if (typeof options?.proof === "function") badOption("proof", "true, since a worker takes no function", options.proof);
  return onWorker("check", toCall(options), sendablePuzzle(puzzle));
}

/** Counts the solutions. */
export async function count(puzzle: PuzzleInput, options?: CountOptions & AbortOptions): Promise<CountResult> {
  return onWorker("count", toCall(options), sendablePuzzle(puzzle));
}

/** Every solution, each found only when it is asked for. When the budget ends, the iterator throws. */
export async function* solutions(
  puzzle: PuzzleInput,
  options?: SearchOptions & AbortOptions,
): AsyncGenerator<Grid, void> {
  const [call, sent, walk] = [toCall(options), sendablePuzzle(puzzle), walksBegun++];
  try {
    for (let index = 0; ; index++) {
      const solution = await onWorker("solutionAt", call, sent, walk, index);
      if (!solution) return;
      yield solution;
    }
  } finally {
    tellAll({ closedWalk: walk });
  }
}

/** How hard a puzzle is for a person. */
export async function grade(puzzle: PuzzleInput, options?: SearchOptions & AbortOptions): Promise<GradeResult> {
  return onWorker("grade", toCall(options), sendablePuzzle(puzzle));
}

/** From a player's marks: any mistake, or else the easiest step that settles a cell. */
export async function hint(
  puzzle: PuzzleInput,
  marks?: Marks,
  options?: SearchOptions & LanguageOptions & AbortOptions,
): Promise<Hint> {
  const [call, catalogue, sent] = [toCall(options), catalogueOf(options?.language), sendablePuzzle(puzzle)];
  return rewordedHint(await onWorker("hint", call, sent, toMarks(sent, marks)), catalogue);
}

/** Every step from the givens to the picture, easiest first. */
export async function explain(
  puzzle: PuzzleInput,
  options?: SearchOptions & LanguageOptions & AbortOptions,
): Promise<ExplainResult> {
  const [call, catalogue] = [toCall(options), catalogueOf(options?.language)];
  return rewordedExplanation(await onWorker("explain", call, sendablePuzzle(puzzle)), catalogue);
}

/** Looks for the typing mistake in clues that have no solution. */
export async function diagnose(puzzle: PuzzleInput, options?: SearchOptions & AbortOptions): Promise<DiagnoseResult> {
  return onWorker("diagnose", toCall(options), sendablePuzzle(puzzle));
}

/** Changes a few cells, or adds givens, until the puzzle is fair or unique. */
export async function repair(puzzle: PuzzleInput, options?: RepairOptions & AbortOptions): Promise<RepairResult> {
  return onWorker("repair", toCall(options), sendablePuzzle(puzzle));
}

/** Changes of one cell that bring a puzzle nearer to fair, best first. */
export async function suggestFixes(puzzle: PuzzleInput, options?: RepairOptions & AbortOptions): Promise<Fix[]> {
  return onWorker("suggestFixes", toCall(options), sendablePuzzle(puzzle));
}

/** A new puzzle, proved unique and without givens. */
export async function generate(
  order: Order & Pick<SearchOptions, "seed">,
  options?: SearchOptions & AbortOptions,
): Promise<GenerateResult> {
  return onWorker("generate", toCall(options), sendable(order));
}

/** A fair puzzle from a picture: its pixels, or the bytes of a PNG, JPEG, GIF, SVG, WebP, AVIF or TIFF. */
export async function make(
  picture: Uint8Array | ArrayBuffer | Image,
  options?: MakeOptions & AbortOptions,
): Promise<MakeResult> {
  const call = toCall(options);
  const isFile = picture instanceof Uint8Array || picture instanceof ArrayBuffer;
  if (!isFile) return onWorker("make", call, sendable(picture), 0);
  // A file is decoded from here: a browser's worker cannot read an SVG, and Node's cannot be ended while sharp works.
  const bytes = new Uint8Array(picture);
  const { checkImageStart, decodeImage } = await import("../picture/decode.js");
  checkImageStart(bytes);
  const budget = new Budget({ ...options, shouldStop: () => Boolean(call.signal?.aborted || call.shouldStop?.()) });
  const image = await untilAborted(call.signal, () => decodeImage(bytes, budget));
  return onWorker("make", call, image, budget.ms);
}
