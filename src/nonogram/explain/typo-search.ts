// Finds the mistyped clue of a puzzle that has no solution.
//
// A line is cleared if line logic breaks down even without its clue. For each other line, the totals say how much its
// clue is out by, which leaves few slips to undo, and each is tried.
import type { Budget } from "../../core/budget.js";
import { cluesOf } from "../clues.js";
import { type Clue, clueText, type Line, lineName, OPEN, type Puzzle } from "../puzzle.js";
import type { Suspect } from "../results.js";
import { gridOf, lineNumbered, logicFor, settledColors } from "../solve/grids.js";
import { NO_LINE } from "../solve/line-logic.js";
import { packedLength } from "../solve/obstacles.js";
import { type Evidence, evidenceFor } from "./evidence.js";
import { shortfallOf } from "./shortfall.js";
import { type Correction, correctionsOf, rewriting } from "./slips.js";

const MOST_CELLS_TRIED = 4;

interface Change extends Correction {
  /** Rows first. */
  readonly number: number;
}

/** Changes that give a solution. */
interface Finding extends Evidence {
  readonly changes: readonly Change[];
}

export class TypoSearch {
  private readonly puzzle: Puzzle;
  private readonly budget: Budget;
  private readonly clues: readonly Clue[];
  /** The lines whose clues are too long for them, and so are wrong for certain. */
  private readonly overfull: readonly number[];
  private readonly findings: Finding[] = [];
  private undecided: Change[] = [];

  constructor(puzzle: Puzzle, budget: Budget) {
    this.puzzle = puzzle;
    this.budget = budget;
    this.clues = [...puzzle.rows, ...puzzle.columns];
    this.overfull = [...this.clues.keys()].filter((number) => !this.fits(number, this.clues[number]));
  }

  /** How many different corrections have been found. */
  get count(): number {
    return new Set(
      this.findings.map(({ changes }) => changes.map(({ number, clue }) => `${number} ${clueText(clue)}`).join()),
    ).size;
  }

  get isFinished(): boolean {
    return this.undecided.length === 0;
  }

  /** Lists the corrections of one line that are worth trying. */
  start(): void {
    const { rows, columns } = this.puzzle;
    const [ofRows, ofColumns] = [shortfallOf(rows, columns), shortfallOf(columns, rows)];
    for (const [number, clue] of this.clues.entries()) {
      if (!this.survivesWithout([number])) continue;
      for (const correction of correctionsOf(clue, number < rows.length ? ofRows : ofColumns)) {
        if (this.fits(number, correction.clue)) this.undecided.push({ ...correction, number });
      }
    }
    this.undecided.sort((one, other) => one.penalty - other.penalty);
  }

  /** Gives each undecided correction this much work. */
  tryEach(work: number): void {
    this.undecided = this.undecided.filter((change) => !this.decide([change], work));
  }

  tryPairs(): void {
    for (let first = 0; first < this.clues.length; first++) {
      for (let second = first + 1; second < this.clues.length; second++) this.survivesWithout([first, second]);
    }
  }

  /** Each line once, with its likeliest correction, likeliest first. */
  suspects(isCertain: boolean): { suspect: Suspect; penalty: number }[] {
    const ranked = [...this.findings].sort((one, other) => one.penalty - other.penalty);
    const byLine = new Map<number, { suspect: Suspect; penalty: number }>();
    for (const { changes, solution, penalty } of ranked) {
      for (const change of changes) {
        if (byLine.has(change.number)) continue;
        const other = changes.find((candidate) => candidate !== change);
        const also = other && { also: { line: this.lineOf(other), clue: other.clue } };
        const text = [change, ...(other ? [other] : [])].map((part) => this.describe(part, isCertain)).join(" ");
        const suspect = { line: this.lineOf(change), clue: change.clue, slip: change.slip, ...also, text, solution };
        byLine.set(change.number, { suspect, penalty });
      }
    }
    return [...byLine.values()];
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
    const evidence = evidenceFor(this.withClues(changes), this.budget, work);
    if (typeof evidence === "string") return evidence === "none";
    // The longer a clue, the less likely that a slip hits one given number of it.
    const ofChanges = changes.reduce((sum, { penalty, clue }) => sum + penalty + Math.log2(clue.length + 1), 0);
    this.findings.push({ changes, solution: evidence.solution, penalty: ofChanges + evidence.penalty });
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

  private describe(change: Change, isCertain: boolean): string {
    return `${lineName(this.lineOf(change))} ${isCertain ? "should" : "may"} be ${clueText(change.clue)}, not ${clueText(this.clues[change.number])}: ${change.cause}.`;
  }
}
