import type { Budget } from "../../core/budget.js";
import { cluesOf } from "../clues.js";
import type { Clue, Grid, Line, Puzzle } from "../puzzle.js";
import { gridOf, logicFor, settledColors } from "../solve/grids.js";
import { isSettled, type LineLogic, NO_LINE } from "../solve/line-logic.js";
import { packedLength } from "../solve/obstacles.js";
import { pictureBits } from "./picture-bits.js";

/** Without a clue, several pictures may fit. Further ones are sought for this much work a cell. */
const WORK_PER_CELL_FOR_MORE = 20;

/** A clue for one line under which the others have a solution, read off the smoothest picture found. */
export function clueCalledFor(puzzle: Puzzle, { kind, index }: Line, budget: Budget): Clue | undefined {
  const { rows, columns } = puzzle;
  const overflows = (clues: readonly Clue[], room: number): boolean => clues.some((clue) => packedLength(clue) > room);
  if (overflows(rows, columns.length) || overflows(columns, rows.length)) return undefined;
  const logic = logicFor(puzzle, budget);
  logic.ignore(kind === "row" ? index : rows.length + index);
  const pictures = picturesOf(logic, columns.length, budget);
  const first = pictures.next();
  if (first.done) return undefined;
  const weighed = (picture: Grid): { picture: Grid; bits: number } => ({ picture, bits: pictureBits(picture) });
  let best = weighed(first.value);
  budget.attempt(WORK_PER_CELL_FOR_MORE * logic.candidates.length, () => {
    for (const picture of pictures) {
      budget.spend(logic.candidates.length);
      const other = weighed(picture);
      if (other.bits < best.bits) best = other;
    }
  });
  return cluesOf(best.picture)[`${kind}s`][index];
}

/** Line logic, with a guess at the first open cell wherever it stalls. The solver's search cannot leave a clue out. */
function* picturesOf(logic: LineLogic, width: number, budget: Budget): Generator<Grid, void> {
  const { candidates, lines } = logic;
  const untried: { restore(): void; cell: number; color: number }[] = [];
  const bookmarkBytes = [candidates, ...logic.solver.state].reduce((sum, array) => sum + array.byteLength, 0);
  for (;;) {
    const isSound = logic.run() === NO_LINE;
    if (isSound && logic.openCells === 0) yield gridOf(lines, settledColors(logic));
    else if (isSound) {
      const cell = candidates.findIndex((colors) => !isSettled(colors));
      budget.spend(candidates.length >> 2);
      budget.reserve(bookmarkBytes);
      const restore = logic.bookmark();
      for (const color of lines.symbols.keys())
        if ((candidates[cell] >> color) & 1) untried.push({ restore, cell, color });
    }
    const guess = untried.pop();
    if (!guess) return;
    if (untried.at(-1)?.restore !== guess.restore) budget.release(bookmarkBytes);
    guess.restore();
    logic.settle(Math.floor(guess.cell / width), guess.cell % width, guess.color);
  }
}
