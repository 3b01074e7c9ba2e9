// Finds the mistyped clue of a puzzle that has no solution.
//
// A line is cleared if line logic breaks down even without its clue. For each other line, the totals say how much its
// clue is out by, which leaves few slips to undo, and each is tried. Corrections that make a proper puzzle rank first.
import { Budget, budgetReason, type SearchOptions } from "../../core/budget.js";
import { cluesOf } from "../clues.js";
import { type Clue, clueText, type Grid, type Line, lineName, OPEN, type Puzzle, type PuzzleInput } from "../puzzle.js";
import type { DiagnoseResult, Suspect } from "../results.js";
import { Engine } from "../solve/engine.js";
import { gridOf, lineNumbered, logicFor, settledColors } from "../solve/grids.js";
import { NO_LINE } from "../solve/line-logic.js";
import { packedLength, totals } from "../solve/obstacles.js";
import { toPuzzle } from "../validate.js";
import { pictureBits } from "./picture-bits.js";
import { type Correction, correctionsOf, rewriting, type Shortfall } from "./slips.js";

const MOST_SUSPECTS = 10;
const MOST_CELLS_TRIED = 4;
/** A correction first gets this much work for each cell, and this many times more in each round that finds nothing. */
const FIRST_WORK_PER_CELL = 80;
const WORK_GROWTH = 8;
/** Pairs of lines are many, so they are tried for this much work at most. */
const WORK_FOR_PAIRS = 200_000_000;

// Published puzzles are unique and nearly always line solvable, so a correction that gives less is penalized.
const PENALTY_FOR_SEARCH = 4;
const PENALTY_FOR_AMBIGUITY = 7;
/** A rough picture is unlikely as well, but the measure of it is crude. */
const TRUST_IN_SMOOTHNESS = 0.5;

interface Change extends Correction {
  /** Rows first. */
  readonly number: number;
}

/** Changes that give a solution. The one with the lowest penalty is the likeliest. */
interface Finding {
  readonly changes: readonly Change[];
  readonly solution: Grid;
  readonly penalty: number;
}

/** For clues with no solution: the lines likeliest to be mistyped, each with a correction that gives a solution. */
export function diagnose(input: PuzzleInput, options?: SearchOptions): DiagnoseResult {
  const budget = new Budget(options);
  const puzzle = toPuzzle(input);
  const search = new TypoSearch(puzzle, budget);
  let verdict: DiagnoseResult["verdict"] = "unknown";
  try {
    const engine = new Engine(puzzle, budget);
    const solution = engine.first();
    if (solution) return { verdict: "solved", suspects: [], ...budget.effort };
    verdict = "none";
    search.run();
    return { verdict, suspects: search.suspects(), reason: engine.reason, ...budget.effort };
  } catch (error) {
    return { verdict, suspects: search.suspects(), reason: budgetReason(error), ...budget.effort };
  }
}

class TypoSearch {
  private readonly puzzle: Puzzle;
  private readonly budget: Budget;
  private readonly clues: readonly Clue[];
  /** The lines whose clues are too long for them, and so are wrong for certain. */
  private readonly overfull: readonly number[];
  private readonly findings: Finding[] = [];

  constructor(puzzle: Puzzle, budget: Budget) {
    this.puzzle = puzzle;
    this.budget = budget;
    this.clues = [...puzzle.rows, ...puzzle.columns];
    this.overfull = [...this.clues.keys()].filter((number) => !this.fits(number, this.clues[number]));
  }

  run(): void {
    const [ofRows, ofColumns] = [
      shortfall(this.puzzle.rows, this.puzzle.columns),
      shortfall(this.puzzle.columns, this.puzzle.rows),
    ];
    let changes: Change[] = [];
    for (const [number, clue] of this.clues.entries()) {
      if (!this.survivesWithout([number])) continue;
      for (const correction of correctionsOf(clue, number < this.puzzle.rows.length ? ofRows : ofColumns)) {
        if (this.fits(number, correction.clue)) changes.push({ ...correction, number });
      }
    }
    changes.sort((one, other) => one.penalty - other.penalty);
    let work = FIRST_WORK_PER_CELL * this.puzzle.rows.length * this.puzzle.columns.length;
    do {
      changes = changes.filter((change) => !this.decide([change], work));
      work *= WORK_GROWTH;
    } while (changes.length > 0 && this.findings.length === 0);
    if (this.findings.length === 0) this.budget.attempt(WORK_FOR_PAIRS, () => this.tryPairs());
  }

  /** Each line once, with its likeliest correction. */
  suspects(): Suspect[] {
    const ranked = this.findings.toSorted((one, other) => one.penalty - other.penalty);
    const byLine = new Map<number, Suspect>();
    for (const { changes, solution } of ranked) {
      for (const change of changes) {
        if (byLine.has(change.number)) continue;
        const other = changes.find((candidate) => candidate !== change);
        const also = other && { also: { line: this.lineOf(other), clue: other.clue } };
        const text = [change, ...(other ? [other] : [])].map((part) => this.describe(part)).join(" ");
        byLine.set(change.number, {
          line: this.lineOf(change),
          clue: change.clue,
          slip: change.slip,
          ...also,
          text,
          solution,
        });
      }
    }
    return [...byLine.values()].slice(0, MOST_SUSPECTS);
  }

  private tryPairs(): void {
    for (let first = 0; first < this.clues.length; first++) {
      for (let second = first + 1; second < this.clues.length; second++) this.survivesWithout([first, second]);
    }
  }

  /**
   * Whether line logic survives without some clues. If it finishes the picture, or leaves so few cells that each way
   * can be tried, the clues are read off that.
   */
  private survivesWithout(numbers: readonly number[], givens = this.puzzle.givens): boolean {
    if (this.overfull.some((number) => !numbers.includes(number))) return false;
    const reduced = { ...this.withClues(numbers.map((number) => ({ number, clue: [] }))), givens };
    const logic = this.budget.attempt(Infinity, () => {
      const started = logicFor(reduced, this.budget);
      for (const number of numbers) started.ignore(number);
      return started.run() === NO_LINE ? started : undefined;
    });
    if (!logic || logic.openCells > MOST_CELLS_TRIED) return logic !== undefined;
    const grid = gridOf(logic.lines, settledColors(logic));
    const row = grid.findIndex((text) => text.includes(OPEN));
    if (row >= 0) {
      for (const symbol of logic.lines.symbols)
        this.survivesWithout(numbers, grid.with(row, grid[row].replace(OPEN, symbol)));
    } else {
      const { rows, columns } = cluesOf(grid);
      const read = [...rows, ...columns];
      this.decide(
        numbers.map((number) => ({ ...rewriting(this.clues[number], read[number]), number })),
        Infinity,
      );
    }
    return true;
  }

  /** Notes a finding if the changes give a solution. Returns false if that could not be told within `work`. */
  private decide(changes: readonly Change[], work: number): boolean {
    const engine = new Engine(this.withClues(changes), this.budget);
    const found: Grid[] = [];
    const isFinished = this.budget.attempt(work, () => engine.firstTwo(found)) !== undefined;
    if (found.length === 0) return isFinished;
    // The longer a clue, the less likely that a slip hits one given number of it.
    const ofChanges = changes.reduce((sum, { penalty, clue }) => sum + penalty + Math.log2(clue.length + 1), 0);
    const ofPuzzle = found.length === 2 ? PENALTY_FOR_AMBIGUITY : engine.hasSearched ? PENALTY_FOR_SEARCH : 0;
    const ofPicture = TRUST_IN_SMOOTHNESS * pictureBits(found[0]);
    this.findings.push({
      changes,
      solution: found[0],
      penalty: ofChanges + ofPuzzle + ofPicture,
    });
    return true;
  }

  private withClues(changes: readonly Pick<Change, "number" | "clue">[]): Puzzle {
    const clues = [...this.clues];
    for (const { number, clue } of changes) clues[number] = clue;
    const height = this.puzzle.rows.length;
    return { ...this.puzzle, rows: clues.slice(0, height), columns: clues.slice(height) };
  }

  private fits(number: number, clue: Clue): boolean {
    const { rows, columns } = this.puzzle;
    return packedLength(clue) <= (number < rows.length ? columns : rows).length;
  }

  private lineOf({ number }: Change): Line {
    return lineNumbered(this.puzzle, number);
  }

  private describe(change: Change): string {
    return `${lineName(this.lineOf(change))} should be ${clueText(change.clue)}, not ${clueText(this.clues[change.number])}: ${change.cause}.`;
  }
}

function shortfall(own: readonly Clue[], crossing: readonly Clue[]): Shortfall {
  const missing = totals(crossing);
  for (const [symbol, cells] of totals(own)) missing.set(symbol, (missing.get(symbol) ?? 0) - cells);
  return new Map([...missing].filter(([, cells]) => cells !== 0));
}
