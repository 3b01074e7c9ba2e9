import { Budget, type SearchOptions } from "../../core/budget.js";
import { capitalized, counted, listed } from "../../core/words.js";
import { toMarks, wins, withGivens } from "../play.js";
import { type Grid, type Line, lineName, type Marks, OPEN, type Puzzle, type PuzzleInput } from "../puzzle.js";
import { Engine } from "../solve/engine.js";
import { toPuzzle } from "../validate.js";
import { checked } from "./explain.js";
import { marksIn, mistakesIn, solutionWith } from "./mistakes.js";
import { Notebook } from "./notebook.js";
import { type Degrees, type Hint, type Mark, type Step, TECHNIQUE_NAMES } from "./step.js";
import { Tutor } from "./tutor.js";
import { cellName, outcomeIn } from "./words.js";

const MOST_CELLS_NAMED = 6;

/**
 * From a player's marks, with `?` for an open cell: any mistake, or else the easiest step that settles a cell.
 * Throws if the budget ends.
 */
export function hint(input: PuzzleInput, marks?: Marks, options?: SearchOptions): Hint {
  const budget = new Budget(options);
  const puzzle = toPuzzle(input);
  const grid = withGivens(puzzle, toMarks(puzzle, marks));
  if (wins(puzzle, grid))
    return { kind: "solved", cells: [], text: "The picture fits every clue. The puzzle is solved." };
  const solution = solutionWith(puzzle, marksIn(grid), budget);
  if (!solution) return mistakeHint(puzzle, grid, budget);

  const notebook = new Notebook({ ...puzzle, givens: grid }, budget);
  const tutor = new Tutor(notebook, solution);
  const unsettling: Step[] = [];
  for (let step = tutor.next(); step; step = tutor.next()) {
    checked(step, [solution]);
    if (step.cells.length > 0) return stepHint(step, groundsOf(step, unsettling), notebook);
    unsettling.push(step);
  }
  const cells = grid.flatMap((text, row) =>
    Array.from(text, (value, column) => ({ row, column, value })).filter(({ value }) => value === OPEN),
  );
  const text = `The clues do not decide the ${counted(cells.length, "cell")} that are left: more than one solution fits your marks. Choose any, at ${cellNames(cells)}.`;
  return { kind: "ambiguous", cells, text };
}

function mistakeHint(puzzle: Puzzle, grid: Grid, budget: Budget): Hint {
  const engine = new Engine(puzzle, budget);
  const found = engine.firstTwo();
  if (found.length === 0) {
    return {
      kind: "mistake",
      cells: [],
      text: `The clues have no solution. ${engine.reason.message}`,
      reason: engine.reason,
    };
  }
  const { marks, isEachWrong } = mistakesIn(puzzle, marksIn(grid), found, budget);
  const text = isEachWrong
    ? `${counted(marks.length, "mark is", "marks are")} wrong: ${cellNames(marks)}.`
    : `Each mark could be right alone, but no solution has them all. The others fit together without ${cellNames(marks)}.`;
  return { kind: "mistake", cells: marks, text };
}

function stepHint(step: Step, grounds: Step[], { nameOf }: Notebook): Hint {
  const { line, technique, cells, trials } = step;
  const text = [...grounds, step].map((part) => part.text).join(" ");
  const place = trials ? cellName(trials[0].assumption) : lineName(line).toLowerCase();
  const isInLine = !trials && technique !== "search";
  const degrees: Degrees = {
    line: `Look at ${place}.`,
    technique: technique === "search" ? "No technique helps here." : `Use ${TECHNIQUE_NAMES[technique]}.`,
    reason: text,
    cells: isInLine
      ? `In ${place}, ${outcomeIn(line, { cells }, nameOf)}.`
      : `${capitalized(cellName(cells[0]))} is ${nameOf(cells[0].value)}.`,
  };
  return { ...step, text, degrees, ...(grounds.length > 0 && { grounds }) };
}

/** Of the steps that only ruled colours out, those that touch a line on which a later one rests. */
function groundsOf(step: Step, earlier: readonly Step[]): Step[] {
  const linesOf = ({ line, trials = [] }: Step): Line[] => [
    line,
    ...trials.flatMap(({ chain, contradiction }) => [
      ...chain.map((link) => link.line),
      ...(contradiction ? [contradiction] : []),
    ]),
  ];
  const lines = linesOf(step);
  const grounds: Step[] = [];
  for (const candidate of earlier.toReversed()) {
    if (!candidate.ruledOut?.some((mark) => lines.some(({ kind, index }) => mark[kind] === index))) continue;
    grounds.unshift(candidate);
    lines.push(...linesOf(candidate));
  }
  return grounds;
}

function cellNames(cells: readonly Mark[]): string {
  return listed(cells, (cell) => `(${cellName(cell)})`, MOST_CELLS_NAMED);
}
