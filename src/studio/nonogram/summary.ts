import type { Grid, Puzzle } from "../../nonogram/index.js";
import { paletteOf, totalOf } from "../../nonogram/internal.js";
import type { Summary } from "../shell/family.js";
import type { Job } from "../shell/tasks.js";
import { solver } from "./solver.js";
import { percentFilled } from "./words.js";

/** A grade is a courtesy, and not worth a wait. */
const MS_FOR_A_GRADE = 300;
const FLAWS = { multiple: "several solutions", none: "no solution", unique: "", unknown: "" };

/** `cells` is what the thumbnail shows. */
export async function summarizePuzzle(job: Job, puzzle: Puzzle, cells?: Grid): Promise<Summary> {
  const picture = cells && { cells, palette: paletteOf(puzzle) };
  if (totalOf(puzzle.rows) === 0) return { picture, details: ["blank"] };
  const { grade, verdict } = await solver.call(job, "grade", puzzle, { timeoutMs: MS_FOR_A_GRADE });
  return { picture, details: [grade ?? FLAWS[verdict]] };
}

/** Shows the marks, and so gives nothing away. */
export async function summarizeGame(job: Job, puzzle: Puzzle, marks: Grid): Promise<Summary> {
  const { picture, details } = await summarizePuzzle(job, puzzle, marks);
  const { isWon } = await solver.call(job, "judge", puzzle, marks);
  const percent = percentFilled(puzzle, marks);
  return { picture, details: [...details, isWon ? "solved" : percent > 0 ? `${percent}% filled` : ""] };
}
