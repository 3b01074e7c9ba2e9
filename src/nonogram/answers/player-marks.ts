// A player's grid so far. Unlike an answer it has open cells, which players draw as dots between their crosses.
import { PuzzleError } from "../../core/errors.js";
import type { Entry } from "../../core/input/entries.js";
import { CROSSES, EMPTY_MARKS, FILLED_MARKS } from "../formats/typed/symbols.js";
import { BACKGROUND, clueSymbols, type Grid, OPEN, type Puzzle } from "../puzzle.js";
import { readAnswer } from "./answer.js";

/** What the command itself prints for an open cell. */
const PRINTED_OPEN = "·□";
const DOTS = `${PRINTED_OPEN}._-`;

/** Returns a grid of the puzzle's size. */
export function readMarks(puzzle: Puzzle, entry: Entry): Grid {
  try {
    return readAnswer(puzzle, entry.format === "grid" ? { ...entry, text: inGridSymbols(puzzle, entry.text) } : entry);
  } catch (error) {
    if (error instanceof PuzzleError)
      error.message = error.message
        .replace("The answer has", "The marks have")
        .replace("of the answer", "of the marks")
        .replace(/ and "\." for empty\.$/, ', "." for blank and "?" for open.');
    throw error;
  }
}

/** Replaces character for character, so that a fault keeps its place. */
function inGridSymbols(puzzle: Puzzle, text: string): string {
  const colors = [...clueSymbols(puzzle), ...Object.keys(puzzle.colors ?? {})].filter(isLetterOrDigit);
  const used = (marks: string): string[] => [...marks].filter((mark) => !colors.includes(mark) && text.includes(mark));
  const hasOpen = text.includes(OPEN);
  const hasFilled = used(FILLED_MARKS).length > 0 || colors.some((color) => text.includes(color));
  // A letter may be the filled mark, as in "XX.". Among nothing but open cells, a small x is a cross.
  const isCross = (mark: string): boolean =>
    hasFilled || !isLetterOrDigit(mark) || (mark === "x" && hasOpen && used(EMPTY_MARKS).length === 0);
  const crosses = used(CROSSES).filter(isCross);
  const open = hasOpen ? "" : crosses.length > 0 ? DOTS : PRINTED_OPEN;
  return text.replace(/[^\s#?]/g, (mark) => (crosses.includes(mark) ? BACKGROUND : open.includes(mark) ? OPEN : mark));
}

function isLetterOrDigit(mark: string): boolean {
  return /[a-z\d]/i.test(mark);
}
