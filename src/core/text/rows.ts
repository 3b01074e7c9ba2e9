// Rows of a character grid as people save them: indented, with trailing spaces, double spaced, or with the cells
// spaced out or saved from a spreadsheet.
import { PuzzleError } from "../errors.js";
import { pastLimit } from "../values.js";
import { type Excerpt, filledLinesOf } from "./lines.js";
import { plain } from "./plain.js";

export interface TextRows {
  /** One character a cell. */
  readonly rows: string[];
  /** The place in the file of a row, or of one of its cells. */
  placeOf(row: number, column?: number): { line: number; column?: number };
}

/**
 * `separators` are the characters that may stand between all cells of all rows. A row for which `isDivider` holds
 * is kept as it is, and blank lines may stand around it.
 */
export function readRows(excerpt: Excerpt, separators: string, isDivider = (_row: string): boolean => false): TextRows {
  let rows: string[] = [];
  const lines: number[] = [];
  const indents: number[] = [];
  for (const { text, number } of filledLinesOf(excerpt)) {
    const row = plain(text).trimEnd();
    const cells = row.trimStart();
    if (cells === "") continue;
    rows.push(cells);
    lines.push(number);
    indents.push(row.length - cells.length);
  }
  checkEvenSpacing(rows, lines, isDivider);
  const [, separator] = rows.find((row) => !isDivider(row)) ?? "";
  const isSpacedOut =
    separator !== undefined &&
    separators.includes(separator) &&
    rows.every((row) => isDivider(row) || isSeparatedBy(row, separator));
  if (isSpacedOut) rows = rows.map((row) => (isDivider(row) ? row : row.replaceAll(separator, "")));
  return {
    rows,
    placeOf: (row, column) => ({
      line: lines[row] ?? excerpt.line,
      ...(column !== undefined && { column: indents[row] + (isSpacedOut ? 2 : 1) * column + 1 }),
    }),
  };
}

/** Refuses a grid with too many cells before its rows are built. */
export function checkCellLimit({ text, line }: Excerpt, separators: string, limit: number): void {
  if (text.length <= limit) return;
  const marks = plain(text);
  // The second half of a surrogate pair is no cell of its own.
  const isCell = new Uint8Array(2 ** 16).fill(1).fill(0, 0xdc00, 0xe000);
  for (const character of ` \t\n${separators}`) isCell[character.charCodeAt(0)] = 0;
  let cells = 0;
  for (let at = 0; at < marks.length && cells <= limit; at++) cells += isCell[marks.charCodeAt(at)];
  if (cells > limit) throw pastLimit("The grid has", limit, "cells", { line });
}

function isSeparatedBy(row: string, separator: string): boolean {
  let at = 0;
  for (const character of row) if ((character === separator) !== (at++ % 2 === 1)) return false;
  return true;
}

/** A blank line after every row is double spacing. One after only some might be a lost row, or start another puzzle. */
function checkEvenSpacing(rows: string[], lines: number[], isDivider: (row: string) => boolean): void {
  let blank: number | undefined;
  let hasAdjacentRows = false;
  for (let row = 1; row < rows.length; row++) {
    if (isDivider(rows[row]) || isDivider(rows[row - 1])) continue;
    if (lines[row] === lines[row - 1] + 1) hasAdjacentRows = true;
    else blank ??= lines[row - 1] + 1;
  }
  if (blank === undefined || !hasAdjacentRows) return;
  const message =
    "A blank line stands between the rows. Write an empty row as dots, and several puzzles as JSON Lines.";
  throw new PuzzleError("syntax", message, { line: blank });
}
