import type { Grid, Puzzle } from "../puzzle.js";
import { failuresOf } from "../verify.js";
import type { Engine } from "./engine.js";

/** The picture that the setter meant, if it fits the clues; or else any solution. */
export function pictureOf(puzzle: Puzzle, engine: Engine): Grid | undefined {
  return puzzle.goal && failuresOf(puzzle, puzzle.goal).length === 0 ? puzzle.goal : engine.first();
}
