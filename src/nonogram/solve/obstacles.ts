// The reasons for having no solution that a person can check by eye.
import { counted, withCommas } from "../../core/words.js";
import {
  BLACK,
  blockLength,
  blockSymbol,
  type Clue,
  clueText,
  type Grid,
  type Line,
  lineName,
  OPEN,
  type Puzzle,
} from "../puzzle.js";
import type { NoSolutionReason } from "../results.js";

export const SEARCH_EXHAUSTED: NoSolutionReason = {
  kind: "search-exhausted",
  message: "No single line is at fault, but every way of going on from what line logic gives ends in a contradiction.",
};

/** What arithmetic on the clues alone shows to be impossible. */
export function arithmeticObstacle(puzzle: Puzzle): NoSolutionReason | undefined {
  const { rows, columns } = puzzle;
  return tooLong(rows, "row", columns.length) ?? tooLong(columns, "column", rows.length) ?? unequalTotals(puzzle);
}

/** The fewest cells that hold a clue. */
export function packedLength(clue: Clue): number {
  let cells = 0;
  for (let at = 0; at < clue.length; at++) {
    cells += blockLength(clue[at]) + (at > 0 && blockSymbol(clue[at]) === blockSymbol(clue[at - 1]) ? 1 : 0);
  }
  return cells;
}

/** `grid` is as logic has left it. Where that has overruled a given, the given is shown. */
export function lineContradiction({ rows, columns, givens }: Puzzle, line: Line, grid: Grid): NoSolutionReason {
  const shown = (row: number, column: number): string =>
    givens && givens[row][column] !== OPEN ? givens[row][column] : grid[row][column];
  const isRow = line.kind === "row";
  const clue = (isRow ? rows : columns)[line.index];
  const cells = (isRow ? columns : rows)
    .map((_, at) => (isRow ? shown(line.index, at) : shown(at, line.index)))
    .join("");
  const message = `${lineName(line)} is where line logic breaks down: its clue ${clueText(clue)} does not fit ${cells}`;
  return { kind: "line-contradiction", message, line, cells };
}

function tooLong(clues: readonly Clue[], kind: Line["kind"], available: number): NoSolutionReason | undefined {
  const index = clues.findIndex((clue) => packedLength(clue) > available);
  if (index < 0) return undefined;
  const line = { kind, index };
  const needed = packedLength(clues[index]);
  const message = `${lineName(line)} has ${counted(available, "cell")}, but its clue ${clueText(clues[index])} needs ${withCommas(needed)}.`;
  return { kind: "clue-too-long", message, line, needed, available };
}

function unequalTotals(puzzle: Puzzle): NoSolutionReason | undefined {
  const [byRows, byColumns] = [totals(puzzle.rows), totals(puzzle.columns)];
  const symbols = new Set([...byRows.keys(), ...byColumns.keys()]);
  for (const symbol of symbols) {
    const [rows, columns] = [byRows.get(symbol) ?? 0, byColumns.get(symbol) ?? 0];
    if (rows === columns) continue;
    const color = symbol === BLACK ? (symbols.size > 1 ? " in black" : "") : ` in colour "${symbol}"`;
    const message = `The row clues fill ${counted(rows, "cell")}${color}, but the column clues fill ${withCommas(columns)}.`;
    return { kind: "totals-differ", message, symbol, rows, columns };
  }
  return undefined;
}

/** By symbol: the cells that the clues fill. */
export function totals(clues: readonly Clue[]): Map<string, number> {
  const bySymbol = new Map<string, number>();
  let black = 0;
  for (const clue of clues) {
    for (const block of clue) {
      if (typeof block === "number") black += block;
      else bySymbol.set(block[1], (bySymbol.get(block[1]) ?? 0) + block[0]);
    }
  }
  return black > 0 ? bySymbol.set(BLACK, black) : bySymbol;
}
