// From the lines of a typed picture to its rows, whatever stands between and around the cells.
import { PuzzleError, quote } from "../../../core/errors.js";
import type { Excerpt, TextLine } from "../../../core/text/lines.js";
import { BACKGROUND, MAX_SIDE } from "../../puzzle.js";
import { withWholeNumbers } from "../parts/clue-line.js";
import { gapsBetween, plainLines, withoutBlanks } from "../parts/plain-lines.js";
import { tooMany } from "../parts/refusals.js";
import { EMPTY_MARKS } from "./symbols.js";

/** A quoted emoji and a separator for every cell. */
export const MAX_LINE_LENGTH = 8 * MAX_SIDE;

/** Words with a blank line under them, and of another length than the rows, are a title. */
export function pictureIn(excerpt: Excerpt): { title?: string; lines: TextLine[] } {
  const all = plainLines(excerpt);
  const lines = all.map(({ text, number }) => {
    const bare = text
      .replace(/"|\ufe0f/g, "")
      .trimEnd()
      .replace(/^\s*\|(.*)\|$/, "$1");
    const kept = bare.length === text.trimEnd().length ? text : bare;
    return { text: /\d[ \t,;]+\d/.test(kept) ? withWholeNumbers(kept) : kept, number };
  });
  const written = withoutBlanks(lines);
  const count = gapsBetween(written).indexOf(true) + 1;
  const isWords = count > 0 && written.slice(0, count).every(({ text }) => /(\p{L})(?!\1)\p{L}/u.test(text));
  if (!isWords || written[0].text.length === written[count].text.length) return { lines };
  const title = all[lines.indexOf(written[0])].original.replace(/[\s,;]{1,999}$/, "").trim();
  return { title, lines: lines.slice(lines.indexOf(written[count])) };
}

/** One character a cell. Where no mark stands for the background, spaces or a sheet's empty cells do. */
export function rowsOf(lines: readonly TextLine[]): TextLine[] {
  for (const { text, number: line } of lines) {
    if (text.length > MAX_LINE_LENGTH) throw tooMany("columns", { line });
    const word = /[^\s,;][\t,; ]*[\t,;] *[^\s,;]/.test(text) && /[^\s,;]{2,40}/u.exec(text)?.[0];
    if (word) throw new PuzzleError("invalid-puzzle", `A cell is one mark, not ${quote(word)}.`, { line });
  }
  const all = lines.map(({ text }) => text).join("\n");
  const isSheet = /[,;\t|]/.test(all);
  const isSpacedOut =
    new Set(all.replace(/\s/g, "")).size > 1 && withoutBlanks(lines).every(({ text }) => /^\S( \S)*\s*$/u.test(text));
  const isMarked = isSpacedOut || [...EMPTY_MARKS].some((mark) => all.includes(mark));
  const hasEmptyPlaces = isSheet || (/ \S/.test(all) && !/\d/.test(all));
  const rows = hasEmptyPlaces && !isMarked ? spacedRows(lines, isSheet) : markedRows(lines);
  const wide = rows.find(({ text }) => text.length > MAX_SIDE && [...text].length > MAX_SIDE);
  if (wide) throw tooMany("columns", { line: wide.number });
  return rows;
}

function markedRows(lines: readonly TextLine[]): TextLine[] {
  const rows = withoutBlanks(lines).map(({ text, number }) => ({ text: text.replace(/[ \t,;|]+/g, ""), number }));
  const gaps = gapsBetween(rows);
  if (!gaps.includes(true) || !gaps.includes(false)) return rows;
  const message = "A blank line stands between the rows of the grid. Write an empty row as dots.";
  throw new PuzzleError("syntax", message, { line: rows[gaps.indexOf(true)].number + 1 });
}

/** Editors strip the spaces at the end of a line, so short rows are filled up. */
function spacedRows(lines: readonly TextLine[], isSheet: boolean): TextLine[] {
  const isRow = ({ text }: TextLine): boolean => text !== "";
  const rows = lines.slice(lines.findIndex(isRow), lines.findLastIndex(isRow) + 1).map(({ text, number }) => {
    const cells = isSheet ? text.split(/[,;\t|]/).flatMap((cell) => [...(cell.trim() || " ")]) : [...text];
    return { cells, number };
  });
  const width = Math.max(...rows.map(({ cells }) => cells.length));
  if (Math.max(width, rows.length) > MAX_SIDE) throw tooMany("rows or columns", { line: rows[0].number });
  return rows.map(({ cells, number }) => ({
    text: cells.join("").replaceAll(" ", BACKGROUND) + BACKGROUND.repeat(width - cells.length),
    number,
  }));
}
