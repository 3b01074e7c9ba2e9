// A picture typed with a character for each cell. The clues are read from it.
import { PuzzleError, quote } from "../../core/errors.js";
import type { Format, Piece, Sample } from "../../core/input/format.js";
import { decoding, wholeText } from "../../core/input/splitters.js";
import { plain } from "../../core/text/plain.js";
import { counted } from "../../core/words.js";
import { BACKGROUND, BLACK, MAX_SIDE, OPEN, type Puzzle } from "../puzzle.js";
import { toPuzzle } from "../validate.js";
import { type Ink, PLAIN_BLACK, withSymbols } from "./parts/inks.js";
import { gapsBetween, withoutBlanks } from "./parts/plain-lines.js";
import { tooMany, unsupported } from "./parts/refusals.js";
import { asLines, marksFor, type PictureWriter } from "./parts/writer.js";
import { MAX_LINE_LENGTH, pictureIn, rowsOf } from "./typed/grid-rows.js";
import { CROSSES, EMPTY_MARKS, FILLED_MARKS } from "./typed/symbols.js";

const SEPARATORS = ' \t,;|"';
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
  const lines = withoutBlanks(pictureIn(excerpt).lines);
  const start = lines.map((line) => line.text).join("\n");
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
  const usual = marks.filter(isUsualMark).length;
  const isLettered = /^[\p{L}\d.#\s,;|"]*$/u.test(start) && !(/\d/.test(start) && gapsBetween(lines).includes(true));
  return 2 * usual > marks.length || (isRectangle && rows.length > 1 && (usual > 0 || /0/.test(start)) && isLettered);
}

function isUsualMark(mark: string): boolean {
  return !/\d/.test(mark) && (mark in SQUARES || (FILLED_MARKS + EMPTY_MARKS + CROSSES + CAPS + OPEN).includes(mark));
}

function read(piece: Piece): Puzzle {
  if (piece.text.length > MAX_SIDE * MAX_LINE_LENGTH) throw tooMany("rows or columns", { line: piece.line });
  const { title, lines } = pictureIn(piece);
  const rows = rowsOf(lines).map(({ text, number }) => ({ marks: [...text], line: number }));
  if (rows.length === 0) throw new PuzzleError("syntax", "The grid has no rows.", { line: piece.line });
  if (rows.length > MAX_SIDE) throw tooMany("rows", rows[MAX_SIDE]);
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
