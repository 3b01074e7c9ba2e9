import type { Piece, Puzzle } from "../../../interlock/index.js";
import { layersOf } from "../../../interlock/puzzle.js";

/** What each way of looking at a puzzle is given. */
export interface ModeProps {
  readonly puzzle: Puzzle;
  readonly pieces: readonly Piece[];
}

export function isSolid(puzzle: Puzzle): boolean {
  return layersOf(puzzle).length > 1 || puzzle.solid === true;
}
