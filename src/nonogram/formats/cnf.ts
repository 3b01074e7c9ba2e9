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

const MOST_CLAUSES = 12_000_000;
/** About how many clauses each possible start of a block takes. */
const CLAUSES_PER_START = 4;
/** Negation swaps these, as it does variables. */
const [ALWAYS, NEVER] = [Infinity, -Infinity];

/** With `excluded`, a solution, the formula is satisfiable only if there is another. */
export function writeCnf(puzzle: Puzzle, excluded?: Grid): string {
  const { rows, columns, givens } = puzzle;
  const [height, width] = [rows.length, columns.length];
  const symbols = clueSymbols(puzzle);
  checkSize(puzzle, symbols.length);
  const formula = new Formula(width * height * symbols.length);
  const cell = (row: number, column: number, symbol: string): number =>
    symbols.includes(symbol) ? 1 + (symbols.indexOf(symbol) * height + row) * width + column : NEVER;

  rows.forEach((clue, row) => {
    addLine(formula, clue, width, symbols, (column, symbol) => cell(row, column, symbol));
  });
  columns.forEach((clue, column) => {
    addLine(formula, clue, height, symbols, (row, symbol) => cell(row, column, symbol));
  });
  givens?.forEach((text, row) => {
    [...text].forEach((given, column) => {
      if (given === BACKGROUND) for (const symbol of symbols) formula.add([-cell(row, column, symbol)]);
      else if (given !== OPEN) formula.add([cell(row, column, given)]);
    });
  });
  // All solutions fill as many cells, so any other must give up one of these.
  const filled = excluded?.flatMap((text, row) =>
    [...text].flatMap((symbol, column) => (symbol === BACKGROUND ? [] : [-cell(row, column, symbol)])),
  );
  if (filled) formula.add(filled);

  return formula.toText([
    `A nonogram of ${width} columns and ${height} rows${excluded ? ", with one solution excluded" : ""}.`,
    "Each colour has a variable for each cell, in reading order. A cell with none true is background.",
    ...symbols.map((symbol) => `${cell(0, 0, symbol)} to ${cell(height - 1, width - 1, symbol)}: ${symbol}`),
  ]);
}

/** Each block gets a variable for "starts at this position or later". */
function addLine(
  formula: Formula,
  clue: Clue,
  length: number,
  symbols: readonly string[],
  cell: (position: number, symbol: string) => number,
): void {
  const { leftmost, slack } = packed(clue, length);
  if (slack < 0) {
    formula.add([]);
    return;
  }
  const first = formula.newVariables(clue.length * slack);
  const startsFrom = (block: number, position: number): number => {
    const offset = position - leftmost[block];
    return offset <= 0 ? ALWAYS : offset > slack ? NEVER : first + block * slack + offset - 1;
  };
  const reaches = (block: number, position: number): number =>
    startsFrom(block, position - blockLength(clue[block]) + 1);

  clue.forEach((block, index) => {
    for (let start = leftmost[index] + 1; start <= leftmost[index] + slack; start++) {
      formula.add([-startsFrom(index, start), startsFrom(index, start - 1)]);
      if (index + 1 === clue.length) continue;
      formula.add([-startsFrom(index, start), startsFrom(index + 1, start + leftmost[index + 1] - leftmost[index])]);
    }
    for (let position = leftmost[index]; position < leftmost[index] + slack + blockLength(block); position++) {
      formula.add([startsFrom(index, position + 1), -reaches(index, position), cell(position, blockSymbol(block))]);
    }
  });
  // A cell has no colour that lies before the colour's first block, between two of its blocks, or after its last.
  for (const symbol of symbols) {
    const own = [...clue.keys()].filter((index) => blockSymbol(clue[index]) === symbol);
    for (let gap = 0; gap <= own.length; gap++) {
      const from = gap > 0 ? leftmost[own[gap - 1]] : 0;
      const to = gap < own.length ? leftmost[own[gap]] + slack : length;
      for (let position = from; position < to; position++) {
        const isReached = gap > 0 ? reaches(own[gap - 1], position) : NEVER;
        const isBeforeNext = gap < own.length ? startsFrom(own[gap], position + 1) : ALWAYS;
        formula.add([isReached, -isBeforeNext, -cell(position, symbol)]);
      }
    }
  }
}

/** Where each block starts when all are pushed to the line's start, and how many cells are then left. */
function packed(clue: Clue, length: number): { leftmost: number[]; slack: number } {
  let end = 0;
  const leftmost = clue.map((block, index) => {
    const start = end + (index > 0 && blockSymbol(clue[index - 1]) === blockSymbol(block) ? 1 : 0);
    end = start + blockLength(block);
    return start;
  });
  return { leftmost, slack: length - end };
}

function checkSize({ rows, columns }: Puzzle, colors: number): void {
  const starts = (clues: readonly Clue[], length: number): number =>
    clues.reduce((sum, clue) => sum + clue.length * Math.max(packed(clue, length).slack, 0), 0);
  const forCells = 2 * (colors + 1) * rows.length * columns.length;
  if (CLAUSES_PER_START * (starts(rows, columns.length) + starts(columns, rows.length)) + forCells > MOST_CLAUSES) {
    throw pastLimit("The formula would have", MOST_CLAUSES, "clauses");
  }
}

class Formula {
  private variables: number;
  private readonly clauses: string[] = [];

  constructor(variables: number) {
    this.variables = variables;
  }

  /** Returns the first. */
  newVariables(count: number): number {
    this.variables += count;
    return this.variables - count + 1;
  }

  add(literals: readonly number[]): void {
    if (!literals.includes(ALWAYS))
      this.clauses.push([...literals.filter((literal) => literal !== NEVER), 0].join(" "));
  }

  toText(comments: readonly string[]): string {
    const head = [...comments.map((comment) => `c ${comment}`), `p cnf ${this.variables} ${this.clauses.length}`];
    return `${head.concat(this.clauses).join("\n")}\n`;
  }
}
