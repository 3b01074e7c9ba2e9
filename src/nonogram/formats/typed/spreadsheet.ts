// Clues in a spreadsheet: in two columns under their headings, or around an empty grid as on paper.
import Papa from "papaparse";
import { PuzzleError, quote } from "../../../core/errors.js";
import type { TextLine } from "../../../core/text/lines.js";
import { MAX_SIDE } from "../../puzzle.js";
import { isBlank, withWholeNumbers } from "../parts/clue-line.js";
import { withoutBlanks } from "../parts/plain-lines.js";
import { tooMany } from "../parts/refusals.js";
import { headingOf, KINDS, type Kind } from "./headings.js";
import { misnumbered, valueOfLabel } from "./labels.js";
import type { Lists } from "./lists.js";
import { CROSSES, EMPTY_MARKS, FILLED_MARKS } from "./symbols.js";

/** The grid, and a margin for the clues. */
const MAX_CELLS_ACROSS = 3 * MAX_SIDE;

const CALLED_CLUES = /clue|hint/i;

/** What stands under one head, which is at that place in the row. */
interface Column {
  readonly at: number;
  readonly head: string;
  readonly lines: readonly TextLine[];
}

interface SheetRow {
  readonly cells: readonly string[];
  readonly number: number;
}

/** Undefined if the lines are not laid out in either way. */
export function sheetLists(lines: readonly TextLine[]): Lists | undefined {
  const separator = ["\t", "|", ";", ","].find((mark) =>
    lines.some(({ text }) => text.replace(/"[^"]*"/g, "").includes(mark)),
  );
  if (!separator) return undefined;
  const rows = rowsOf(lines, separator);
  return sideBySide(rows) ?? aroundGrid(rows);
}

/** A quoted cell may hold separators and line breaks. */
function rowsOf(lines: readonly TextLine[], separator: string): SheetRow[] {
  const wide = lines.find(({ text }) => text.split(separator, MAX_CELLS_ACROSS + 1).length > MAX_CELLS_ACROSS);
  if (wide) throw tooMany("columns", { line: wide.number });
  // People type a space before a quoted cell and words after it, which a CSV parser would take for other cells.
  const looselyQuoted = new RegExp(` {0,99}"([^"]*)"([^"\\n${separator}]*)`, "g");
  const sheet = lines
    .map(({ text }) => text)
    .join("\n")
    .replace(looselyQuoted, '"$1 $2"');
  let next = 0;
  return Papa.parse<string[]>(sheet, { delimiter: separator, newline: "\n" }).data.map((cells) => {
    const { number } = lines[next];
    next += cells.join().split("\n").length;
    return { cells: cells.map((cell) => cell.replace(/["\n]/g, " ").trim()), number };
  });
}

/** Each list reaches from its heading to the other's, and may have further heads on the way, such as "Clue" or "No.". */
function sideBySide(rows: readonly SheetRow[]): Lists | undefined {
  const startOf = ({ cells }: SheetRow, kind: Kind): number =>
    cells.findIndex(
      (cell) => /^\D/.test(cell) && headingOf(cell)?.kind === kind && /^\s*1?$/.test(headingOf(cell)?.rest ?? ""),
    );
  const top = rows.findIndex((row) => KINDS.every((kind) => startOf(row, kind) >= 0));
  if (top < 0) return undefined;
  const header = rows[top];
  const body = rows.slice(top + 1).filter(({ cells }) => !cells.some((cell) => /^:?-{3,}:?$/.test(cell)));
  const starts = KINDS.map((kind) => startOf(header, kind));
  const columns = headedColumns(header, body);
  const [rowList, columnList] = starts.map((start) => {
    const end = starts.find((other) => other > start) ?? Infinity;
    return listAmong(columns.filter(({ at }) => at >= start && at < end));
  });
  const unused = columns.filter((column) => ![rowList, columnList].some(({ at }) => at === column.at));
  const bare = [rowList, columnList].find(({ head }) => !CALLED_CLUES.test(head));
  const clueColumn = columns.find(({ head }) => /^(?:clue|hint)s?$/i.test(head));
  if (bare && clueColumn && (isNumbering(bare.lines) || unused.includes(clueColumn))) {
    const message = `${quote(bare.head)} should be followed by a column ${quote(clueColumn.head)}, with its clues.`;
    throw new PuzzleError("syntax", message, { line: header.number });
  }
  const leftover = unused.flatMap(({ lines }) => (isNumbering(lines) ? [] : lines)).find(({ text }) => /\d/.test(text));
  return { rows: rowList.lines, columns: columnList.lines, firstLine: header.number, isNamed: true, leftover };
}

/** A column reaches to the next head. "Clue 1" and "Clue 2" are one head. */
function headedColumns(header: SheetRow, body: readonly SheetRow[]): Column[] {
  const heads = header.cells.map((cell) => cell.replace(/[\s_]*\d+$/, ""));
  const edges = heads.flatMap((head, at) => (at === 0 || (head && head !== heads[at - 1]) ? at : []));
  return edges.map((at, index) => ({
    at,
    head: heads[at],
    lines: body.map(({ cells, number }) => ({ text: cells.slice(at, edges[index + 1]).join(" "), number })),
  }));
}

/** Of the columns from a list's heading on, the one that is called its clues, or else the first that is no numbering. */
function listAmong(columns: readonly Column[]): Column {
  const [first] = columns;
  const list =
    columns.find(({ head }) => CALLED_CLUES.test(head)) ??
    columns.find(({ lines }) => lines.some(({ text }) => /\d/.test(text)) && !isNumbering(lines)) ??
    first;
  if (list === first) return list;
  // The first column labels the lines. One with a label is there even if its clue is blank, and one with neither is not.
  const labels = withoutBlanks(first.lines);
  const values = labels.map(({ text }) => valueOfLabel(/\d+|\b[A-Z]{1,2}\b/.exec(text)?.[0] ?? "?"));
  const broken = labels.find((_, at) => at > 0 && values[at] !== values[at - 1] + 1);
  if (broken) throw misnumbered(quote(broken.text), broken.number);
  const lines = list.lines.flatMap((line, at) =>
    isBlank(line.text) ? (isBlank(first.lines[at].text) ? [] : { ...line, text: "0" }) : line,
  );
  return { ...list, lines };
}

function isNumbering(lines: readonly TextLine[]): boolean {
  const labels = withoutBlanks(lines).map(({ text }) => Number(text.replace(/^\p{L}+|[.:)]\s*$/gu, "")));
  return labels[0] <= 1 && labels.every((label, at) => label === labels[0] + at);
}

/** The column clues all lie above and to the right of the row clues. Here every line has its place, so blanks count. */
function aroundGrid(all: readonly SheetRow[]): Lists | undefined {
  const isNumber = (cell: string): boolean => /^\d[\d ,]*$/.test(withWholeNumbers(cell));
  const hasNumber = ({ cells }: SheetRow): boolean => cells.some(isNumber);
  const rows = all.slice(all.findIndex(hasNumber), all.findLastIndex(hasNumber) + 1);
  const firsts = rows.map(({ cells }) => cells.findIndex(isNumber)).map((first) => (first < 0 ? Infinity : first));
  const lasts = rows.map(({ cells }) => cells.findLastIndex(isNumber));
  const reachBelow = [...lasts];
  for (let row = rows.length - 2; row >= 0; row--) reachBelow[row] = Math.max(lasts[row], reachBelow[row + 1]);
  const startAbove = [...firsts];
  for (let row = 1; row < rows.length; row++) startAbove[row] = Math.min(firsts[row], startAbove[row - 1]);
  const top = 1 + startAbove.findIndex((start, row) => start > reachBelow[row + 1]);
  if (top === 0 || all.some(({ cells }) => cells.some((cell) => headingOf(cell)) && cells.some(isNumber)))
    return undefined;
  const [left, right] = [reachBelow[top] + 1, reachBelow[0] + 1];
  const marks = `${FILLED_MARKS}${EMPTY_MARKS}${CROSSES}`;
  if (rows.slice(top).some(({ cells }) => cells.slice(left).some((cell) => !marks.includes(cell)))) return undefined;
  const clue = (cells: readonly string[], number: number): TextLine => ({
    text: cells.join(" ").trim() || "0",
    number,
  });
  const band = rows.slice(0, top);
  return {
    rows: rows.slice(top).map(({ cells, number }) => clue(cells.slice(0, left), number)),
    columns: Array.from({ length: right - left }, (_, column) =>
      clue(
        band.map(({ cells }) => cells[left + column] ?? ""),
        band[top - 1].number,
      ),
    ),
    firstLine: rows[0].number,
    isNamed: true,
  };
}
