// What a game needs to know after each move.
import { Budget } from "../core/budget.js";
import { PuzzleError, quote } from "../core/errors.js";
import {
  BACKGROUND,
  BLACK,
  type Clue,
  clueSymbols,
  type Grid,
  type Marks,
  OPEN,
  type Puzzle,
  type PuzzleInput,
} from "./puzzle.js";
import { logicFor } from "./solve/grids.js";
import { packedLength } from "./solve/obstacles.js";
import { toGrid, toPuzzle } from "./validate.js";
import { failuresOf } from "./verify.js";

/** For each clue, whether each of its numbers can be ticked off. */
export interface FinishedBlocks {
  readonly rows: readonly (readonly boolean[])[];
  readonly columns: readonly (readonly boolean[])[];
}

/** Whether the filled marks fit every clue. Blanks need not be crossed, and any solution wins, not just the `goal`. */
export function isWin(input: PuzzleInput, marks: Marks): boolean {
  const puzzle = toPuzzle(input);
  return wins(puzzle, withGivens(puzzle, toMarks(puzzle, marks)));
}

/**
 * The numbers that are certainly finished: going by its own line alone, the block can be nowhere else, and all its
 * cells are filled. Nothing is finished in a line whose marks contradict its clue.
 */
export function finishedBlocks(input: PuzzleInput, marks: Marks): FinishedBlocks {
  const puzzle = toPuzzle(input);
  const fitting = (clues: readonly Clue[], length: number): Clue[] =>
    clues.map((clue) => (packedLength(clue) <= length ? clue : []));
  const [rows, columns] = [fitting(puzzle.rows, puzzle.columns.length), fitting(puzzle.columns, puzzle.rows.length)];
  const { solver, lines, candidates } = logicFor(
    { rows, columns, givens: withGivens(puzzle, toMarks(puzzle, marks)) },
    new Budget(),
  );
  const finished = [...puzzle.rows, ...puzzle.columns].map((clue, line) => {
    const isSound = lines.firstBlock[line + 1] > lines.firstBlock[line] && solver.solve(line);
    return clue.map((_, index) => {
      const block = lines.firstBlock[line] + index;
      if (!isSound || solver.earliest[block] !== solver.latest[block]) return false;
      const start = lines.firstPlace[line] + lines.packedStart[block] + solver.earliest[block];
      return lines.cellAt
        .subarray(start, start + lines.length[block])
        .every((cell) => candidates[cell] === 1 << lines.color[block]);
    });
  });
  return { rows: finished.slice(0, rows.length), columns: finished.slice(rows.length) };
}

export function wins(puzzle: Puzzle, grid: Grid): boolean {
  return (
    failuresOf(
      puzzle,
      grid.map((text) => text.replaceAll(OPEN, BACKGROUND)),
    ).length === 0
  );
}

/** Checks that marks have the puzzle's size and only its symbols. Without any, every cell is open. */
export function toMarks(puzzle: Puzzle, marks: unknown): Grid {
  const size = { width: puzzle.columns.length, height: puzzle.rows.length };
  if (marks === undefined || marks === null) return puzzle.rows.map(() => OPEN.repeat(size.width));
  const grid = toGrid(marks, { name: "the marks", size, allowOpen: true, allowLists: true, code: "invalid-answer" });
  const known = markSymbols(puzzle);
  grid.forEach((text, row) => {
    const column = [...text].findIndex((symbol) => !known.has(symbol));
    if (column < 0) return;
    const message = `Row ${row + 1}, column ${column + 1} of the marks is ${quote(text[column])}, which is no colour of this puzzle.`;
    throw new PuzzleError("invalid-answer", message, { path: [row, column] });
  });
  return grid;
}

/** What a cell of the marks can hold. */
export function markSymbols(puzzle: Puzzle): Set<string> {
  const given = puzzle.givens?.join("") ?? "";
  return new Set([OPEN, BACKGROUND, BLACK, ...clueSymbols(puzzle), ...Object.keys(puzzle.colors ?? {}), ...given]);
}

/** The givens show through where the player has marked nothing. */
export function withGivens({ givens }: Puzzle, marks: Grid): Grid {
  return givens ? marks.map((text, row) => text.replace(/\?/g, (_, column) => givens[row][column])) : marks;
}
