import { type Path, PuzzleError, quote } from "../core/errors.js";
import { withValues } from "../core/grid/with-values.js";
import { isRecord } from "../core/values.js";
import { listed } from "../core/words.js";
import type { Mark } from "./explain/step.js";
import { markSymbols, toMarks } from "./play.js";
import type { Grid, Marks, Puzzle, PuzzleInput } from "./puzzle.js";
import { toPuzzle } from "./validate.js";

/** The cells that a gesture or a hint's step changes, each with its new symbol. `?` opens a cell again. */
export interface Move {
  readonly cells: readonly Mark[];
}

/**
 * The marks after a move, which may also be given as just its cells, or as one cell. Without marks, every cell is open
 * before it. Givens are in the result, and no move changes them. The arguments are left as they are.
 */
export function applyMove(input: PuzzleInput, marks: Marks | undefined, move: Move | readonly Mark[] | Mark): Grid {
  const puzzle = toPuzzle(input);
  const moved = withValues(toMarks(puzzle, marks), toCells(puzzle, move));
  return puzzle.givens?.map((text, row) => text.replace(/\?/g, (_, column) => moved[row][column])) ?? moved;
}

function toCells(puzzle: Puzzle, move: unknown): Mark[] {
  const cells = isRecord(move) ? ("row" in move ? [move] : move.cells) : move;
  if (!Array.isArray(cells)) fail(`A move is an object with a list of "cells", not ${quote(cells ?? move)}.`, []);
  const symbols = [...markSymbols(puzzle)];
  return Array.from(cells, (cell: unknown, index) => {
    const name = `Cell ${index + 1} of the move`;
    if (!isRecord(cell))
      fail(`${name} must have a row, a column and a value, but is ${quote(cell)}.`, ["cells", index]);
    const placeOf = (kind: "row" | "column"): number => {
      const [place, count] = [cell[kind], puzzle[`${kind}s`].length];
      if (typeof place === "number" && Number.isInteger(place) && place >= 0 && place < count) return place;
      fail(`${name} has the ${kind} ${quote(place)}; the ${kind}s are 0 to ${count - 1}.`, ["cells", index, kind]);
    };
    const [row, column, value] = [placeOf("row"), placeOf("column"), symbols.find((symbol) => symbol === cell.value)];
    if (!value) {
      const allowed = listed(symbols, quote, Infinity, "or");
      fail(`${name} has the value ${quote(cell.value)}; in this puzzle it can be ${allowed}.`, [
        "cells",
        index,
        "value",
      ]);
    }
    return { row, column, value };
  });
}

function fail(message: string, path: Path): never {
  throw new PuzzleError("invalid-answer", message, { path });
}
