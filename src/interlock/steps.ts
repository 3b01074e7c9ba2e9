// What it takes to show a plan: the cells of each piece, and where the pieces are at each move.
import { Budget } from "../core/budget.js";
import { PuzzleError } from "../core/errors.js";
import { toMoves } from "./answer.js";
import { assemblyOf } from "./assembly.js";
import { type PuzzleInput, type SolidOption, toPuzzle } from "./puzzle.js";
import type { Move } from "./results.js";
import { type Cell, pointsAt, toCell } from "./space.js";
import { bodiesOf } from "./verify/bodies.js";
import { Replay } from "./verify/replay.js";

/** A piece, with its cells where the puzzle has them. */
export interface Piece {
  readonly name: string;
  readonly cells: readonly Cell[];
}

/** A move, and where the pieces are before it. */
export interface Step {
  readonly move: Move;
  /** The assembly that the move belongs to, just before it: each piece, and how far it is from where it started. */
  readonly pieces: readonly { readonly name: string; readonly offset: Cell }[];
}

/** The pieces where the puzzle has them, in the order of their symbols. */
export function piecesOf(puzzle: PuzzleInput): Piece[] {
  const budget = new Budget();
  const assembly = assemblyOf(toPuzzle(puzzle), budget);
  return bodiesOf(assembly, budget).map(({ name, cells }) => ({
    name,
    cells: Array.from(pointsAt(cells, assembly.size), toCell),
  }));
}

/** One step a move. A piece that was taken away goes on from the place where it left. Throws if a move is illegal. */
export function stepsOf(puzzle: PuzzleInput, moves: readonly Move[], options?: SolidOption): Step[] {
  const budget = new Budget();
  const replay = new Replay(assemblyOf(toPuzzle(puzzle, options), budget), budget);
  return toMoves(moves).map((move, step) => {
    const part = replay.partWith(move.pieces[0]) ?? [];
    const pieces = part.map(({ name, piece }) => ({ name, offset: toCell(replay.offsets[piece]) }));
    const failure = replay.play(move, step);
    if (failure) throw new PuzzleError("invalid-answer", failure.message, { path: [step] });
    return { move, pieces };
  });
}
