import { Budget, type SearchOptions } from "../../core/budget.js";
import { PuzzleError } from "../../core/errors.js";
import { type Grid, OPEN, type PuzzleInput } from "../puzzle.js";
import { toPuzzle } from "../validate.js";
import { failuresOf } from "../verify.js";
import { gridOf, logicFor, settledColors } from "./grids.js";
import { NO_LINE } from "./line-logic.js";
import { arithmeticObstacle } from "./obstacles.js";

/**
 * As far as one row or column at a time leads, with `?` in the cells that stay open; so a puzzle is fair if there are
 * none. Null if that shows the clues to have no solution. Throws if the budget ends.
 */
export function lineLogic(input: PuzzleInput, options?: SearchOptions): Grid | null {
  const budget = new Budget(options);
  const puzzle = toPuzzle(input);
  if (arithmeticObstacle(puzzle)) return null;
  const logic = logicFor(puzzle, budget);
  if (logic.run() !== NO_LINE) return null;
  const grid = gridOf(logic.lines, settledColors(logic));
  if (grid.some((row) => row.includes(OPEN)) || failuresOf(puzzle, grid).length === 0) return grid;
  throw new PuzzleError("internal", "Line logic gave a picture that breaks the clues. Please report this.");
}
