// Line-solvable puzzles, and the slips that people make in typing them.
import { Budget } from "../../src/core/budget.js";
import { logicFor } from "../../src/nonogram/solve/grids.js";
import { puzzleOf, randomPicture } from "./nonogram.js";
import { sketch } from "./pictures.js";

export const SLIPS = {
  off: (clue, at, random) => clue.with(at, Math.max(1, clue[at] + random.pick([-2, -1, -1, 1, 1, 2]))),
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

/** A copy with one slip in one clue, and the line that has it. */
export function mistyped(random, puzzle, slip = random.pick(Object.keys(SLIPS))) {
  for (;;) {
    const kind = random.pick(["row", "column"]);
    const clues = puzzle[`${kind}s`];
    const index = random.below(clues.length);
    if (clues[index].length === 0) continue;
    const typed = SLIPS[slip](clues[index], random.below(clues[index].length), random);
    if (String(typed) === String(clues[index])) continue;
    return { puzzle: { ...puzzle, [`${kind}s`]: clues.with(index, typed) }, line: { kind, index }, clue: clues[index] };
  }
}
