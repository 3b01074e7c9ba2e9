import type { Piece, Puzzle } from "../../../interlock/index.js";

/** What each way of looking at a puzzle is given. */
export interface ModeProps {
  readonly puzzle: Puzzle;
  readonly pieces: readonly Piece[];
}
