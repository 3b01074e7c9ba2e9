// Two lists of clues, as people type them and as programs keep them. The lists are first found in the file, then read
// in each way that their text allows, and the reading that makes a puzzle is taken.
import type { Format, Piece, Sample } from "../../../core/input/format.js";
import { decoding, wholeText } from "../../../core/input/splitters.js";
import type { TextLine } from "../../../core/text/lines.js";
import { plain } from "../../../core/text/plain.js";
import { type Clue, MAX_SIDE, NOTE_FIELDS, type Puzzle } from "../../puzzle.js";
import { toPuzzle } from "../../validate.js";
import { bestOf, type Reading } from "../detect/readings.js";
import { isBlank } from "../parts/clue-line.js";
import { type Notes, noteInFreeText, noteLines } from "../parts/notes.js";
import { type PlainLine, plainLines, withoutBlanks } from "../parts/plain-lines.js";
import { strangeNames, tooMany } from "../parts/refusals.js";
import { asLines, type ClueWriter, lengthsText } from "../parts/writer.js";
import { bracketedLists, hasNestedLists } from "./bracketed-lists.js";
import { drawnLists, isGridRow } from "./drawn.js";
import { headingOf, isColumnNames, kindMentionedIn } from "./headings.js";
import { type Lists, trimmed, withoutFooter } from "./lists.js";
import { Palette } from "./palette.js";
import { puzzlesIn } from "./puzzles.js";
import { headedLists } from "./sections.js";
import { readingsOf } from "./spellings.js";
import { sheetLists } from "./spreadsheet.js";
import { unheadedLists } from "./unheaded.js";

const NUMBERS =
  /^[ \t,;"[(*•|-]*(?:[A-Z]{1,2}[:.,;\t ]+)?\d(?:[-\d \t,;:=./|"[\]()]|(?<=[\t,;"])[xX×#■█⬛●*□⬜○·_])*(?:$|(?<=\s)(?:#|\/\/|%))/m;
/** A comment, or a rule under a heading. */
const ASIDE = /^\s*(?:#(?!\d+:)|&\s*$|\/\/|%|;[\s;]*\p{L}{2}.* |[-=_*]{3,}[\s,;]*$)/u;
const COMMENT_AFTER_CLUE = /(?<=[\d\],;"])\s+(?:#|\/\/|%)\s*\p{L}.*/u;
/** The clues of the largest puzzle, its grid, and a margin. */
const MOST_LINES = 5 * MAX_SIDE;

export const TYPED_CLUES: Format<Puzzle> & ClueWriter = {
  name: "clues",
  extensions: [".txt"],
  recognizes,
  splitter() {
    const split = wholeText();
    return decoding((chunk, isLast) => [...split(chunk, isLast)].flatMap(puzzlesIn));
  },
  read,
  holds: NOTE_FIELDS,
  write(puzzle) {
    const group = (heading: string, clues: readonly Clue[]): string[] => [
      heading,
      ...clues.map((clue) => lengthsText(clue, " ") || "0"),
    ];
    return asLines([...noteLines(puzzle), ...group("Rows", puzzle.rows), "", ...group("Columns", puzzle.columns)]);
  },
};

/** The same reader under other names: the one that a sheet's owner would try, and two that settle a doubt. */
export const KINDS_OF_CLUES: readonly Format<Puzzle>[] = [
  { name: "csv", extensions: [".csv", ".tsv"], read },
  { name: "numbered", extensions: [], read: (piece: Piece) => read(piece, "numbered") },
  { name: "inline", extensions: [], read: (piece: Piece) => read(piece, "inline") },
].map((kind) => ({ ...TYPED_CLUES, ...kind, recognizes: () => false }));

function recognizes({ text }: Sample): boolean {
  const start = plain(text.slice(0, 2 ** 16));
  if (start.includes("\0")) return false;
  const lines = start.split("\n", 100);
  const isDrawn = lines.some((line) => /\d/.test(line) && / |\|/.test(line) && isGridRow(line));
  return start.split(NUMBERS, 3).length > 2 || hasNestedLists(start) || isDrawn || lines.some(hasHeading);
}

function hasHeading(line: string): boolean {
  const kinds = line.split(/[,;\t|]/, 100).flatMap((cell) => headingOf(cell)?.kind ?? []);
  return headingOf(line) !== undefined || new Set(kinds).size === 2;
}

/** `format` is the way of reading that the user has asked for, which wins wherever it makes a puzzle. */
function read(piece: Piece, format = "clues"): Puzzle {
  const { isGuessed = false, line } = piece;
  const all = plainLines(piece);
  if (withoutBlanks(all).length > MOST_LINES) throw tooMany("rows or columns", { line: all[all.length - 1].number });
  const lines = all.filter((one) => !noteInFreeText(one.original) && !Palette.declares(one));
  const palette = new Palette(all);
  const readings = listsIn(withPlainHeadings(lines), line)
    .flatMap((lists) => [lists, ...withoutFooter(lists)])
    .flatMap((lists): Reading[] => {
      if (isGuessed && lists.hasStrangeNames) throw strangeNames("clues", { line: lists.firstLine });
      const notes: Notes = Object.assign(
        notesInTitle(lines.filter(({ number }) => number < lists.firstLine)),
        ...all.map(({ original }) => noteInFreeText(original)),
      );
      return readingsOf(lists, palette).map((reading) => ({
        ...reading,
        read: () => ({ ...notes, ...reading.read() }),
      }));
    });
  return toPuzzle(bestOf(readings, line, isGuessed ? undefined : format));
}

function listsIn(lines: readonly TextLine[], line: number): Lists[] {
  const uncommented = lines
    .filter(({ text }) => !ASIDE.test(text) || text.split(/[,;\t]/, 9).some((cell) => headingOf(cell)))
    .map(({ text, number }) => ({ text: text.replace(COMMENT_AFTER_CLUE, ""), number }));
  if (hasNestedLists(uncommented.map(({ text }) => text).join("\n"))) {
    const start = lines.findIndex(({ text }) => /[[({]\s*($|[[({])|=/.test(text) || headingOf(text));
    return [bracketedLists(lines.slice(Math.max(start, 0)))];
  }
  const lists = drawnLists(lines) ?? sheetLists(uncommented) ?? headedLists(uncommented);
  if (lists) return [lists];
  // For want of a blank line, a rule or a comment divides the lists.
  const hasGap = trimmed(uncommented).some(({ text }) => isBlank(text));
  const kept = new Map(uncommented.map((one) => [one.number, one]));
  return unheadedLists(
    hasGap ? uncommented : lines.map(({ number }) => kept.get(number) ?? { text: "", number }),
    line,
  );
}

/** Two sentences or comments, of which one speaks of the rows and the other of the columns, are headings. */
function withPlainHeadings(lines: readonly TextLine[]): readonly TextLine[] {
  const kinds = lines.map(({ text }) => kindMentionedIn(text));
  const [first, second, third] = kinds.filter((kind) => kind !== undefined);
  if (!second || first === second || third || lines.some(({ text }) => headingOf(text))) return lines;
  return lines.map(({ text, number }, at) => ({ text: kinds[at] ?? text, number }));
}

function notesInTitle(lines: readonly PlainLine[]): Notes {
  const [title, ...others] = lines
    .map(({ original }) => original.replace(/^[\s#,;/%]+|[\s,;]{1,999}$/g, "").replace(/^"(.*)"$/, "$1"))
    .filter((text) => !/^[-=_*]*$|^\[.*\]$/.test(text) && !isColumnNames(text));
  return { title, author: others.find((text) => /^by /i.test(text))?.slice(3) };
}
