// A picture typed with a character for each cell. The clues are read from it.
import { PuzzleError, quote } from "../../core/errors.js";
import { gridLinesIn, readRows } from "../../core/grid/rows.js";
import { type GridRules, isWritten, marksOf, textOf } from "../../core/grid/rules.js";
import type { Format, Piece, Sample } from "../../core/input/format.js";
import { decoding, wholeText } from "../../core/input/splitters.js";
import { filledLinesOf, type TextLine } from "../../core/text/lines.js";
import { plain } from "../../core/text/plain.js";
import { counted } from "../../core/words.js";
import { BACKGROUND, BLACK, MAX_SIDE, OPEN, type Puzzle } from "../puzzle.js";
import { toPuzzle } from "../validate.js";
import { withWholeNumbers } from "./parts/clue-line.js";
import { type Ink, PLAIN_BLACK, withSymbols } from "./parts/inks.js";
import { gapsBetween } from "./parts/plain-lines.js";
import { tooMany, unsupported } from "./parts/refusals.js";
import { asLines, marksFor, type PictureWriter } from "./parts/writer.js";
import { headingOf } from "./typed/headings.js";
import { CROSSES, EMPTY_MARKS, FILLED_MARKS } from "./typed/symbols.js";

/** A quoted emoji and a separator for every cell. */
const MAX_LINE_LENGTH = 8 * MAX_SIDE;
/** An empty cell of a sheet, before one that holds 1. */
const EMPTY_CELL = /(?:(?:^|[\t,;]) ?(?:"")?[\t,;]|\| {0,9}\|) ?"?1/m;
const CAPS = "◢◣◤◥";
const SQUARES: Readonly<Record<string, Ink>> = {
  "🟥": { name: "red", rgb: "#dd2e44" },
  "🟧": { name: "orange", rgb: "#f4900c" },
  "🟨": { name: "yellow", rgb: "#fdcb58" },
  "🟩": { name: "green", rgb: "#78b159" },
  "🟦": { name: "blue", rgb: "#55acee" },
  "🟪": { name: "purple", rgb: "#aa8ed6" },
  "🟫": { name: "brown", rgb: "#c1694f" },
};
const CHARACTERS_TO_INSPECT = 2 ** 15;

export const PICTURE_RULES: GridRules = {
  empty: EMPTY_MARKS,
  filled: FILLED_MARKS + CROSSES,
  keepsMargins: true,
  checkSize(width, height, line) {
    if (Math.max(width, height) > MAX_SIDE) throw tooMany(width > MAX_SIDE ? "columns" : "rows", { line });
  },
};

export const GRID: Format<Puzzle> & PictureWriter = {
  name: "grid",
  extensions: [".txt"],
  recognizes,
  splitter: () => decoding(wholeText()),
  read,
  holds: ["goal", "colors"],
  writePicture(picture) {
    const symbols = [...new Set(picture.join(""))];
    const inks = inksOf(symbols);
    const isUsual = (symbol: string): boolean => symbol === BACKGROUND || symbol === BLACK;
    // A colour such as "X" or "0" is renamed where it would read as black or as the background.
    const readsBack =
      symbols.some(isUsual) && symbols.every((symbol) => isUsual(symbol) || inks.get(symbol)?.marks === plain(symbol));
    const marks = marksFor(symbols, (mark) => readsBack || isUsual(mark) || /[a-np-wyz]/i.test(mark));
    return asLines(picture.map((row) => row.replace(/./g, (symbol) => marks[symbol])));
  },
};

/** Words are never a picture: most of the marks have to be usual ones, or the rows of one length. */
function recognizes({ text }: Sample): boolean {
  const excerpt = { text: text.slice(0, CHARACTERS_TO_INSPECT).replace(/\n{3,}/g, "\n\n"), line: 1 };
  const lines = cellLinesIn(excerpt).map((line) =>
    /\d[ \t,;]+\d/.test(line.text) ? { ...line, text: withWholeNumbers(line.text) } : line,
  );
  const start = textOf(lines);
  const rows = lines.map((line) => [...marksOf(line)]);
  const whole = text.length > CHARACTERS_TO_INSPECT && rows.length > 1 ? rows.slice(0, -1) : rows;
  const marks = rows.flat();
  if (marks.length === 0 || start.includes("\0")) return false;
  const isRectangle = whole.every((row) => row.length === rows[0].length);
  if (marks.every((mark) => /\d/.test(mark))) {
    // Numbers may be clues, which have headings or a blank line between them, and never start with 0.
    if (/\brows?\b/i.test(excerpt.text) && /\bcol(?:umn)?s\b/i.test(excerpt.text) && !/0/.test(start)) return false;
    if (excerpt.text.split("\n", 5).some(headsTwoLists)) return false;
    const hasGap = gapsBetween(lines).includes(true);
    const isLikely = EMPTY_CELL.test(start) || (isRectangle && (rows[0].length > 1 || !hasGap));
    return !/[2-9]/.test(start) && (isLikely || /(?<!\d)0[ \t,;"]*\d|\d{5}/.test(start));
  }
  if (hasClues(start, rows)) return false;
  const usual = marks.filter(isUsualMark).length;
  // Rows with blanks for their empty cells differ in length, but have fewer letters than words do.
  const isSparse = new Set(marks).size <= 4 || !/[^\s,;|"]{2}/u.test(start);
  const isLettered = /^[\p{L}\d.#\s,;|"]*$/u.test(start) && !(/\d/.test(start) && gapsBetween(lines).includes(true));
  return (
    2 * usual > marks.length ||
    ((isRectangle || isSparse) && rows.length > 1 && (usual > 0 || /0/.test(start)) && isLettered)
  );
}

/** True for the first row of a sheet such as "Across,Down". */
function headsTwoLists(line: string): boolean {
  const headings = line.split(/[\t,;]/, 3).map(headingOf);
  return new Set(headings.flatMap((one) => (one?.rest.replace('"', "").trim() === "" ? one.kind : []))).size === 2;
}

/** A file whose dividers are at fault is judged by all its lines, so that the reader can name the fault. */
function cellLinesIn(excerpt: Piece): TextLine[] {
  try {
    return gridLinesIn(excerpt, PICTURE_RULES).layers.flat().filter(isWritten);
  } catch (error) {
    if (!(error instanceof PuzzleError)) throw error;
    return [...filledLinesOf(excerpt)].filter(isWritten);
  }
}

/** Numbers in a sheet are clues if other marks fill its cells, or if they keep away from one of its corners. */
function hasClues(text: string, rows: readonly string[][]): boolean {
  if (!/[1-9]/.test(text) || !/[\t,;|]|\S +\S/.test(text)) return false;
  if (rows.flat().some((mark) => !/\d/.test(mark) && !EMPTY_MARKS.includes(mark))) return true;
  const corner = rows.slice(rows.length >> 1).flatMap((row) => row.slice(row.length >> 1));
  return /[2-9]/.test(text) && !corner.some((mark) => /\d/.test(mark));
}

function isUsualMark(mark: string): boolean {
  return !/\d/.test(mark) && (mark in SQUARES || (FILLED_MARKS + EMPTY_MARKS + CROSSES + CAPS + OPEN).includes(mark));
}

function read(piece: Piece): Puzzle {
  if (piece.text.length > MAX_SIDE * MAX_LINE_LENGTH) throw tooMany("rows or columns", { line: piece.line });
  const { title, layers } = readRows(piece, PICTURE_RULES);
  const rows = layers[0].map(({ cells, line }) => ({ marks: [...cells], line: line.number }));
  const used = new Set<string>();
  rows.forEach(({ marks, line }, row) => {
    if (marks.length !== rows[0].marks.length) {
      const message = `Row ${row + 1} has ${counted(marks.length, "cell")}, but row 1 has ${rows[0].marks.length}.`;
      throw new PuzzleError("syntax", message, { line });
    }
    for (const mark of new Set(marks)) {
      checkMark(mark, line);
      used.add(mark);
    }
  });
  const inks = inksOf([...used]);
  const goal = rows.map(({ marks }) => marks.map((mark) => inks.get(mark)));
  return toPuzzle({ title, ...withSymbols({ goal }, piece.line) });
}

function checkMark(mark: string, line: number): void {
  if (CAPS.includes(mark)) throw unsupported("caps", { line });
  if (mark !== OPEN && !/\p{C}/u.test(mark)) return;
  const cause = mark === OPEN ? "an open cell, but a picture has to be finished" : "no mark for a cell";
  throw new PuzzleError("invalid-puzzle", `${quote(mark)} is ${cause}.`, { line });
}

/** The marks that are not in the result are background. */
function inksOf(marks: readonly string[]): Map<string, Ink> {
  const empty = emptyMarksAmong(marks);
  const filled = marks.filter((mark) => !empty.includes(mark));
  const isBlack = (mark: string): boolean =>
    filled.length === 1 ? !(mark in SQUARES) && /[xXoO1]|[^\p{L}\d]/u.test(mark) : "#■█⬛".includes(mark);
  return new Map(filled.map((mark) => [mark, isBlack(mark) ? PLAIN_BLACK : (SQUARES[mark] ?? { marks: mark })]));
}

/** "0", "o" and "x" may be colours. They are the background only for want of a surer mark, the letters only in a pair. */
function emptyMarksAmong(marks: readonly string[]): string[] {
  const sure = marks.filter((mark) => mark !== "0" && EMPTY_MARKS.includes(mark));
  if (sure.length > 0) return sure;
  if (marks.includes("0")) return ["0"];
  const letter = [...`oO${CROSSES}`].find((mark) => marks.includes(mark));
  const others = marks.filter((mark) => mark !== letter);
  return letter && others.length === 1 && (FILLED_MARKS + CROSSES).includes(others[0]) ? [letter] : [];
}
