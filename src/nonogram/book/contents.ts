// What goes into a book, and in which order: each puzzle's grade and solution.
import { withDefaultLimit } from "../../core/default-limit.js";
import { grade } from "../explain/grade.js";
import { GRADES, type GradeResult } from "../grades.js";
import type { Grid, Puzzle } from "../puzzle.js";
import { solve } from "../solve/verbs.js";
import { fittingGoal } from "../verify.js";
import type { BookOptions } from "./options.js";

/** A puzzle in the book. `index` is its place among those given. */
export interface Chapter extends Pick<GradeResult, "grade" | "score" | "verdict"> {
  readonly index: number;
  readonly solution?: Grid;
}

/** Several seconds, so that no puzzle keeps the book from being made. */
const USUAL_WORK = 200_000_000;

/** Assumes that the options have been checked. */
export function chaptersOf(puzzles: readonly Puzzle[], options: BookOptions): Chapter[] {
  const budget = withDefaultLimit(options, USUAL_WORK);
  const chapters = puzzles.map((puzzle, index) => {
    const { grade: name, score, verdict } = grade(puzzle, budget);
    const solution = verdict === "none" ? undefined : (fittingGoal(puzzle) ?? solve(puzzle, budget).solutions[0]);
    return { index, grade: name, score, verdict, solution };
  });
  if (options.order === "given") return chapters;
  const rankOf = ({ grade: name }: Chapter): number => (name ? GRADES.indexOf(name) : GRADES.length);
  const cellsOf = ({ index }: Chapter): number => puzzles[index].rows.length * puzzles[index].columns.length;
  return chapters.sort(
    (one, other) =>
      rankOf(one) - rankOf(other) || cellsOf(one) - cellsOf(other) || (one.score ?? 0) - (other.score ?? 0),
  );
}
