// A player's grid so far. Unlike an answer it has open cells, which players draw as dots between their crosses.
import { PuzzleError } from "../../core/errors.js";
import type { Entry } from "../../core/input/entries.js";
import { checkEntry } from "../../core/input/entries.js";
import { sumOf, totalOf } from "../formats/parts/clue-line.js";
import { CROSSES, EMPTY_MARKS, FILLED_MARKS } from "../formats/typed/symbols.js";
import { BACKGROUND, BLACK, clueSymbols, type Grid, OPEN, type Puzzle } from "../puzzle.js";
import { readAnswer } from "./answer.js";
import { withBareCells } from "./answer-text.js";

/** What the command itself prints for an open cell. */
const PRINTED_OPEN = "·□";
const DOTS = `${PRINTED_OPEN}._-`;
const CELLS_PER_SLIP = 8;

/** Returns a grid of the puzzle's size. */
export function readMarks(puzzle: Puzzle, entry: Entry): Grid {
  try {
    if (entry.format !== "grid") return readAnswer(puzzle, entry);
    checkEntry(entry);
    const { text } = withBareCells(puzzle, entry, OPEN);
    const read = (lettersCross: boolean): Grid =>
      readAnswer(puzzle, { ...entry, text: inGridSymbols(puzzle, text, lettersCross) });
    const filled = read(false);
    if (!/x/i.test(text)) return filled;
    return mayBeFilled(puzzle, filled) ? filled : read(true);
  } catch (error) {
    if (error instanceof PuzzleError)
      error.message = error.message
        .replace("The answer has", "The marks have")
        .replace("of the answer", "of the marks")
        .replace(/ and "\." for empty\.$/, ', "." for blank and "?" for open.');
    throw error;
  }
}

/**
 * Whether the letters of a grid such as "XX." can be its filled cells, by their number in each line. With no cell left
 * open they are a finished picture, give or take a few slips. Otherwise they are a player's first crosses.
 */
function mayBeFilled({ rows, columns }: Puzzle, grid: Grid): boolean {
  const lines = [...grid, ...columns.map((_, column) => grid.map((row) => row[column]).join(""))];
  const wanted = [...rows, ...columns].map((clue) => totalOf([clue]));
  const excess = lines.map((line, at) => line.split(BLACK).length - 1 - wanted[at]);
  if (grid.some((row) => row.includes(OPEN))) return excess.every((cells) => cells <= 0);
  return sumOf(excess.map(Math.abs)) <= sumOf(wanted) / CELLS_PER_SLIP;
}

/** Replaces character for character, so that a fault keeps its place. */
function inGridSymbols(puzzle: Puzzle, text: string, lettersCross: boolean): string {
  const colors = [...clueSymbols(puzzle), ...Object.keys(puzzle.colors ?? {})].filter(isLetterOrDigit);
  const used = (marks: string): string[] => [...marks].filter((mark) => !colors.includes(mark) && text.includes(mark));
  const hasOpen = text.includes(OPEN);
  const hasFilled = used(FILLED_MARKS).length > 0 || colors.some((color) => text.includes(color));
  // A letter may be the filled mark, as in "XX.". Among nothing but open cells, a small x is a cross.
  const isCross = (mark: string): boolean =>
    lettersCross || hasFilled || !isLetterOrDigit(mark) || (mark === "x" && hasOpen && used(EMPTY_MARKS).length === 0);
  const crosses = used(CROSSES).filter(isCross);
  const open = hasOpen ? "" : crosses.length > 0 ? DOTS : PRINTED_OPEN;
  return text.replace(/[^\s#?]/g, (mark) => (crosses.includes(mark) ? BACKGROUND : open.includes(mark) ? OPEN : mark));
}

function isLetterOrDigit(mark: string): boolean {
  return /[a-z\d]/i.test(mark);
}
