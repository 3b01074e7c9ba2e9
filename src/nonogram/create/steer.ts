import type { Random } from "../../core/random.js";
import { badOption } from "../../core/values.js";
import { type Rating, rate } from "../explain/grade.js";
import { GRADES, type Grade } from "../grades.js";
import type { Canvas, Target } from "./canvas.js";
import { type EditRules, mainInk, outlineOf, quietEdit } from "./edits.js";

const SCORES_PER_GRADE = 100;

/** How many edits steering may try, how many it may make, and how much each may show. */
export interface Limits {
  readonly tries: number;
  /** The tries start afresh with each gain. */
  readonly isPatient?: boolean;
  readonly edits?: number;
  readonly cost?: number;
}

export function toGrade(value: unknown): Grade | undefined {
  if (value === undefined || GRADES.includes(value as Grade)) return value as Grade | undefined;
  return badOption("grade", `one of ${GRADES.join(", ")}`, value);
}

export function targetFor(grade: Grade | undefined): Target {
  return grade === "expert" || grade === "extreme" ? "unique" : "fair";
}

/** How far a score lies below a grade, or if negative, above it. */
export function gapTo(grade: Grade, { score }: Rating): number {
  const lowest = SCORES_PER_GRADE * GRADES.indexOf(grade);
  return score < lowest ? lowest - score : Math.min(lowest + SCORES_PER_GRADE - 0.1 - score, 0);
}

/** Assumes that the canvas meets a target. */
export function ratingOf(canvas: Canvas): Rating {
  return canvas.budget.borrow(() => rate(canvas.puzzle, canvas.picture, canvas.budget));
}

/** Leaves the nearest puzzle that it finds on the canvas, and returns its rating. It stays unique throughout. */
export function steer(canvas: Canvas, grade: Grade, limits: Limits, rules: EditRules, random: Random): Rating {
  const ink = mainInk(canvas);
  let outline = outlineOf(canvas);
  let rating = ratingOf(canvas);
  for (
    let [tried, edits] = [0, limits.edits ?? Infinity];
    tried < limits.tries && edits > 0 && rating.grade !== grade && outline.length > 0;
    tried++
  ) {
    const edit = quietEdit(canvas, outline, rules, ink, random);
    if (!edit || edit.cost > (limits.cost ?? Infinity)) continue;
    const after = canvas.with([edit], () =>
      canvas.judge(targetFor(grade)).openCells === 0 ? ratingOf(canvas) : undefined,
    );
    if (!after || (after.grade !== grade && Math.abs(gapTo(grade, after)) >= Math.abs(gapTo(grade, rating)))) continue;
    canvas.apply(edit);
    edits--;
    rating = after;
    if (limits.isPatient) [tried, outline] = [-1, outlineOf(canvas)];
  }
  return rating;
}
