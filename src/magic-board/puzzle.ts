import { type Path, PuzzleError, quote } from "../core/errors.js";
import { badPuzzle, isRecord, titleOf } from "../core/values.js";
import { checkVersion, PUZZLE_VERSION } from "../core/version.js";
import { counted, withCommas } from "../core/words.js";

/** One string a row: `#` for a diamond and `.` for an empty cell. */
export type Board = readonly string[];

/** A Magic Board, as plain data in the shape of its JSON file. */
export interface Puzzle {
  readonly version?: number;
  readonly title?: string;
  readonly board: Board;
}

/** A puzzle, or just its rows. */
export type PuzzleInput = Puzzle | Board;

/** A place on the board, counted from 0. */
export type Cell = readonly [row: number, column: number];

/** Diamonds in the order in which they are taken: the first move goes along a row, the next along a column. */
export type Sequence = readonly Cell[];

/** Some rows and columns, each list in order. */
export interface Lines {
  readonly rows: readonly number[];
  readonly columns: readonly number[];
}

export const DIAMOND = "#";
export const EMPTY = ".";
export const MAX_CELLS = 4_000_000;

export function cellName([row, column]: Cell): string {
  return `row ${row + 1}, column ${column + 1}`;
}

/** Checks a value, and returns it in canonical form. Errors carry the `path` of the fault. */
export function toPuzzle(input: unknown): Puzzle {
  if (Array.isArray(input)) return { version: PUZZLE_VERSION, board: toBoard(input, []) };
  if (!isRecord(input)) badPuzzle(`A board is a list of rows, such as ["##", ".#"], not ${quote(input)}.`, []);
  checkVersion(input.version ?? undefined);
  if (!Array.isArray(input.board))
    badPuzzle('The puzzle needs a "board": a list of rows, such as ["##", ".#"].', ["board"]);
  return { version: PUZZLE_VERSION, ...titleOf(input), board: toBoard(input.board, ["board"]) };
}

export function checkCellCount(width: number, height: number, path: Path = []): void {
  if (width * height <= MAX_CELLS) return;
  const message = `The board has ${withCommas(width * height)} cells; the limit is ${withCommas(MAX_CELLS)}.`;
  throw new PuzzleError("too-large", message, { path });
}

function toBoard(rows: readonly unknown[], path: Path): Board {
  const width = typeof rows[0] === "string" ? rows[0].length : 0;
  checkCellCount(width, rows.length, path);
  let hasDiamond = false;
  for (let row = 0; row < rows.length; row++) {
    const text = rows[row];
    if (typeof text !== "string") badPuzzle(`Row ${row + 1} must be a string, not ${quote(text)}.`, [...path, row]);
    const stray = /[^#.]/u.exec(text);
    if (stray) {
      const message = `Row ${row + 1}, column ${stray.index + 1} is ${quote(stray[0])}; a cell is "#" or ".".`;
      badPuzzle(message, [...path, row, stray.index]);
    }
    if (text.length !== width) {
      const message = `Row ${row + 1} has ${counted(text.length, "cell")}, but row 1 has ${withCommas(width)}.`;
      badPuzzle(message, [...path, row, Math.min(text.length, width)]);
    }
    hasDiamond ||= text.includes(DIAMOND);
  }
  if (!hasDiamond) badPuzzle('The board has no diamond ("#").', path);
  return rows as Board;
}
