// What goes into a book, and in which order: each puzzle's grade and solution.
import type { SearchOptions } from "../../core/budget.js";
import { withDefaultLimit } from "../../core/default-limit.js";
import { PuzzleError, quote } from "../../core/errors.js";
import { checkOptionsObject, choiceOption } from "../../core/values.js";
import { type Paper, paperSize } from "../../drawing/papers.js";
import type { PdfOptions } from "../../drawing/pdf.js";
import type { LanguageOptions } from "../../languages/catalogue.js";
import { grade } from "../explain/grade.js";
import type { GradeResult } from "../grades.js";
import type { Grid, Puzzle } from "../puzzle.js";
import { solve } from "../solve/verbs.js";
import { fittingGoal } from "../verify.js";

/** The budget is for each puzzle. One that uses it up is printed without a grade. */
export interface BookOptions extends SearchOptions, PdfOptions, LanguageOptions {
  readonly title?: string;
  readonly subtitle?: string;
  readonly author?: string;
  /** Plain text for the copyright page. */
  readonly front?: string;
  /** `grade`, the default, puts the easiest first. */
  readonly order?: "grade" | "given";
  /** `a4` by default. */
  readonly paper?: Paper;
  /** By default, as many as keep their cells large. */
  readonly perPage?: 1 | 2 | 4;
  /** No type is under 16 points. */
  readonly largePrint?: boolean;
  /** Answers in colour have no letters in their cells. */
  readonly noSymbols?: boolean;
}

/** A puzzle in the book. `index` is its place among those given. */
export interface Chapter extends Pick<GradeResult, "grade" | "score" | "verdict"> {
  readonly index: number;
  readonly solution?: Grid;
}

/** Several seconds, so that no puzzle keeps the book from being made. */
const USUAL_WORK = 200_000_000;

/** Checks all the options first, so that a bad one is refused before the long work. */
export function chaptersOf(puzzles: readonly Puzzle[], options: BookOptions): Chapter[] {
  checkOptionsObject(options);
  const { title = "" } = options;
  const order = choiceOption("order", options.order ?? "grade", ["grade", "given"]);
  paperSize(options.paper ?? "a4");
  if (typeof title !== "string")
    throw new PuzzleError("invalid-option", `title must be a string, not ${quote(title)}.`);
  const budget = withDefaultLimit(options, USUAL_WORK);
  const chapters = puzzles.map((puzzle, index) => {
    const { grade: name, score, verdict } = grade(puzzle, budget);
    const solution = verdict === "none" ? undefined : (fittingGoal(puzzle) ?? solve(puzzle, budget).solutions[0]);
    return { index, grade: name, score, verdict, solution };
  });
  return order === "given"
    ? chapters
    : chapters.sort((one, other) => (one.score ?? Number.MAX_VALUE) - (other.score ?? Number.MAX_VALUE));
}
