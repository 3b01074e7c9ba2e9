// The rules of a puzzle as a formula for a SAT solver. Proofs start from this, so it stays plain enough to be read
// against the rules: a line has four kinds of clause, and whatever else the solver knows is derived from them.
import { pastLimit } from "../../core/values.js";
import {
  BACKGROUND,
  blockLength,
  blockSymbol,
  type Clue,
  clueSymbols,
  type Grid,
  OPEN,
  type Puzzle,
} from "../puzzle.js";
import { ALWAYS, type ClauseSink, DimacsWriter, NEVER, withoutConstants } from "./dimacs.js";

export const MOST_CLAUSES = 12_000_000;
/** About how many clauses each possible start of a block takes. */
const CLAUSES_PER_START = 4;

/** The variables of one line. Each block has one for "starts at this position or later". */
export class LineFormula {
  readonly clue: Clue;
  /** Where each block starts when all are pushed to the line's start. */
  private readonly leftmost: number[];
  /** How many cells are then left. */
  private readonly slack: number;
  private readonly length: number;
  private readonly firstVariable: number;

  constructor(clue: Clue, length: number, firstVariable: number) {
    let end = 0;
    this.leftmost = clue.map((block, index) => {
      const start = end + (index > 0 && blockSymbol(clue[index - 1]) === blockSymbol(block) ? 1 : 0);
      end = start + blockLength(block);
      return start;
    });
    this.clue = clue;
    this.slack = length - end;
    this.length = length;
    this.firstVariable = firstVariable;
  }

  get variableCount(): number {
    return this.clue.length * Math.max(this.slack, 0);
  }

  /** A block past the last lies beyond the line's end. */
  startsFrom(block: number, position: number): number {
    const offset = block < this.clue.length ? position - this.leftmost[block] : 0;
    return offset <= 0 ? ALWAYS : offset > this.slack ? NEVER : this.firstVariable + block * this.slack + offset - 1;
  }

  /** "Ends at this position or later". Block -1 lies before the line's start. */
  reaches(block: number, position: number): number {
    return block < 0 ? NEVER : this.startsFrom(block, position - blockLength(this.clue[block]) + 1);
  }

  addClauses(add: ClauseSink, symbols: readonly string[], cell: (position: number, symbol: string) => number): void {
    const { clue, leftmost, slack } = this;
    if (slack < 0) {
      add([]);
      return;
    }
    clue.forEach((block, index) => {
      for (let start = leftmost[index] + 1; start <= leftmost[index] + slack; start++) {
        const startsHereOrLater = this.startsFrom(index, start);
        // 1. What starts at a position or later, starts at the one before it or later.
        add([-startsHereOrLater, this.startsFrom(index, start - 1)]);
        // 2. A block pushes the next one along.
        add([-startsHereOrLater, this.startsFrom(index + 1, start + leftmost[index + 1] - leftmost[index])]);
      }
      // 3. A block that starts by a cell, and reaches it, gives the cell its colour.
      for (let position = leftmost[index]; position < leftmost[index] + slack + blockLength(block); position++) {
        add([this.startsFrom(index, position + 1), -this.reaches(index, position), cell(position, blockSymbol(block))]);
      }
    });
    // 4. A cell lacks a colour if it lies before the colour's first block, between two of its blocks, or after its last.
    for (const symbol of symbols) {
      let previous = -1;
      for (const next of [...clue.keys(), clue.length]) {
        if (next < clue.length && blockSymbol(clue[next]) !== symbol) continue;
        const end = next < clue.length ? leftmost[next] + slack : this.length;
        for (let position = previous < 0 ? 0 : leftmost[previous]; position < end; position++) {
          add([this.reaches(previous, position), -this.startsFrom(next, position + 1), -cell(position, symbol)]);
        }
        previous = next;
      }
    }
  }
}

/** Its models and the puzzle's solutions correspond one to one. */
export class Formula {
  readonly symbols: readonly string[];
  readonly rows: readonly LineFormula[];
  readonly columns: readonly LineFormula[];
  variableCount: number;
  private readonly givens: Grid;

  constructor(puzzle: Puzzle) {
    const [height, width] = [puzzle.rows.length, puzzle.columns.length];
    const lineOf = (clue: Clue, length: number): LineFormula => {
      const line = new LineFormula(clue, length, this.variableCount + 1);
      this.variableCount += line.variableCount;
      return line;
    };
    this.symbols = clueSymbols(puzzle);
    this.variableCount = width * height * this.symbols.length;
    this.rows = puzzle.rows.map((clue) => lineOf(clue, width));
    this.columns = puzzle.columns.map((clue) => lineOf(clue, height));
    this.givens = puzzle.givens ?? [];
  }

  get isTooLarge(): boolean {
    const cells = this.rows.length * this.columns.length;
    const starts = this.variableCount - cells * this.symbols.length;
    return CLAUSES_PER_START * starts + 2 * (this.symbols.length + 1) * cells > MOST_CLAUSES;
  }

  checkSize(): void {
    if (this.isTooLarge) throw pastLimit("The formula would have", MOST_CLAUSES, "clauses");
  }

  /** "This cell has this colour." */
  cell(row: number, column: number, symbol: string): number {
    const color = this.symbols.indexOf(symbol);
    return color < 0 ? NEVER : 1 + (color * this.rows.length + row) * this.columns.length + column;
  }

  /** With `excluded`, a solution, the formula is satisfiable only if there is another. */
  eachClause(sink: ClauseSink, excluded?: Grid): void {
    const { symbols } = this;
    const add = withoutConstants(sink);
    this.rows.forEach((line, row) => {
      line.addClauses(add, symbols, (column, symbol) => this.cell(row, column, symbol));
    });
    this.columns.forEach((line, column) => {
      line.addClauses(add, symbols, (row, symbol) => this.cell(row, column, symbol));
    });
    this.givens.forEach((text, row) => {
      [...text].forEach((given, column) => {
        if (given === BACKGROUND) for (const symbol of symbols) add([-this.cell(row, column, symbol)]);
        else if (given !== OPEN) add([this.cell(row, column, given)]);
      });
    });
    if (excluded) add(this.excluding(excluded));
  }

  /** All solutions fill as many cells, so any other must give up one of this one's. */
  excluding(solution: Grid): number[] {
    return solution.flatMap((text, row) =>
      [...text].flatMap((symbol, column) => (symbol === BACKGROUND ? [] : [-this.cell(row, column, symbol)])),
    );
  }

  /** As DIMACS text, a piece at a time. */
  write(onText: (text: string) => void, excluded?: Grid): void {
    const [height, width] = [this.rows.length, this.columns.length];
    let count = 0;
    this.eachClause(() => count++, excluded);
    const comments = [
      `A nonogram of ${width} columns and ${height} rows${excluded ? ", with one solution excluded" : ""}.`,
      "Each colour has a variable for each cell, in reading order. A cell with none true is background.",
      ...this.symbols.map(
        (symbol) => `${this.cell(0, 0, symbol)} to ${this.cell(height - 1, width - 1, symbol)}: ${symbol}`,
      ),
    ];
    onText(`${comments.map((comment) => `c ${comment}\n`).join("")}p cnf ${this.variableCount} ${count}\n`);
    const writer = new DimacsWriter(onText);
    this.eachClause((clause) => writer.add(clause), excluded);
    writer.flush();
  }
}

export function writeCnf(puzzle: Puzzle, excluded?: Grid): string {
  const formula = new Formula(puzzle);
  const pieces: string[] = [];
  formula.checkSize();
  formula.write((text) => pieces.push(text), excluded);
  return pieces.join("");
}
