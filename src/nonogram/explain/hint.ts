import { Budget, type SearchOptions } from "../../core/budget.js";
import type { HintWords, LanguageOptions } from "../../languages/catalogue.js";
import { catalogueOf } from "../../languages/catalogue-of.js";
import { sentencesOf } from "../../languages/in-words.js";
import type { Coded, SomeCells, Steps, Whys } from "../../languages/why.js";
import { toMarks, wins, withGivens } from "../play.js";
import { BACKGROUND, type Grid, type Line, type Marks, OPEN, type Puzzle, type PuzzleInput } from "../puzzle.js";
import { Engine } from "../solve/engine.js";
import { toPuzzle } from "../validate.js";
import { checked } from "./explain.js";
import { cellFact, factsIn } from "./facts.js";
import { marksIn, mistakesIn, solutionWith } from "./mistakes.js";
import { Notebook } from "./notebook.js";
import { obstacleOf, reworded } from "./obstacle.js";
import type { Degrees, Hint, Mark, Step } from "./step.js";
import { Tutor } from "./tutor.js";

const MOST_CELLS_NAMED = 6;
/** About half a second. */
const WORK_ON_AMBIGUITY = 15_000_000;

/**
 * From a player's marks, with `?` for an open cell: any mistake, or else the easiest step that settles a cell.
 * Throws if the budget ends.
 */
export function hint(input: PuzzleInput, marks?: Marks, options?: SearchOptions & LanguageOptions): Hint {
  const budget = new Budget(options);
  const words = catalogueOf(options?.language).hints;
  const puzzle = toPuzzle(input);
  const grid = withGivens(puzzle, toMarks(puzzle, marks));
  if (wins(puzzle, grid)) return { kind: "solved", cells: [], ...said({ code: "solved", args: {} }, words) };
  const solution = solutionWith(puzzle, marksIn(grid), budget);
  if (!solution) return mistakeHint(puzzle, grid, budget, words);

  const notebook = new Notebook({ ...puzzle, givens: grid }, budget);
  const tutor = new Tutor(notebook, words, solution, { patience: WORK_ON_AMBIGUITY });
  const unsettling: Step[] = [];
  for (let step = tutor.next(); step; step = tutor.next()) {
    checked(step, [solution]);
    if (step.cells.length > 0) return stepHint(step, groundsOf(step, unsettling), notebook, words);
    unsettling.push(step);
  }
  const open = grid.flatMap((text, row) =>
    Array.from(text, (value, column) => ({ row, column, value })).filter(({ value }) => value === OPEN),
  );
  const cells = open.filter(({ row, column }) => tutor.varies?.[row][column] !== BACKGROUND);
  const code = cells.length === open.length ? "ambiguous" : "partly-ambiguous";
  return { kind: "ambiguous", cells, ...said({ code, args: someOf(cells) }, words) };
}

function mistakeHint(puzzle: Puzzle, grid: Grid, budget: Budget, words: HintWords): Hint {
  const engine = new Engine(puzzle, budget);
  const found = engine.firstTwo();
  if (found.length === 0) {
    const obstacle = obstacleOf(puzzle, engine.reason);
    const reason = reworded(engine.reason, obstacle, words);
    return { kind: "mistake", cells: [], ...said({ code: "no-solution", args: { obstacle } }, words), reason };
  }
  const { marks, isEachWrong } = mistakesIn(puzzle, marksIn(grid), found, budget);
  const code = isEachWrong ? "wrong-marks" : "clashing-marks";
  return { kind: "mistake", cells: marks, ...said({ code, args: someOf(marks) }, words) };
}

function stepHint(step: Step, grounds: Step[], { valueFor }: Notebook, words: HintWords): Hint {
  const { line, technique, cells, trials } = step;
  const isInLine = !trials && technique !== "search";
  const why: Coded<Whys> = {
    code: "hint",
    args: {
      technique,
      lookAt: trials ? { row: trials[0].assumption.row, column: trials[0].assumption.column } : line,
      steps: [...grounds, step].map((part) => part.why as Coded<Steps>),
      settles: isInLine ? { line, facts: factsIn(line, { cells }, valueFor) } : cellFact(cells[0], valueFor),
    },
  };
  const degrees = degreesOf(why, words);
  return { ...step, text: degrees.reason, why, degrees, ...(grounds.length > 0 && { grounds }) };
}

export function degreesOf(why: Coded<Whys>, words: HintWords): Degrees {
  const say = (degree: keyof Degrees): string => sentencesOf(why, words, degree);
  return { line: say("line"), technique: say("technique"), reason: say("reason"), cells: say("cells") };
}

function said(why: Coded<Whys>, words: HintWords): Pick<Hint, "text" | "why"> {
  return { text: sentencesOf(why, words), why };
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

function someOf(marks: readonly Mark[]): SomeCells {
  return { cells: marks.slice(0, MOST_CELLS_NAMED).map(({ row, column }) => ({ row, column })), count: marks.length };
}
