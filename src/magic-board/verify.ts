// The verifier, written from the rules alone. It shares no code with the solver, whose every answer it checks.
import { PuzzleError } from "../core/errors.js";
import { counted } from "../core/words.js";
import { type Answer, type Claim, toClaim } from "./answer.js";
import { type Board, type Cell, cellName, DIAMOND, type PuzzleInput, type Sequence, toPuzzle } from "./puzzle.js";
import type { Failure, VerifyResult } from "./results.js";
import { refuteCut, refuteLock } from "./verify-proofs.js";

/** Checks a sequence, or a result of `solve` or `strokes`, and names the first step that breaks a rule. */
export function verify(puzzle: PuzzleInput, answer: Answer): VerifyResult {
  const reason = failureOf(toPuzzle(puzzle).board, toClaim(answer));
  return reason ? { valid: false, reason } : { valid: true };
}

/** Returns an answer of our own once it has passed. */
export function verified<Result extends Claim>(board: Board, result: Result): Result {
  const failure = failureOf(board, result);
  if (!failure) return result;
  throw new PuzzleError("internal", `The solver gave a wrong answer. Please report this. ${failure.message}`);
}

/** `isTaken`, by cell in reading order, is filled in as far as the rules are kept. */
export function firstBrokenRule(
  board: Board,
  strokes: readonly Sequence[],
  isTaken = new Uint8Array(board.length * board[0].length),
): Failure | undefined {
  const width = board[0].length;
  for (let stroke = 0; stroke < strokes.length; stroke++) {
    const sequence = strokes[stroke];
    const failure = (kind: Failure["kind"], step: number, complaint: string): Failure => {
      const name = strokes.length > 1 ? `Stroke ${stroke + 1}, step ${step + 1}` : `Step ${step + 1}`;
      const message = `${name}, to ${cellName(sequence[step])}, ${complaint}.`;
      return { kind, message, step, ...(strokes.length > 1 && { stroke }), cell: sequence[step] };
    };
    for (let step = 0; step < sequence.length; step++) {
      const row = sequence[step][0];
      const column = sequence[step][1];
      if (board[row]?.[column] !== DIAMOND) {
        return failure("not-a-diamond", step, board[row]?.[column] ? "finds no diamond there" : "is off the board");
      }
      if (isTaken[row * width + column]) return failure("taken-twice", step, "takes a diamond that is already taken");
      // Odd steps keep the row, which is a cell's first number, and even steps the column.
      const kept = 1 - (step % 2);
      if (step > 0 && sequence[step][kept] !== sequence[step - 1][kept]) {
        return failure("wrong-line", step, `should stay in ${["row", "column"][kept]} ${sequence[step - 1][kept] + 1}`);
      }
      isTaken[row * width + column] = 1;
    }
  }
  return undefined;
}

function failureOf(board: Board, claim: Claim): Failure | undefined {
  if (claim.verdict === "locked") return refuteLock(board, claim.reason);
  const strokes = claim.strokes ?? [claim.sequence ?? []];
  const isTaken = new Uint8Array(board.length * board[0].length);
  return (
    firstBrokenRule(board, strokes, isTaken) ??
    diamondLeft(board, isTaken, claim.sequence?.length) ??
    (claim.cut && refuteCut(board, claim.cut, strokes.length))
  );
}

function diamondLeft(board: Board, isTaken: Uint8Array, step: number | undefined): Failure | undefined {
  const width = board[0].length;
  let first: Cell | undefined;
  let count = 0;
  for (let row = 0; row < board.length; row++) {
    for (let column = 0; column < width; column++) {
      if (isTaken[row * width + column] || board[row][column] !== DIAMOND) continue;
      first ??= [row, column];
      count++;
    }
  }
  if (!first) return undefined;
  const message = `The answer ends with ${counted(count, "diamond")} left, the first at ${cellName(first)}.`;
  return { kind: "diamond-left", message, ...(step !== undefined && { step }), cell: first };
}
