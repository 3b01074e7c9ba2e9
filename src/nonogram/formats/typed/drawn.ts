// Clues typed around a drawn grid, as `formatPuzzle` prints them or on its other sides. A column's blocks stand in line
// with its cells.
import { PuzzleError, quote } from "../../../core/errors.js";
import type { TextLine } from "../../../core/text/lines.js";
import { withoutBlanks } from "../parts/plain-lines.js";
import type { Lists } from "./lists.js";

const CELL = /[.□⬜○·_?■█⬛●#xX×]/g;
const CLUE = String.raw`((?:\d+(?!\d)(?:[a-z]|:\d)?[ ,]*)*)`;
const GRID_ROW = new RegExp(String.raw`^ *${CLUE}(?<![\d])[|]?(?: *${CELL.source}(?: *[|])?)+ *${CLUE}$`, "i");
const BAND = /^(?=.*\d)(?:[ |]|\d+(?:[a-z]|:\d)?(?![^ |]))+$/i;
const RULE = /^[ +|=_-]*$/;

export function isGridRow(text: string): boolean {
  return text.length < 2 ** 14 && GRID_ROW.test(text.trimEnd());
}

/** Undefined unless the lines end in a grid with numbers above or below it, and nothing else. */
export function drawnLists(all: readonly TextLine[]): Lists | undefined {
  const written = withoutBlanks(all).filter(({ text }) => !RULE.test(text) || /_\|/.test(text));
  const isBand = ({ text }: TextLine): boolean => BAND.test(text.trimEnd());
  const lines = written.slice(written.findLastIndex((line) => !isBand(line) && !isGridRow(line.text)) + 1);
  const band = lines.filter(isBand);
  const grid = lines.filter((line) => !isBand(line));
  const isApart = [lines.slice(0, band.length), lines.slice(grid.length)].some((part) => part.every(isBand));
  if (band.length === 0 || !isApart || !grid.some(({ text }) => /\d/.test(text))) return undefined;
  // The first line may have lost its indentation in a paste.
  const places = cellPlacesOf(grid[grid.length - 1]);
  const ragged = grid.find((row) => cellPlacesOf(row).length !== places.length);
  if (ragged) throw new PuzzleError("syntax", "The rows of the drawn grid differ in length.", { line: ragged.number });
  const columns = places.map((): string[] => []);
  for (const line of band) addBlocks(line, places, columns);
  return {
    rows: grid.map(({ text, number }) => ({
      text: GRID_ROW.exec(text.trimEnd())?.slice(1).join(" ").trim() || "0",
      number,
    })),
    columns: columns.map((blocks) => ({ text: blocks.join(" ") || "0", number: band[0].number })),
    firstLine: lines[0].number,
    isNamed: true,
  };
}

function cellPlacesOf({ text }: TextLine): number[] {
  return Array.from(text.replace(/\d[a-z]/gi, "  ").matchAll(CELL), ({ index }) => index);
}

function addBlocks({ text, number }: TextLine, places: readonly number[], columns: readonly string[][]): void {
  for (const { 0: block, index } of text.matchAll(/[^ |]+/g)) {
    const [column, other] = [...block].map((_, at) => places.indexOf(index + at)).filter((found) => found >= 0);
    if (column === undefined || other !== undefined) {
      const message = `${quote(block)} is not in line with one column of the drawn grid.`;
      throw new PuzzleError("syntax", message, { line: number, column: index + 1 });
    }
    columns[column].push(block);
  }
}
