// The one rule for accepting a guess: read that way, the clues must make a puzzle, give or take a slip of the hand.
// It uses arithmetic and line logic, and never the search, so that tuning the solver cannot change how a file reads.
import { PuzzleError } from "../../../core/errors.js";
import type { Piece } from "../../../core/input/format.js";
import { counted, withCommas } from "../../../core/words.js";
import type { Clue, Puzzle } from "../../puzzle.js";
import { lineLogic } from "../../solve/by-lines.js";
import { arithmeticObstacle, packedLength } from "../../solve/obstacles.js";
import { totalOf } from "../parts/clue-line.js";

export type Clues = Pick<Puzzle, "rows" | "columns">;

/** True if each clue fits its line, and both sides fill the same number of cells in each colour. */
export function addsUp(clues: Clues): boolean {
  return arithmeticObstacle(clues as Puzzle) === undefined;
}

/** False only if arithmetic or line logic shows that there is no solution. */
export function mayHaveSolution(clues: Clues): boolean {
  return lineLogic({ rows: clues.rows, columns: clues.columns }) !== null;
}

/** One for each clue that is too long for its line, and one if the totals differ. */
export function flawsOf(clues: Clues): number {
  return overflowsOf(clues).flat().length + Number(totalOf(clues.rows) !== totalOf(clues.columns));
}

/**
 * True if the clues add up, or would but for one line. A mistyped line may overflow by any length. A missing one makes
 * the lines that cross it overflow by a cell.
 */
export function isPlausible(clues: Clues): boolean {
  const { rows, columns } = clues;
  const sides = overflowsOf(clues);
  const [mistyped = 0, ...others] = sides.flat().sort((one, other) => other - one);
  const isOneLine = others.every((cells) => cells === 1) && (others.length === 0 || sides.some((side) => !side.length));
  return isOneLine && Math.abs(totalOf(rows) - totalOf(columns)) <= Math.max(rows.length, columns.length) + mistyped;
}

/** For clues under plain headings, which may have any number of typos. If most overflow, they hold more than clues. */
export function mostlyFits(clues: Clues): boolean {
  return overflowsOf(clues).flat().length < Math.max(5, (clues.rows.length + clues.columns.length) / 2);
}

/** For a format that has only one reading. */
export function checkGuess<Read extends Clues>(clues: Read, format: string, { isGuessed, line }: Piece): Read {
  if (!isGuessed || isPlausible(clues)) return clues;
  throw noPuzzle(clues, format, line);
}

/** Says what a reading found, and why it is not believed. */
export function noPuzzle(clues: Clues, format: string, line?: number): PuzzleError {
  const [rows, columns] = [totalOf(clues.rows), totalOf(clues.columns)];
  const overlong = overflowsOf(clues).flat().length;
  const faults = [
    overlong > 0 && `${counted(overlong, "clue")} would not fit`,
    rows !== columns && `the rows would fill ${counted(rows, "cell")} and the columns ${withCommas(columns)}`,
  ];
  const message =
    `As ${counted(clues.rows.length, "row")} and ${counted(clues.columns.length, "column")}, these numbers make no ` +
    `puzzle: ${faults.filter(Boolean).join(", and ") || "the colours would not add up"}. Some may be labels or sizes, ` +
    `or lines may be missing. If they are all clues, add --from ${format}.`;
  return new PuzzleError("syntax", message, { line });
}

/** For the rows and for the columns: by how many cells each clue that does not fit is too long. */
function overflowsOf({ rows, columns }: Clues): number[][] {
  const past = (clues: readonly Clue[], room: number): number[] =>
    clues.map((clue) => packedLength(clue) - room).filter((cells) => cells > 0);
  return [past(rows, columns.length), past(columns, rows.length)];
}
