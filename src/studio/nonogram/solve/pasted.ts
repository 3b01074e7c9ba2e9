// What text that is pasted into one box holds. This runs in the worker, where the library's readers are.
import { PuzzleError } from "../../../core/errors.js";
import { lineLogic, type Puzzle, parse } from "../../../nonogram/index.js";
import { type OneList, oneListIn } from "../../../nonogram/internal.js";
import { readLines } from "./typed.js";

/** Without a gap, a divider or labels, lines of numbers are one list, though the first might pass for sizes. */
const BREAK = /\n\s*\n|[\t,;|/]|\d[.:)]/;

/** Undefined for a whole puzzle. `isOneAwaited` if the other side is there already, and this one is not. */
export function listInPaste(text: string, isOneAwaited: boolean): OneList | undefined {
  const list = oneListIn(text);
  const puzzle = list && puzzleIn(text);
  if (!puzzle) return /^\s*(?:\{\s*"|<)/.test(text) ? undefined : list;
  const typed = list.lines.join("\n");
  if (readLines(typed).some(({ fault }) => fault)) return undefined;
  const isWhole = BREAK.test(text.trim()) && !puzzle.goal && (!isOneAwaited || lineLogic(puzzle) !== null);
  return isWhole ? undefined : list;
}

function puzzleIn(text: string): Puzzle | undefined {
  try {
    return parse(text)[0];
  } catch (error) {
    if (error instanceof PuzzleError) return undefined;
    throw error;
  }
}
