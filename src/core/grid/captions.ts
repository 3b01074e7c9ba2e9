// Tells the words above and below a grid from its rows, whose cells may be letters too.
import type { TextLine } from "../text/lines.js";
import { isRun } from "./labels.js";
import { doubt, isWritten, marksOf, type Reading, textOf } from "./rules.js";

const MOST_CAPTIONS = 12;
const LONGEST_CAPTION = 300;
const WORD = /(\p{L})(?!\1)\p{L}|\p{Lo}|\d ?[x×] ?[2-9]|[2-9]\d? ?[x×] ?\d/u;
const COMMENT = /^\s*"?(?:\/\/ |(?:#+|\/\/|[%;]) .{0,300}?(?:[aeiouy][a-z]{2}|[a-z]{2}[aeiouy]|\dx\d))/i;
const CAPITALIZED = /(?<!\p{L})\p{Lu}\p{Ll}{2}/u;
const SIZE = /^[\s"]*\d+[x×]\d+[\s",;]*$/;
/** "No. 5", "Mr. Fox" or "Puzzle #3", whose signs could be cells. */
const PHRASE = /^[\s"]*\p{Lu}\p{Ll}+(?:\. [\p{L}\d]| #\d)/u;

/** "# A note", but not the row "# ee#". */
export function isComment({ text }: TextLine): boolean {
  return COMMENT.test(text) && !/\S#|(\p{L})\1\1/u.test(text.replace(/^\s*#+/, ""));
}

/** How many lines at the start are captions, with the blank lines and rules among them. */
export function captionCount(lines: readonly TextLine[], reading: Reading): number {
  const isText = ({ text }: TextLine): boolean => /[^\s,;|"=~*_+-]/.test(text);
  const start = lines.slice(0, 4 * MOST_CAPTIONS).filter(isText);
  const wordless = start.findIndex(
    ({ text }) => text.length > LONGEST_CAPTION || !WORD.test(text) || isOfGrid(text, lines),
  );
  const most = Math.min(wordless < 0 ? start.length - 1 : wordless, MOST_CAPTIONS);
  for (let count = most; count > 0; count--) {
    const end = lines.indexOf(start[count - 1]) + 1;
    const isApart = !isWritten(lines[end]) && isWritten(lines[lines.indexOf(start[count]) + 1] ?? start[count]);
    const grid = textOf(lines.slice(end));
    if (start.slice(0, count).every((line) => isCaption(line, start[count], grid, isApart, reading))) return end;
  }
  if (most > 0 && mayBeWord(start[0].text, textOf(lines.slice(lines.indexOf(start[1]))))) {
    doubt(reading, start[0], "a title");
  }
  return 0;
}

/** True if the line has no letter of its own, and is not spelled like a name. */
function isOfGrid(text: string, lines: readonly TextLine[]): boolean {
  const letters = text.replace(/\dx/g, "").match(/\p{L}/gu);
  const isShared = (letter: string): boolean => lines.filter((line) => line.text.includes(letter)).length > 1;
  return letters !== null && !CAPITALIZED.test(text) && [...new Set(letters)].every(isShared);
}

function isCaption(line: TextLine, row: TextLine, grid: string, isApart: boolean, { empty, filled }: Reading): boolean {
  const marks = [...marksOf(line)];
  const isAsWide = marks.length === [...marksOf(row)].length && hasRuns(line) === hasRuns(row);
  const usual = marks.filter((mark) => !/[\p{L}\d]/u.test(mark) && (empty + filled).includes(mark));
  const letters = [...new Set(grid.match(/\p{L}/gu))].filter((letter) => !filled.includes(letter)).join("");
  if (PHRASE.test(line.text) && !/\p{Ll}/u.test(letters)) return true;
  const fitsRow = isAsWide && marksOf(row) === row.text.trim();
  const isSize = SIZE.test(line.text) && !letters.includes("x");
  if (isSize && !(fitsRow && marks.some((mark) => grid.includes(mark)))) return true;
  if (3 * usual.length >= marks.length || (isAsWide && usual.length > 0) || isRun(marks)) return false;
  // Where spaces may stand for empty cells, a full row has more marks than its neighbour.
  const mayBeFuller = filled === "" && !isApart && /^[\p{L}\d \n]*$/u.test(grid) && /^ *\S+ *$/.test(line.text);
  if (mayBeFuller && !hasRuns({ ...row, text: grid }) && !mayBeWord(line.text, grid)) return false;
  // An indented line that goes on with a piece is a row, even beyond an empty one.
  const isIndentedRow = /^ +\p{Lu}+ *$/u.test(line.text) && marks.some((mark) => grid.includes(mark));
  if (filled === "" && isIndentedRow && !grid.includes(empty) && !mayBeWord(line.text, grid)) return false;
  if (!isAsWide && (isApart || !hasRuns({ ...row, text: grid })))
    return isApart || mostlyAbsent(line.text, grid) || /\p{Ll}{3}/u.test(line.text);
  if (!isAsWide && letters === "") return mostlyAbsent(line.text, grid);
  if (!isSpeakable(line.text)) return false;
  if (CAPITALIZED.test(line.text) && !/\p{Ll}/u.test(letters)) return true;
  if (!isAsWide || (/\p{Ll}[:,]? \S/u.test(line.text) && CAPITALIZED.test(line.text)))
    return mostlyAbsent(line.text, grid);
  return isApart ? mayBeWord(line.text, grid) : letters === "" && filled !== "";
}

/** True if marks stand side by side, with no separator. */
function hasRuns({ text }: TextLine): boolean {
  return /[^\s,;|"\d]{2}|\d{3}/u.test(text);
}

function isSpeakable(text: string): boolean {
  return /[aeiouy\P{ASCII}]/iu.test(text) && !/(\p{L})\1\1/u.test(text);
}

function mostlyAbsent(text: string, grid: string): boolean {
  const letters = [...new Set(text.match(/\p{L}/gu))];
  return 2 * letters.filter((letter) => !grid.includes(letter)).length >= letters.length;
}

/** Pieces that are named in the order of the alphabet spell no word. */
function mayBeWord(text: string, grid: string): boolean {
  const isSpelled = /^[\p{L}\d ]{3,}$/u.test(text.trim()) || CAPITALIZED.test(text);
  if (!isSpelled || !isSpeakable(text) || !mostlyAbsent(text, grid)) return false;
  const letters = [...new Set((text + grid).match(/\p{L}/gu))].sort();
  return new Set(text.trim()).size > 2 && !isRun(letters.slice(0, 26));
}
