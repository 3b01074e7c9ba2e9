// Clues as people type them: under a title, in two groups with or without headings, in brackets, or in a sheet.
import { PuzzleError, quote } from "../../../core/errors.js";
import type { Format, Piece, Sample } from "../../../core/input/format.js";
import { decoding, wholeText } from "../../../core/input/splitters.js";
import type { TextLine } from "../../../core/text/lines.js";
import { plain } from "../../../core/text/plain.js";
import { type Clue, MAX_SIDE, NOTE_FIELDS, type Puzzle } from "../../puzzle.js";
import { toPuzzle } from "../../validate.js";
import { isBlank, sumOf } from "../parts/clue-line.js";
import { type Notes, noteInFreeText, noteLines } from "../parts/notes.js";
import { type PlainLine, plainLines, withoutBlanks } from "../parts/plain-lines.js";
import { tooMany } from "../parts/refusals.js";
import { asLines, type ClueWriter, lengthsText } from "../parts/writer.js";
import { bracketedGroups, hasNestedLists } from "./bracketed-lists.js";
import { type Groups, readGroups, readTypedClue } from "./groups.js";
import { headingOf, type Kind } from "./headings.js";
import { sheetGroups } from "./spreadsheet.js";

const NUMBERS = /^[ \t,;"[(*•-]*\d[-\d \t,;:."[\]()]*$/m;
/** A comment, or a rule under a heading. */
const ASIDE = /^\s*(?:#|\/\/|[-=_*]{3,}[\s,;]*$)/;

export const TYPED_CLUES: Format<Puzzle> & ClueWriter = {
  name: "clues",
  extensions: [".txt"],
  recognizes,
  splitter: () => decoding(wholeText()),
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

/** The same reader, under the name that a sheet's owner would try. */
export const CSV: Format<Puzzle> = {
  ...TYPED_CLUES,
  name: "csv",
  extensions: [".csv", ".tsv"],
  recognizes: () => false,
};

function recognizes({ text }: Sample): boolean {
  const start = plain(text.slice(0, 2 ** 16));
  if (start.includes("\0")) return false;
  const lines = start.split("\n", 100);
  return start.split(NUMBERS, 3).length > 2 || hasNestedLists(start) || lines.some(hasHeading);
}

function hasHeading(line: string): boolean {
  const kinds = line.split(/[,;\t]/, 100).flatMap((cell) => headingOf(cell)?.kind ?? []);
  return headingOf(line) !== undefined || new Set(kinds).size === 2;
}

function read(piece: Piece): Puzzle {
  const all = plainLines(piece);
  if (withoutBlanks(all).length > 3 * MAX_SIDE) throw tooMany("rows or columns", { line: all[all.length - 1].number });
  const lines = all.filter(({ original }) => !noteInFreeText(original));
  const { groups, firstLine } = groupsIn(lines, piece.line);
  const notes: Notes = Object.assign(
    notesInTitle(lines.filter(({ number }) => number < firstLine)),
    ...all.map(({ original }) => noteInFreeText(original)),
  );
  return toPuzzle({ ...notes, ...readGroups(groups) });
}

function groupsIn(lines: readonly TextLine[], line: number): { groups: Groups; firstLine: number } {
  if (hasNestedLists(lines.map(({ text }) => text).join("\n"))) {
    const start = Math.max(
      lines.findIndex(({ text }) => /[[({]\s*($|[[({])/.test(text) || headingOf(text)),
      0,
    );
    return { groups: bracketedGroups(lines.slice(start)), firstLine: lines[start].number };
  }
  const clueLines = lines.filter(({ text }) => !ASIDE.test(text) || headingOf(text));
  const isHeaded = clueLines.some(({ text }) => headingOf(text));
  return sheetGroups(clueLines) ?? (isHeaded ? headedGroups(clueLines) : unheadedGroups(clueLines, line));
}

function headedGroups(lines: readonly TextLine[]): { groups: Groups; firstLine: number } {
  const groups: Record<Kind, TextLine[]> = { rows: [], columns: [] };
  let current: Kind | undefined;
  let firstLine = 0;
  for (const line of lines) {
    const heading = headingOf(line.text);
    if (!heading) {
      if (current) groups[current].push(line);
      continue;
    }
    const { kind, rest, isNumbered } = heading;
    // "row,2,1" on every line labels single clues too.
    const isLabel = isNumbered || (kind === current && groups[kind].length > 0 && !isBlank(groups[kind][0].text));
    if (isBlank(rest) && !isLabel && withoutBlanks(groups[kind]).length > 0) {
      throw new PuzzleError("syntax", `This is a second heading for the ${kind}. A file holds one puzzle.`, {
        line: line.number,
      });
    }
    groups[kind].push({ text: isLabel && isBlank(rest) ? "0" : rest, number: line.number });
    current = kind;
    firstLine ||= line.number;
  }
  for (const kind of ["rows", "columns"] as const) {
    const written = withoutBlanks(groups[kind]);
    if (written.length === 0) {
      const message = `There are no clues for the ${kind}. Head both groups, as "Rows" and "Columns", or neither.`;
      throw new PuzzleError("syntax", message, { line: groups[kind][0]?.number ?? firstLine });
    }
    if (written.length === 1) groups[kind] = cluesOnOneLine(written[0]);
  }
  return { groups, firstLine };
}

/** "2 / 1 / 0 / 1 1", "[2] [1 1]" or "2; 1; 1,1": the stronger mark divides the clues, the weaker their blocks. */
function cluesOnOneLine({ text, number }: TextLine): TextLine[] {
  const dividers = [/[/|]/, /(?<=[\])])[ ,;]*(?=[[(])/];
  if (/\d[ ,]+\d/.test(text)) dividers.push(/;/);
  if (/\d +\d/.test(text)) dividers.push(/,/);
  const divider = dividers.find((mark) => mark.test(text));
  const parts = divider ? text.replace(/[\s,;]{1,99}$/, "").split(divider, MAX_SIDE + 1) : [text];
  return parts.map((part) => ({ text: isBlank(part) ? "0" : part, number }));
}

/** The rows come first, and end at a blank line: the only one, or else the one at which the totals agree. */
function unheadedGroups(all: readonly TextLine[], line: number): { groups: Groups; firstLine: number } {
  const lines = all.slice(firstClueIndex(all));
  const written = withoutBlanks(lines);
  if (written.length === 0) throw new PuzzleError("syntax", "The file holds no clues.", { line });
  const totals = written.map((clue) => sumOf(readTypedClue(clue)));
  const indices = written.map((clue) => lines.indexOf(clue));
  const breaks = indices
    .map((index, count) => ({ count, blanks: index - (indices[count - 1] ?? index) - 1 }))
    .filter(({ blanks }) => blanks > 0);
  const balancedFrom = (first: number): typeof breaks =>
    breaks.filter(({ count }) => count > first && sumOf(totals.slice(first, count)) === sumOf(totals.slice(count)));
  // A first line of its own, without which the totals agree, is a title such as "1984".
  const first = breaks[0]?.count === 1 && balancedFrom(0).length === 0 && balancedFrom(1).length === 1 ? 1 : 0;
  const choices = balancedFrom(first).length > 0 ? balancedFrom(first) : breaks;
  const widest = choices.filter(({ blanks }) => choices.every((other) => other.blanks <= blanks));
  if (widest.length !== 1) {
    const message =
      'It is not clear where the rows end. Put one blank line before the columns, or head the groups "Rows" and ' +
      '"Columns". For a list with no such break, name its format with --from.';
    throw new PuzzleError("syntax", message, { line: written[widest[1]?.count ?? 0].number });
  }
  const divide = indices[widest[0].count];
  return {
    groups: { rows: lines.slice(indices[first], divide), columns: lines.slice(divide) },
    firstLine: written[first].number,
  };
}

/** Lines with words are a title. One such as "l 2" or "1O" is rather a mistyped clue, and must not pass for one. */
function firstClueIndex(lines: readonly TextLine[]): number {
  const isTitle = ({ text }: TextLine): boolean => /\p{L}{2}|[^\0-\x7f–—•]|\d ?x ?\d/iu.test(text);
  const index = lines.findIndex((line) => !isBlank(line.text) && !isTitle(line));
  if (index < 0) return lines.length;
  const { text, number } = lines[index];
  if (/\d/.test(text) || !isBlank(lines[index + 1]?.text ?? "") || /^[\s-]*$/.test(text)) return index;
  if (index + 1 < lines.length) return index + 1 + firstClueIndex(lines.slice(index + 1));
  throw new PuzzleError("syntax", `A clue should stand here, not ${quote(text.trim())}.`, { line: number });
}

function notesInTitle(lines: readonly PlainLine[]): Notes {
  const [title, ...others] = lines
    .map(({ original }) => original.replace(/^[\s#,;/]+|[\s,;]{1,999}$/g, "").replace(/^"(.*)"$/, "$1"))
    .filter((text) => !/^[-=_*]*$/.test(text));
  return { title, author: others.find((text) => /^by /i.test(text))?.slice(3) };
}
