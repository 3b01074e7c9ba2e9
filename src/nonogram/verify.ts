// The verifier, written from the rules alone. It shares no code with the solver, whose every answer it checks.
import { PuzzleError } from "../core/errors.js";
import { isRecord } from "../core/values.js";
import { clueOfCells } from "./clues.js";
import {
  BACKGROUND,
  BLACK,
  blockLength,
  blockSymbol,
  type Clue,
  clueText,
  type Grid,
  type Line,
  lineName,
  type Marks,
  OPEN,
  type Puzzle,
  type PuzzleInput,
} from "./puzzle.js";
import type { Failure, VerifyResult } from "./results.js";
import { toGrid, toPuzzle } from "./validate.js";

/** A grid of symbols, the booleans that `nonogram` returns, or a result of `solve` or `check`. */
export type Answer = Marks | readonly (readonly boolean[])[] | { readonly solutions: readonly Grid[] };

/** Checks an answer against the clues and givens. Any picture that fits them is valid, whatever the `goal`. */
export function verify(input: PuzzleInput, answer: Answer): VerifyResult {
  const puzzle = toPuzzle(input);
  const failures = failuresOf(puzzle, toAnswerGrid(puzzle, answer));
  return failures.length === 0 ? { valid: true, failures } : { valid: false, failures, reason: failures[0] };
}

/** Checks that an answer has the puzzle's size and holds only grid symbols. */
export function toAnswerGrid(puzzle: Puzzle, answer: unknown): Grid {
  if (isRecord(answer) && Array.isArray(answer.solutions)) {
    if (answer.solutions.length === 0)
      throw new PuzzleError("invalid-answer", 'The answer holds no grid under "solutions".');
    return toAnswerGrid(puzzle, answer.solutions[0]);
  }
  const toText = (row: unknown): unknown =>
    Array.isArray(row) && row.every((cell) => typeof cell === "boolean")
      ? row.map((filled) => (filled ? BLACK : BACKGROUND)).join("")
      : row;
  return toGrid(Array.isArray(answer) ? answer.map(toText) : answer, {
    name: "the answer",
    size: { width: puzzle.columns.length, height: puzzle.rows.length },
    allowOpen: true,
    allowLists: true,
    code: "invalid-answer",
  });
}

/** The picture that the setter meant, unless it breaks the clues. */
export function fittingGoal(puzzle: Puzzle): Grid | undefined {
  return puzzle.goal && failuresOf(puzzle, puzzle.goal).length === 0 ? puzzle.goal : undefined;
}

/** Assumes a canonical puzzle, and a grid of its size. */
export function failuresOf(puzzle: Puzzle, grid: Grid): Failure[] {
  const { rows, columns } = puzzle;
  const cells = grid.join("").replaceAll(OPEN, BACKGROUND);
  const failures: Failure[] = [];
  for (let index = 0; index < rows.length; index++) {
    const line: Line = { kind: "row", index };
    const failure = wrongCell(puzzle, grid, line) ?? wrongBlocks(line, rows[index], cells, columns.length);
    if (failure) failures.push(failure);
  }
  for (let index = 0; index < columns.length; index++) {
    const failure = wrongBlocks({ kind: "column", index }, columns[index], cells, columns.length);
    if (failure) failures.push(failure);
  }
  return failures;
}

function wrongBlocks(line: Line, clue: Clue, cells: string, width: number): Failure | undefined {
  const isRow = line.kind === "row";
  const first = isRow ? line.index * width : line.index;
  const step = isRow ? 1 : width;
  const length = isRow ? width : cells.length / width;
  if (fits(clue, cells, first, step, length)) return undefined;
  const found = clueOfCells(cells, first, step, length);
  const message = `${lineName(line)} reads ${clueText(found)}, but its clue is ${clueText(clue)}.`;
  return { kind: "wrong-blocks", message, line, clue, found };
}

/** Whether the runs of colour among `length` cells, taken `step` apart, are the clue's blocks. */
function fits(clue: Clue, cells: string, first: number, step: number, length: number): boolean {
  const end = first + length * step;
  let runs = 0;
  for (let at = first; at < end; ) {
    const start = at;
    const code = cells.charCodeAt(start);
    while (at < end && cells.charCodeAt(at) === code) at += step;
    if (cells[start] === BACKGROUND) continue;
    const block = clue[runs++];
    if (!block || blockLength(block) * step !== at - start || blockSymbol(block) !== cells[start]) return false;
  }
  return runs === clue.length;
}

function wrongCell({ givens }: Puzzle, grid: Grid, line: Line): Failure | undefined {
  const row = line.index;
  const open = grid[row].indexOf(OPEN);
  if (open >= 0) {
    return {
      kind: "open-cell",
      message: `${lineName(line)}, column ${open + 1} is still open.`,
      line,
      row,
      column: open,
    };
  }
  if (!givens) return undefined;
  const column = [...givens[row]].findIndex((given, at) => given !== OPEN && given !== grid[row][at]);
  if (column < 0) return undefined;
  const message = `${lineName(line)}, column ${column + 1} is given as "${givens[row][column]}", but is "${grid[row][column]}".`;
  return { kind: "given-changed", message, line, row, column };
}
