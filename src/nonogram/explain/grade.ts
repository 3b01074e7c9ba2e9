// How hard a puzzle is. It is solved in waves: each makes, all at once, every move of the easiest level on offer. So
// nothing depends on the order of the lines, and a mirrored or transposed puzzle gets the same score.
import { Budget, budgetReason, type SearchOptions } from "../../core/budget.js";
import { GRADES, type Grade, type GradeResult } from "../grades.js";
import type { Grid, Puzzle, PuzzleInput } from "../puzzle.js";
import { Engine } from "../solve/engine.js";
import { toPuzzle } from "../validate.js";
import { Notebook } from "./notebook.js";
import type { Technique } from "./step.js";
import { Trials } from "./trials.js";
import { colorsOf } from "./tutor.js";

/** What it takes to see a move. Techniques of the same weight are one level. */
const WEIGHTS: Readonly<Partial<Record<Technique, number>>> = {
  "empty-line": 1,
  "full-line": 1,
  "finished-line": 1,
  overlap: 1,
  punctuating: 1,
  "simple-spaces": 2,
  glue: 2,
  forcing: 2,
  "color-logic": 2,
  joining: 3,
  splitting: 3,
  mercury: 3,
  "line-logic": 6,
};
/** The strain at which a line-solvable puzzle becomes medium, and hard. */
const [MEDIUM_STRAIN, HARD_STRAIN] = [2.4, 3.4];
/** An expert puzzle that takes this many waves of trials is halfway up its grade. */
const MIDDLING_TRIAL_WAVES = 4;

export interface Rating {
  readonly grade: Grade;
  readonly score: number;
  readonly lineSolvable: boolean;
  readonly hardest?: Technique;
}

/** The grade and score of a puzzle with one solution. */
export function grade(input: PuzzleInput, options?: SearchOptions): GradeResult {
  const budget = new Budget(options);
  const puzzle = toPuzzle(input);
  const ungraded = { grade: null, score: null, lineSolvable: false };
  try {
    const engine = new Engine(puzzle, budget);
    const found = engine.firstTwo();
    if (found.length === 0) return { ...ungraded, verdict: "none", reason: engine.reason, ...budget.effort };
    if (found.length === 2) return { ...ungraded, verdict: "multiple", ...budget.effort };
    return { ...rate(puzzle, found[0], budget), verdict: "unique", ...budget.effort };
  } catch (error) {
    return { ...ungraded, verdict: "unknown", reason: budgetReason(error), ...budget.effort };
  }
}

/** Assumes a canonical puzzle, and its only solution. */
export function rate(puzzle: Puzzle, solution: Grid, budget: Budget): Rating {
  const notebook = new Notebook(puzzle, budget);
  const { logic } = notebook;
  const { strain, hardest } = solveByLines(notebook);
  if (logic.openCells === 0) {
    const bounds = [1, MEDIUM_STRAIN, HARD_STRAIN];
    const level = bounds.findLastIndex((bound) => strain >= bound);
    const share = level < 2 ? (strain - bounds[level]) / (bounds[level + 1] - bounds[level]) : 1 - HARD_STRAIN / strain;
    return { ...placed(GRADES[level], share), lineSolvable: true, ...(hardest && { hardest }) };
  }
  const openShare = (): number => logic.openCells / logic.lines.cellCount;
  const leftByLines = openShare();
  const colors = colorsOf(notebook, solution);
  let waves = 0;
  for (; logic.openCells > 0; waves++) {
    const changes = new Trials(notebook, colors).everything();
    if (changes.length === 0) return { ...placed("extreme", openShare()), lineSolvable: false, hardest: "search" };
    notebook.write(changes);
    logic.run();
  }
  const effort = waves - 1 + leftByLines;
  return {
    ...placed("expert", effort / (effort + MIDDLING_TRIAL_WAVES)),
    lineSolvable: false,
    hardest: "contradiction",
  };
}

/**
 * The strain is the average cost of a move: its weight, times the square root of how many unfinished lines there are
 * for each that offers one.
 */
function solveByLines(notebook: Notebook): { strain: number; hardest?: Technique } {
  let [cost, count, highestRank] = [0, 0, -1];
  let hardest: Technique | undefined;
  for (let moves = notebook.lineMoves(); moves.length > 0; moves = notebook.lineMoves()) {
    const weight = moves.reduce((least, { technique }) => Math.min(least, WEIGHTS[technique] ?? Infinity), Infinity);
    const wave = moves.filter(({ technique }) => WEIGHTS[technique] === weight);
    cost += wave.length * weight * Math.sqrt(notebook.unfinishedLines / wave.length);
    count += wave.length;
    const easiest = wave.reduce((best, move) => (move.rank < best.rank ? move : best));
    if (easiest.rank > highestRank) [highestRank, hardest] = [easiest.rank, easiest.technique];
    for (const move of wave) notebook.write(notebook.changesOf(move, move.findings));
  }
  return { strain: count === 0 ? 1 : cost / count, hardest };
}

/** `share` is how far up its grade a puzzle stands, from 0 to 1. */
function placed(name: Grade, share: number): Pick<Rating, "grade" | "score"> {
  return { grade: name, score: (1000 * GRADES.indexOf(name) + Math.min(Math.floor(1000 * share), 999)) / 10 };
}
