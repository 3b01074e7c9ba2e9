// Puzzles and solutions as text: row clues to the right of the grid, column clues below it.
import { BACKGROUND, BLACK, blockText, clueText, type Grid, type Puzzle, type PuzzleInput } from "./puzzle.js";
import { toPuzzle } from "./validate.js";
import { type Answer, toAnswerGrid } from "./verify.js";

const UNSOLVED_MARK = "□";
const MARKS: Readonly<Record<string, string>> = { [BLACK]: "■", [BACKGROUND]: " " };

/** Wraps the text of one cell, for instance in a terminal's colours. */
export type CellPainter = (mark: string, row: number, column: number) => string;

/** The clues around an empty grid. */
export function formatPuzzle(input: PuzzleInput): string {
  const puzzle = toPuzzle(input);
  const emptyRow = UNSOLVED_MARK.repeat(puzzle.columns.length);
  return printGrid(
    puzzle,
    puzzle.rows.map(() => emptyRow),
  );
}

/** The clues around a solution, which shows black as `■` and any other colour as its symbol. */
export function formatSolution(input: PuzzleInput, solution: Answer | null | undefined): string {
  if (solution === null || solution === undefined) return "No solution";
  const puzzle = toPuzzle(input);
  return printGrid(puzzle, toAnswerGrid(puzzle, solution));
}

/** Assumes a canonical puzzle, and a grid of its size. */
export function printGrid(puzzle: Puzzle, grid: Grid, paint?: CellPainter): string {
  const padding = " ".repeat(cellWidth(puzzle) - 1);
  const rows = grid.map((symbols, row) => {
    let text = "";
    for (let column = 0; column < symbols.length; column++) {
      const mark = MARKS[symbols[column]] ?? symbols[column];
      text += `${padding}${paint ? paint(mark, row, column) : mark} `;
    }
    return text + clueText(puzzle.rows[row]);
  });
  return [...rows, ...columnClueLines(puzzle)].join("\n");
}

/** Every cell is as wide as the widest block of a column clue. */
export function cellWidth({ columns }: Puzzle): number {
  let width = 1;
  for (const clue of columns) for (const block of clue) width = Math.max(width, blockText(block).length);
  return width;
}

export function columnClueLines(puzzle: Puzzle): string[] {
  const width = cellWidth(puzzle);
  const clues = puzzle.columns.map((clue) => clueText(clue).split(" "));
  const depth = Math.max(...clues.map((blocks) => blocks.length));
  return Array.from({ length: depth }, (_, level) =>
    clues
      .map((blocks) => (blocks[level] ?? "").padStart(width))
      .join(" ")
      .trimEnd(),
  );
}
