// Line-solvable puzzles, and the slips that people make in typing them.
import { Budget } from "../../src/core/budget.js";
import { blockLength, blockSymbol, makeBlock } from "../../src/nonogram/puzzle.js";
import { logicFor } from "../../src/nonogram/solve/grids.js";
import { puzzleOf, randomPicture } from "./nonogram.js";
import { sketch } from "./pictures.js";

export const SLIPS = {
  off: (clue, at, random) =>
    clue.with(
      at,
      makeBlock(Math.max(1, blockLength(clue[at]) + random.pick([-2, -1, -1, 1, 1, 2])), blockSymbol(clue[at])),
    ),
  dropped: (clue, at) => clue.toSpliced(at, 1),
  doubled: (clue, at) => clue.toSpliced(at, 0, clue[at]),
  swapped: (clue, at) => (at > 0 ? clue.with(at - 1, clue[at]).with(at, clue[at - 1]) : clue),
};

/** Drawn or random, by turns of chance. */
export function lineSolvablePuzzle(random, width, height) {
  const isDrawn = random.below(2) === 0;
  for (;;) {
    const picture = isDrawn ? sketch(random, width, height, 0.5) : randomPicture(random, width, height, 0.62);
    const logic = logicFor(puzzleOf(picture), new Budget());
    logic.run();
    if (logic.openCells === 0) return puzzleOf(picture);
  }
}

/** A copy with one slip in one clue, and the line that has it; or nothing, if no clue seems to allow that slip. */
export function mistyped(random, puzzle, slip = random.pick(Object.keys(SLIPS))) {
  for (let tries = 0; tries < 1000; tries++) {
    const kind = random.pick(["row", "column"]);
    const clues = puzzle[`${kind}s`];
    const index = random.below(clues.length);
    if (clues[index].length === 0) continue;
    const typed = SLIPS[slip](clues[index], random.below(clues[index].length), random);
    if (String(typed) === String(clues[index])) continue;
    return { puzzle: { ...puzzle, [`${kind}s`]: clues.with(index, typed) }, line: { kind, index }, clue: clues[index] };
  }
}

const withSide = (change) => (puzzle, random) => {
  const side = random.pick(["rows", "columns"]);
  return { ...puzzle, [side]: change(puzzle[side], random.below(puzzle[side].length)) };
};

/** Each gives a copy of a puzzle with one large slip. */
export const LARGE_SLIPS = {
  "a line missing": withSide((clues, at) => clues.toSpliced(at, 1)),
  "a line doubled": withSide((clues, at) => clues.toSpliced(at, 0, clues[at])),
  "a side's lines reversed": withSide((clues) => clues.toReversed()),
  "a side's numbers reversed": withSide((clues) => clues.map((clue) => clue.toReversed())),
  "width and height exchanged": ({ rows, columns }) => {
    const clues = [...rows, ...columns];
    return { rows: clues.slice(0, columns.length), columns: clues.slice(columns.length) };
  },
  "a row and a column swapped": ({ rows, columns }, random) => {
    const [row, column] = [random.below(rows.length), random.below(columns.length)];
    return { rows: rows.with(row, columns[column]), columns: columns.with(column, rows[row]) };
  },
};
