// A picture typed with a character for each cell. The clues are read from it.
import { PuzzleError, quote } from "../../core/errors.js";
import type { Format, Piece, Sample } from "../../core/input/format.js";
import { decoding, wholeText } from "../../core/input/splitters.js";
import type { TextLine } from "../../core/text/lines.js";
import { plain } from "../../core/text/plain.js";
import { checkCellLimit } from "../../core/text/rows.js";
import { counted } from "../../core/words.js";
import { BACKGROUND, BLACK, MAX_SIDE, OPEN, type Puzzle } from "../puzzle.js";
import { toPuzzle } from "../validate.js";
import { type Ink, PLAIN_BLACK, withSymbols } from "./inks.js";
import { CROSSES, EMPTY_MARKS, FILLED_MARKS } from "./marks.js";
import { gapsBetween, plainLines, withoutBlanks } from "./plain-lines.js";
import { tooMany, unsupported } from "./refusals.js";
import { asLines, marksFor, type PictureWriter } from "./writer.js";

const SEPARATORS = ' \t,;|"';
const CAPS = "◢◣◤◥";
/** These are a colour's symbol, unless the grid has no surer mark for the background. */
const DOUBTFUL_MARKS = "0xX×oO";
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
  const start = plain(text.slice(0, CHARACTERS_TO_INSPECT)).replace(/^```.*|^sep=.$|\ufe0f/gm, "");
  const lines = withoutBlanks(start.split("\n").map((line, number) => ({ text: line, number })));
  const rows = lines.map((line) => [...line.text].filter((mark) => !SEPARATORS.includes(mark)));
  const whole = text.length > CHARACTERS_TO_INSPECT && rows.length > 1 ? rows.slice(0, -1) : rows;
  const marks = rows.flat();
  if (marks.length === 0 || start.includes("\0")) return false;
  const isRectangle = whole.every((row) => row.length === rows[0].length);
  if (marks.every((mark) => /\d/.test(mark))) {
    // Numbers may be clues, which have a blank line between them and never start with 0.
    const isLikely = isRectangle && (rows[0].length > 1 || !gapsBetween(lines).includes(true));
    return !/[2-9]/.test(start) && (isLikely || /(?<!\d)0[ \t,;"]*\d|\d{5}/.test(start));
  }
  const known = `${FILLED_MARKS}${EMPTY_MARKS}${CROSSES}${CAPS}${OPEN}${Object.keys(SQUARES).join("")}`.replace(
    /\d/g,
    "",
  );
  const usual = marks.filter((mark) => known.includes(mark)).length;
  const isLettered = /^[\p{L}\d.#\s,;|"]*$/u.test(start) && !/\d[ ,;\t]*\n[ ,;\t]*\n/.test(start);
  return 2 * usual > marks.length || (isRectangle && rows.length > 1 && (usual > 0 || /0/.test(start)) && isLettered);
}

function read(piece: Piece): Puzzle {
  checkCellLimit(piece, `${SEPARATORS}\ufe0f`, MAX_SIDE * MAX_SIDE + MAX_SIDE);
  const rows = rowsOf(piece).map(({ text, number }) => ({ marks: [...text], line: number }));
  if (rows.length === 0) throw new PuzzleError("syntax", "The grid has no rows.", { line: piece.line });
  if (rows.length > MAX_SIDE) throw tooMany("rows", rows[MAX_SIDE]);
  const used = new Set<string>();
  rows.forEach(({ marks, line }, row) => {
    if (marks.length !== rows[0].marks.length) {
      const message = `Row ${row + 1} has ${counted(marks.length, "cell")}, but row 1 has ${rows[0].marks.length}.`;
      throw new PuzzleError("syntax", message, { line });
    }
    for (const mark of marks) if (used.size < used.add(mark).size) checkMark(mark, line);
  });
  const inks = inksOf([...used]);
  return toPuzzle(withSymbols({ goal: rows.map(({ marks }) => marks.map((mark) => inks.get(mark))) }, piece.line));
}

function checkMark(mark: string, line: number): void {
  if (CAPS.includes(mark)) throw unsupported("caps", { line });
  if (mark !== OPEN && !/\p{C}/u.test(mark)) return;
  const cause = mark === OPEN ? "an open cell, but a picture has to be finished" : "no mark for a cell";
  throw new PuzzleError("invalid-puzzle", `${quote(mark)} is ${cause}.`, { line });
}

/** One character a cell. Where no mark stands for the background, spaces or a sheet's empty cells do. */
function rowsOf(piece: Piece): TextLine[] {
  const lines = plainLines(piece).map(({ text, number }) => {
    if (text.length > 8 * MAX_SIDE) throw tooMany("columns", { line: number });
    return { text: text.replace(/"|\ufe0f/g, "").replace(/^\s*\|(.*)\|\s*$/, "$1"), number };
  });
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
  if (width > MAX_SIDE || rows.length > MAX_SIDE)
    throw tooMany(width > MAX_SIDE ? "columns" : "rows", { line: rows[0].number });
  return rows.map(({ cells, number }) => ({
    text: cells.join("").replaceAll(" ", BACKGROUND) + BACKGROUND.repeat(width - cells.length),
    number,
  }));
}

/** The marks that are not in the result are background. */
function inksOf(marks: readonly string[]): Map<string, Ink> {
  let filled = marks.filter((mark) => !EMPTY_MARKS.includes(mark) || DOUBTFUL_MARKS.includes(mark));
  if (filled.length === marks.length) {
    const isPair = marks.length === 2 && marks.some((mark) => FILLED_MARKS.includes(mark) || CROSSES.includes(mark));
    const empty = [...(isPair ? "0oOxX×" : "0")].find((mark) => marks.includes(mark));
    const other = marks.find((mark) => mark !== empty) ?? "";
    if (empty === "0" || FILLED_MARKS.includes(other) || CROSSES.includes(other))
      filled = marks.filter((mark) => mark !== empty);
  }
  const isBlack = (mark: string): boolean =>
    filled.length === 1 ? !Object.hasOwn(SQUARES, mark) && /[xXoO1]|[^\p{L}\d]/u.test(mark) : "#■█⬛".includes(mark);
  return new Map(filled.map((mark) => [mark, isBlack(mark) ? PLAIN_BLACK : (SQUARES[mark] ?? { marks: mark })]));
}
