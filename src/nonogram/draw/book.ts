import type { SearchOptions } from "../../core/budget.js";
import { withDefaultLimit } from "../../core/default-limit.js";
import { PuzzleError, quote } from "../../core/errors.js";
import { checkOptionsObject, choiceOption } from "../../core/values.js";
import { counted } from "../../core/words.js";
import { PAPERS, type Paper } from "../../drawing/papers.js";
import { type PdfOptions, toPdf } from "../../drawing/pdf.js";
import { grade } from "../explain/grade.js";
import type { GradeResult } from "../grades.js";
import { clueSymbols, type Grid, type Puzzle, type PuzzleInput } from "../puzzle.js";
import { solve } from "../solve/verbs.js";
import { toPuzzle } from "../validate.js";
import { fittingGoal } from "../verify.js";
import { answerBlock, headingOf, puzzleBlocks, rulesBlocks, titleBlock, wordsBlock } from "./book-blocks.js";
import { Pages } from "./pages.js";

/** The budget is for each puzzle. One that uses it up is printed without a grade. */
export interface BookOptions extends SearchOptions, PdfOptions {
  readonly title?: string;
  /** `grade`, the default, puts the easiest first. */
  readonly order?: "grade" | "given";
  /** `a4` by default. */
  readonly paper?: Paper;
}

/** A puzzle in the book. `index` is its place among those given. */
export interface Chapter extends Pick<GradeResult, "grade" | "score" | "verdict"> {
  readonly index: number;
  readonly solution?: Grid;
}

/** Several seconds, so that no puzzle keeps the book from being made. */
const USUAL_WORK = 200_000_000;
const TROUBLES = {
  multiple: "has more than one solution",
  none: "has no solution",
  unknown: "could not be graded within the budget",
};

/** A PDF ready to print: a title page, the rules, the puzzles, and their answers. */
export async function book(inputs: readonly PuzzleInput[], options: BookOptions = {}): Promise<Uint8Array> {
  if (!Array.isArray(inputs) || inputs.length === 0)
    throw new PuzzleError("invalid-option", "A book needs a list of puzzles, with at least one.");
  const puzzles = inputs.map((input) => toPuzzle(input));
  return bookOf(puzzles, chaptersOf(puzzles, options), options);
}

export function chaptersOf(puzzles: readonly Puzzle[], options: BookOptions): Chapter[] {
  checkOptionsObject(options);
  const { title = "" } = options;
  const order = choiceOption("order", options.order ?? "grade", ["grade", "given"]);
  choiceOption("paper", options.paper ?? "a4", Object.keys(PAPERS));
  if (typeof title !== "string")
    throw new PuzzleError("invalid-option", `title must be a string, not ${quote(title)}.`);
  const budget = withDefaultLimit(options, USUAL_WORK);
  const chapters = puzzles.map((puzzle, index) => {
    const { grade: name, score, verdict } = grade(puzzle, budget);

    return { index, grade: name, score, verdict, solution: fittingGoal(puzzle) ?? solve(puzzle, budget).solutions[0] };
  });
  return order === "given"
    ? chapters
    : chapters.sort((one, other) => (one.score ?? Number.MAX_VALUE) - (other.score ?? Number.MAX_VALUE));
}

export function bookOf(
  puzzles: readonly Puzzle[],
  chapters: readonly Chapter[],
  options: BookOptions,
): Promise<Uint8Array> {
  const title = options.title || "Nonograms";
  const pages = new Pages(options.paper ?? "a4");
  pages.add(titleBlock(title, counted(puzzles.length, "puzzle"), pages));
  for (const block of rulesBlocks(
    puzzles.some((puzzle) => clueSymbols(puzzle).length > 1),
    pages,
  ))
    pages.add(block);
  pages.turn();
  chapters.forEach(({ index, grade: name, verdict }, place) => {
    if (verdict !== "unique")
      options.onWarning?.(`Puzzle ${place + 1} of the book (number ${index + 1} as given) ${TROUBLES[verdict]}.`);
    for (const block of puzzleBlocks(puzzles[index], headingOf(puzzles[index], place + 1, name), pages))
      pages.add(block);
  });
  pages.turn();
  pages.add(wordsBlock("Answers", pages.width, 20));
  for (const [place, { index, solution }] of chapters.entries())
    pages.add(answerBlock(puzzles[index], place + 1, solution, pages));
  // The budget is for each puzzle, and not for the whole book.
  return toPdf(pages.scenes(title), { font: options.font, onWarning: options.onWarning });
}
