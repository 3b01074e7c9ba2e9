// From the lines of a grid to one character a cell, whatever stands between and around the cells.
import Papa from "papaparse";
import { PuzzleError, quote } from "../errors.js";
import type { TextLine } from "../text/lines.js";
import { cellCountOf } from "./lines.js";
import { doubt, isWritten, type Reading, textOf } from "./rules.js";

/** Stands for a cell in which nothing is written. */
export const BLANK = " ";

export interface Cells {
  /** One for each line. */
  readonly rows: string[];
  /** True if no mark stands for an empty cell, and blanks do. */
  readonly isSparse: boolean;
}

export function cellsOf(lines: readonly TextLine[], reading: Reading): Cells {
  const isBordered = lines.every(({ text }) => text === "" || /^\s*\|.*\|$/.test(text));
  const texts = lines.map(({ text }) => (isBordered ? text.trim().slice(1, -1) : text));
  const all = texts.join("\n");
  const isMarked = [...reading.empty].some((mark) => all.includes(mark));
  const separator = [",", ";", "|", "\t"].find((mark) => (mark === "\t" ? isTabbed(all) : all.includes(mark)));
  if (!separator && !all.includes('"')) return typedCells(lines, texts, isMarked, reading);

  const sheet = texts.map((text) => parseLine(text, separator ?? " "));
  const long = sheet.findIndex((cells) => cells.some(isLong));
  if (long < 0) return sheetCells(lines, sheet, isMarked, reading);
  // Whole rows in one cell, or bars that group the cells.
  if (separator === "|" || !separator || sheet.every((cells) => cells.filter(Boolean).length < 2)) {
    const joined = texts.map((text, row) => (separator === "|" ? text.replace(/[|"]/g, "") : sheet[row].join("")));
    if (reading.filled !== "" || separator !== "|") return typedCells(lines, joined, isMarked, reading);
  }
  if (reading.filled === "" && (!reading.isGuessed || separator === "|")) {
    doubt(reading, lines[long], "cells with separators between some");
    return typedCells(lines, texts, isMarked, reading);
  }
  const message = `A cell is one mark, not ${quote(sheet[long].find(isLong))}.`;
  throw new PuzzleError("invalid-puzzle", message, { line: lines[long].number });
}

/** Tabs that only indent or end the rows separate nothing. */
function isTabbed(text: string): boolean {
  return /\S *\t\s*?\S/.test(text.replace(/\t+$/gm, "")) || (text.includes("\t") && !/\S ?\S/u.test(text));
}

function isLong(cell: string): boolean {
  return cell.length > 1 && !/^.$/u.test(cell);
}

function parseLine(text: string, delimiter: string): string[] {
  const [cells = []] = Papa.parse<string[]>(text, { delimiter, newline: "\n" }).data;
  // A quote after a space is text to the library, and a data frame writes 1 as 1.0.
  const tidy = (cell: string): string =>
    cell
      .trim()
      .replace(/^"(.*)"$/, "$1")
      .replace(/^(\d)(?:\.0+|(?:\.0+)?e\+00)$/i, "$1");
  return cells.map((cell) => (cell.length > 1 ? tidy(cell) : cell.trim()));
}

function sheetCells(lines: readonly TextLine[], sheet: string[][], isMarked: boolean, reading: Reading): Cells {
  const rows = sheet.map((cells) => cells.map((cell) => cell || BLANK).join(""));
  if (reading.keepsMargins && !isMarked) return { rows: padded(lines, rows, reading), isSparse: true };
  const inner = withoutIndent(rows);
  const isSparse = !isMarked && rows.some((row) => row.includes(BLANK) && row.trim() !== "");
  const trimmed = inner.map((row) => row.trimEnd());
  const width = widthOf(trimmed);
  // Empty cells among the marks show that those at the edge are cells too, by which the columns are counted.
  if (isSparse && trimmed.some((row) => row.includes(BLANK))) return { rows: padded(lines, rows, reading), isSparse };
  return {
    rows: isSparse ? padded(lines, trimmed, reading) : inner.map((row) => [...row].slice(0, width).join("")),
    isSparse,
  };
}

function typedCells(lines: readonly TextLine[], texts: string[], isMarked: boolean, reading: Reading): Cells {
  const rows = withoutIndent(texts.map((text) => text.trimEnd()));
  const all = rows.join("\n");
  const packed = rows.map((row) =>
    row
      .replace(/\s+/g, "")
      .replace(/^(?:\d(?:\.0+)?e\+00|\d\.0+)+$/i, (bits) =>
        / /.test(row) ? row.trim().split(/ +/).map(Number).join("") : bits,
      ),
  );
  const isEven = new Set(packed.filter(Boolean).map(cellCountOf)).size < 2;
  const indented = rows.findIndex((row) => /^\s/.test(row));
  if (isMarked) {
    if (isEven && indented >= 0) doubt(reading, lines[indented], "indented to show empty cells");
    const isAligned = !isEven && /\S\S/u.test(all) && new Set(rows.filter(Boolean).map(cellCountOf)).size === 1;
    return { rows: isAligned ? rows : packed, isSparse: false };
  }
  // A picture in one mark cannot show whether its spaces are separators, and is taken as it looks.
  const isDrawn = reading.keepsMargins && new Set(packed.join("")).size === 1 && !/\d/.test(all);
  const isSpread = !isDrawn && rows.every((row) => /^(?:. )*.?$/u.test(row));
  const isGapped =
    !isDrawn &&
    isEven &&
    indented < 0 &&
    !/\S\S/u.test(all) &&
    new Set(rows.filter(Boolean).map((row) => row.replace(/\S/gu, "#"))).size === 1;
  const kept = reading.keepsMargins && !isSpread ? texts : rows;
  const cells = isGapped ? packed : isSpread ? rows.map((row) => row.replace(/(.) /gu, "$1")) : kept;
  const isSparse = cells.some((row) => /\s\S/.test(row));
  if (isSparse && /\t/.test(textOf(lines))) doubt(reading, lines[Math.max(indented, 0)], "indented with tabs");
  return isSparse ? { rows: padded(lines, cells, reading), isSparse } : { rows: packed, isSparse };
}

function withoutIndent(rows: readonly string[]): string[] {
  const indent = rows.reduce((least, row) => (/\S/.test(row) ? Math.min(least, row.search(/\S/)) : least), Infinity);
  return rows.map((row) => row.slice(indent));
}

export function widthOf(rows: readonly string[]): number {
  return rows.reduce((most, row) => Math.max(most, cellCountOf(row)), 0);
}

/** Editors strip the spaces at the end of a line, so short rows are filled up. */
function padded(lines: readonly TextLine[], rows: readonly string[], reading: Reading): string[] {
  const width = widthOf(rows);
  reading.checkSize(width, lines.filter(isWritten).length, lines[0].number);
  return rows.map((row) => row + BLANK.repeat(width - cellCountOf(row)));
}
