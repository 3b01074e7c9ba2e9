// The one reader of grids as people type them or save them from a spreadsheet. Titles, comments, dividers and labels
// are taken off in turn, and what is left is cells.
import { type Place, PuzzleError } from "../errors.js";
import type { Piece } from "../input/format.js";
import { filledLinesOf, type TextLine } from "../text/lines.js";
import { plain } from "../text/plain.js";
import { pastLimit } from "../values.js";
import { captionCount, isComment } from "./captions.js";
import { BLANK, cellsOf, widthOf } from "./cells.js";
import { isLayerLabel, layersIn } from "./dividers.js";
import { withoutLabels } from "./labels.js";
import { doubt, type GridRules, isWritten, type Reading } from "./rules.js";

/** A pasted code fence, or the line that tells Excel the separator. */
const WRAPPING = /^\s*(```\w*|"?sep=."?)\s*$/;
const TABLE_RULE = /^[\s|:]{0,99}-[\s|:-]*$/;
/** More blank lines in a row than this say nothing more. */
const LONGEST_GAP = 1001;

export interface Row {
  /** One character a cell. */
  readonly cells: string;
  readonly line: TextLine;
}

/** There is at least one layer, and each has a row. The rows may differ in length. */
export function readRows(piece: Piece, rules: GridRules, blank = "."): { title?: string; layers: Row[][] } {
  const reading = { ...rules, isGuessed: piece.isGuessed };
  const { title, layers } = gridLinesIn(piece, reading);
  if (layers.length === 0) throw new PuzzleError("syntax", "The grid has no rows.", { line: piece.line });
  const { rows, isSparse } = cellsOf(layers.flat(), reading);
  let next = 0;
  const read = layers.map((lines) => {
    const all = lines.map((line) => ({ cells: rows[next++], line }));
    const kept = isSparse ? withEmptyRows(all, reading) : withoutGaps(all);
    if (kept.length === 0) throw new PuzzleError("syntax", "The grid has no rows.", { line: lines[0].number });
    return kept.map(({ cells, line }) => ({ cells: cells.replaceAll(BLANK, blank), line }));
  });
  rules.checkSize(widthOf(read[0].slice(0, 1).map(({ cells }) => cells)), read[0].length, read[0][0].line.number);
  return { title, layers: read };
}

/** The lines that hold the cells, with the blank ones among them. */
export function gridLinesIn(piece: Piece, reading: Reading): { title?: string; layers: TextLine[][] } {
  const all = linesIn(piece).filter((line) => (reading.hasLayers && isLayerLabel(line)) || !isComment(line));
  const labelled = reading.hasLayers ? all.findIndex(isLayerLabel) : -1;
  const unlabelled = labelled < 0 ? all : all.map((line) => (isLayerLabel(line) ? { ...line, text: "" } : line));
  const top = captionCount(unlabelled, reading);
  const bottom = captionCount(unlabelled.slice(top).reverse(), reading);
  // An empty row of a sheet under the title only sets it apart.
  const start = top > 0 && !isWritten(all[top]) ? top + 1 : top;
  const lines = all.slice(start, all.length - bottom);
  const isHeaded = lines.slice(0, 3).some(({ text }) => text.includes("|") && TABLE_RULE.test(text));
  const head = lines.findIndex(({ text }) => text !== "");
  if (isHeaded && !isWritten(lines[head])) lines.splice(head, 1);
  const layers = layersIn(lines, top > 0, reading);
  const caption = unlabelled.slice(0, top).find(({ text }) => /\p{L}/u.test(text));
  return {
    title: caption && titleOn(piece.text.split("\n", caption.number - piece.line + 1).at(-1) as string),
    layers: layers.length > 0 ? withoutLabels(layers, isHeaded, reading) : [],
  };
}

function titleOn(text: string): string {
  return text.replace(/^[\s,;]+|[\s,;]{1,999}$/g, "").replace(/^"(.*?)"[\s,;"]*$/, "$1");
}

function linesIn(piece: Piece): TextLine[] {
  const lines: TextLine[] = [];
  let next: number | undefined;
  for (const { text, number } of filledLinesOf(piece)) {
    for (let gap = Math.max(next ?? number, number - LONGEST_GAP); gap < number; gap++)
      lines.push({ text: "", number: gap });
    next = number + 1;
    // Emoji keyboards add a variation selector to their squares.
    const bare = plain(text).replaceAll("\ufe0f", "");
    if (!WRAPPING.test(bare)) lines.push({ text: /\|\s+$/.test(bare) ? bare.trimEnd() : bare, number });
  }
  return lines;
}

/** A blank line after every row is double spacing. One after only some might be a lost row, or start another puzzle. */
function withoutGaps(rows: readonly Row[]): Row[] {
  const isRow = ({ cells }: Row): boolean => cells.trim() !== "";
  const inner = rows.slice(rows.findIndex(isRow), rows.findLastIndex(isRow) + 1);
  const gap = inner.find((row) => !isRow(row));
  if (!gap || !inner.some((row, at) => at > 0 && isRow(row) && isRow(inner[at - 1]))) return inner.filter(isRow);
  const message =
    "A blank line stands between the rows. Write an empty row as dots, and several puzzles as JSON Lines.";
  throw new PuzzleError("syntax", message, { line: gap.line.number });
}

/** Where blanks stand for empty cells, a blank line is an empty row, unless it might start a layer or a puzzle. */
function withEmptyRows(rows: readonly Row[], reading: Reading): Row[] {
  const isRow = ({ line }: Row): boolean => line.text !== "";
  const inner = rows.slice(rows.findIndex(isRow), rows.findLastIndex(isRow) + 1);
  if (reading.keepsMargins) return inner;
  const gap = inner.findIndex(({ cells }) => cells.trim() === "");
  const cutsEvenly =
    gap > 0 &&
    gap < inner.length - 1 &&
    inner.every(({ cells }, at) => (at + 1) % (gap + 1) !== 0 || cells.trim() === "");
  const mayDivide = reading.hasLayers
    ? cutsEvenly && (inner.length + 1) % (gap + 1) === 0
    : gap > 0 && !isRow(inner[gap]);
  if (mayDivide) doubt(reading, inner[gap].line, "a divider, and no empty row");
  return inner;
}

/** The place of a row, and of a cell in it where the cells stand at even steps. */
export function placeOf({ cells, line }: Row, cell?: number): Place {
  const text = line.text.trimEnd();
  const spread = text.slice(1 - 2 * cells.length).replace(/(.)[\s,;|]/g, "$1");
  const step = text.endsWith(cells) ? 1 : spread === cells && 2;
  if (cell === undefined || !step) return { line: line.number };
  return { line: line.number, column: text.length - step * (cells.length - 1 - cell) };
}

/** The rules' `checkSize` for a limit on the number of cells. */
export function cellLimit(limit: number): GridRules["checkSize"] {
  return (width, height, line) => {
    if (width * height > limit) throw pastLimit("The grid has", limit, "cells", { line });
  };
}

/** Refuses a grid with far too many cells before its rows are built. */
export function checkMarkCount({ text, line }: Piece, limit: number): void {
  if (text.length <= limit) return;
  const marks = plain(text);
  // The second half of a surrogate pair is no cell of its own.
  const isCell = new Uint8Array(2 ** 16).fill(1).fill(0, 0xdc00, 0xe000);
  for (const character of ' \t\n,;|"-') isCell[character.charCodeAt(0)] = 0;
  let cells = 0;
  for (let at = 0; at < marks.length && cells <= limit; at++) cells += isCell[marks.charCodeAt(at)];
  cellLimit(limit)(cells, 1, line);
}
