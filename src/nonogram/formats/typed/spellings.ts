// The ways in which two lists may spell their clues: one or several to a line, with or without labels, padded with
// zeros, and with blank lines as spacing or as empty clues. Each way that the text allows gives a reading.
import { PuzzleError } from "../../../core/errors.js";
import type { TextLine } from "../../../core/text/lines.js";
import { MAX_SIDE } from "../../puzzle.js";
import { addsUp, type Clues, isPlausible } from "../detect/plausibility.js";
import type { Reading } from "../detect/readings.js";
import { isBlank, readClue, type WordReader } from "../parts/clue-line.js";
import { type InkedClue, withSymbols } from "../parts/inks.js";
import { withoutBlanks } from "../parts/plain-lines.js";
import { tooMany } from "../parts/refusals.js";
import { KINDS, type Kind } from "./headings.js";
import { brokenNumbering, withoutBareLabels, withoutMarkedLabel, withoutMarkedLabels } from "./labels.js";
import { blanked, type Lists, leftoverError, trimmed } from "./lists.js";
import type { Palette } from "./palette.js";

type Lines = readonly TextLine[];
type Sides = Readonly<Record<Kind, Lines>>;

interface Spelling extends Sides, Pick<Reading, "format" | "doubt" | "isFallback" | "liberty"> {}

/** Marks that never stand between the blocks of one clue. */
const STRONG_DIVIDER = /\/|(?<=[\])])[ ,;]*(?=[[(])/;
const PADDING = /^[\s,;"|[(]*(?:0[\s,;"]+)+(?=[1-9])|(?<=[1-9]\d{0,3})(?:[\s,;"]+0)+[\s,;"\])]*$/g;

/** The most literal reading comes first. */
export function readingsOf(lists: Lists, palette: Palette): Reading[] {
  const written = mapSides(lists, (lines) => withoutMarkedLabels(trimmed(lines)));
  const literal = mapSides(written, (lines) => (lines.length === 1 ? cluesOnOneLine(lines[0]) : dividedBy(lines)));
  const read = (sides: Sides): Clues => readSides(sides, lists, palette);
  const seemsRight = (sides: Sides): boolean => holdsIfRead(isPlausible, () => read(mapSides(sides, withoutBlanks)));
  const numbered = numberedSpellings(written, () => holdsIfRead(addsUp, () => read(literal)));
  // Labels that run on are the stronger sign, and commas beside them divide no clues.
  const isNumbered = written.rows.length > 1 && numbered.some(seemsRight);
  const isTable = hasTwoFields(written);
  const divided =
    isNumbered || isTable ? [] : dividedSpellings(written, () => lists.isNamed === true && !seemsRight(literal));
  const spellings: Spelling[] = [
    { ...literal, format: "clues" },
    ...numbered,
    ...divided,
    ...countedSpellings(literal),
  ];
  return spellings.flatMap(blankLineSpellings).map((spelling, at) => ({
    ...spelling,
    read: () => read(spelling),
    isDeclared: lists.isNamed && at === 0 && !isTable,
    liberty: lists.leftover ? leftoverError(lists.leftover) : spelling.liberty,
  }));
}

/** A clue may have a bullet or its number before it and brackets around it. A dash alone is an empty line. */
export function readTypedClue(line: TextLine, readWord: WordReader = (word) => [word]): InkedClue {
  const text = withoutMarkedLabel(line)
    .text.replace(/^\s*(?:[-*•](?= )|\|)/, blanked)
    .replace(/[[\](){}']/g, " ");
  return /^[ \t,;"]*[-–—][ \t,;"]*$/.test(text) ? [] : readClue({ text, number: line.number }, readWord);
}

function readSides(sides: Sides, { sizes = {}, firstLine }: Lists, palette: Palette): Clues {
  const readWith = (readWord: WordReader): Clues => {
    const [rows, columns] = KINDS.map((kind) => {
      const lines = sides[kind];
      if (lines.length > MAX_SIDE) throw tooMany(kind, { line: lines[MAX_SIDE].number });
      if (lines.length !== (sizes[kind] ?? lines.length)) {
        const message = `The file gives the number of ${kind} as ${sizes[kind]}, but has clues for ${lines.length}.`;
        throw new PuzzleError("syntax", message, { line: lines.at(-1)?.number });
      }
      return withoutPadding(lines).map((line) => readTypedClue(line, readWord));
    });
    return withSymbols({ rows, columns }, firstLine) as Clues;
  };
  // A letter that is not declared may be a typo, as in "1O", so it is a colour only if that adds up.
  const hasLetters = KINDS.some((kind) => sides[kind].some(({ text }) => /\d(?:\p{L}|:\d)/u.test(text)));
  return readWith(palette.reader(hasLetters && holdsIfRead(addsUp, () => readWith(palette.reader(true)))));
}

function holdsIfRead(test: (clues: Clues) => boolean, read: () => Clues): boolean {
  try {
    return test(read());
  } catch (error) {
    if (error instanceof PuzzleError) return false;
    throw error;
  }
}

/** True if each line is a clue and one more field, such as a label or a sum. */
function hasTwoFields({ rows, columns }: Sides): boolean {
  const lines = withoutBlanks([...rows, ...columns]).map(({ text }) => text);
  const hasTwo = (text: string): boolean => /^[^,;\t]+[,;\t][^,;\t]+$/.test(text.trim());
  return lines.length > 4 && lines.every(hasTwo) && lines.some((text) => /\d +\d/.test(text));
}

/** Each list may start with the number of its lines. */
function countedSpellings(sides: Sides): Spelling[] {
  const isCounted = (lines: Lines): boolean =>
    /^\D*[1-9]\d*\D*$/.test(lines[0]?.text ?? "") &&
    Number(lines[0].text.replace(/\D/g, "")) === withoutBlanks(lines).length - 1;
  if (sides.rows.length < 4 || !isCounted(sides.rows) || !isCounted(sides.columns)) return [];
  return [{ ...mapSides(sides, (lines) => trimmed(lines.slice(1))), format: "numbered" }];
}

/** Either list may have labels without the other. */
function numberedSpellings({ rows, columns }: Sides, addsUpAsItStands: () => boolean): Spelling[] {
  const bareRows = withoutBareLabels(rows, withoutBlanks(columns).length);
  const bareColumns = withoutBareLabels(columns, withoutBlanks(rows).length);
  const broken = brokenNumbering(rows) ?? brokenNumbering(columns);
  if (broken && !addsUpAsItStands()) throw broken;
  // "1 1", "2", "3" is a picture, not a list whose last lines are empty.
  const endsInLoneNumber = /^\s*\d+ *$/.test(rows.at(-1)?.text ?? "");
  if ((!bareRows && !bareColumns) || (endsInLoneNumber && addsUpAsItStands())) return [];
  const both = { format: "numbered", rows: bareRows ?? rows, columns: bareColumns ?? columns };
  return bareRows && bareColumns
    ? [both, { ...both, rows, isFallback: true }, { ...both, columns, isFallback: true }]
    : [both];
}

/**
 * Commas and the like may stand between clues if a weaker mark stands between blocks, or if a list has one line.
 * Otherwise that is a last resort, for a puzzle whose clues are all single blocks.
 */
function dividedSpellings(sides: Sides, needsLastResort: () => boolean): Spelling[] {
  const text = [...sides.rows, ...sides.columns].map((line) => line.text).join("\n");
  const isShort = sides.rows.length === 1 || sides.columns.length === 1;
  // The strongest mark comes first, each with what shows a weaker one.
  const marks = { "[|]": /\w/, ";": /\w[ ,]+\d/, "\t": /\w[ ,]+\d/, ",": /\w +\d|"[^"\n]*\d,\d/ };
  const [mark, weaker] = Object.entries(marks).find(([one]) => new RegExp(`\\w"? *${one}[ "]*\\d`).test(text)) ?? [];
  if (!mark) return [];
  const divided = { ...mapSides(sides, (lines) => dividedBy(lines, new RegExp(mark))), format: "inline" };
  if (isShort || weaker?.test(text)) return [divided];
  const liberty = new PuzzleError("syntax", "The clues do not add up.");
  return needsLastResort() ? [{ ...divided, liberty }] : [];
}

/** "2 / 1 / 0 / 1 1", "[2] [1 1]" or "2; 1; 1,1": the stronger mark divides the clues, the weaker their blocks. */
function cluesOnOneLine(line: TextLine): Lines {
  const { text } = line;
  if (STRONG_DIVIDER.test(text)) return dividedBy([line]);
  if (text.includes("|")) return dividedBy([line], /\|/);
  if (/\d[ ,]+\d/.test(text) && text.includes(";")) return dividedBy([line], /;/);
  return /\d +\d/.test(text) ? dividedBy([line], /,/) : [line];
}

/** A divider between quotes or at either end of a line divides nothing. */
function dividedBy(lines: Lines, divider = STRONG_DIVIDER): Lines {
  return lines.flatMap(({ text, number }) => {
    if (!divider.test(text)) return { text, number };
    const parts = text
      .replace(/"[^"]*"/g, (quoted) => quoted.replace(/[,;\t]/g, " "))
      .replace(/^[ "]*[,;|\t]|[\s,;|"]{1,9999}$/g, "")
      .split(divider, MAX_SIDE + 1);
    return parts.map((part) => ({ text: isBlank(part) && parts.length > 1 ? "0" : part, number }));
  });
}

/** Zeros are padding if they bring every clue to one length, or if each clue ends in one. */
function withoutPadding(lines: Lines): Lines {
  const words = lines.map(({ text }) => text.match(/\d+/g) ?? ["0"]);
  const isPadded = words.every(({ length }) => length === words[0].length) || words.every((all) => all.at(-1) === "0");
  if (!isPadded || lines.length < 2) return lines;
  return lines.map(({ text, number }) => ({
    text: /^[\s,;"|[(]*0[^\p{L}1-9]*$/u.test(text) ? "0" : text.replace(PADDING, blanked),
    number,
  }));
}

/** A blank line among the clues is spacing or an empty line. If the file does not show which, the clues may. */
function blankLineSpellings(spelling: Spelling): Spelling[] {
  const sides = KINDS.map((kind) => spelling[kind]);
  const spaced = { ...spelling, ...mapSides(spelling, withoutBlanks) };
  const blank = sides
    .filter((lines) => !isDoubleSpaced(lines))
    .flat()
    .find(({ text }) => isBlank(text));
  if (!blank || sides.flat().some(({ text }) => /^[\s,;"[(]*(?:0|[-–—]|[[(] *[\])])[\s,;"\])]*$/.test(text)))
    return [spaced];
  const message = "This blank line may be spacing or a clue. Write 0 for an empty line, or take the blank lines out.";
  const isInFives = sides.every((lines) => hasBlankEvery(6, lines));
  return [
    spaced,
    isInFives
      ? { ...spelling, isFallback: true }
      : { ...spelling, doubt: new PuzzleError("syntax", message, { line: blank.number }) },
  ];
}

/** With fewer lines, the same look may come from empty lines. */
function isDoubleSpaced(lines: Lines): boolean {
  return lines.length > 5 && hasBlankEvery(2, lines);
}

function hasBlankEvery(step: number, lines: Lines): boolean {
  return lines.every(({ text }, index) => isBlank(text) === ((index + 1) % step === 0));
}

function mapSides(sides: Sides, change: (lines: Lines) => Lines): Sides {
  return { rows: change(sides.rows), columns: change(sides.columns) };
}
