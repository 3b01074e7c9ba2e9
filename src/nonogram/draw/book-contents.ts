// What goes into a book, and in which order: each puzzle's grade and solution.
import type { SearchOptions } from "../../core/budget.js";
import { withDefaultLimit } from "../../core/default-limit.js";
import { PuzzleError, quote } from "../../core/errors.js";
import { checkOptionsObject, choiceOption } from "../../core/values.js";
import { PAPERS, type Paper } from "../../drawing/papers.js";
import type { PdfOptions } from "../../drawing/pdf.js";
import { grade } from "../explain/grade.js";
import type { GradeResult } from "../grades.js";
import type { Grid, Puzzle } from "../puzzle.js";
import { solve } from "../solve/verbs.js";
import { fittingGoal } from "../verify.js";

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

/** Checks all the options first, so that a bad one is refused before the long work. */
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
    const solution = verdict === "none" ? undefined : (fittingGoal(puzzle) ?? solve(puzzle, budget).solutions[0]);
    return { index, grade: name, score, verdict, solution };
  });
  return order === "given"
    ? chapters
    : chapters.sort((one, other) => (one.score ?? Number.MAX_VALUE) - (other.score ?? Number.MAX_VALUE));
}
