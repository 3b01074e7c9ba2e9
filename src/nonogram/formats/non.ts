// Steve Simpson's .non format, with the `goal` that pbnsolve added. Black and white, one puzzle a file.

import { type ErrorCode, PuzzleError, quote } from "../../core/errors.js";
import type { Format, Piece } from "../../core/input/format.js";
import { decoding, wholeText } from "../../core/input/splitters.js";
import { filledLinesOf, placeAt, type TextLine } from "../../core/text/lines.js";
import { plain } from "../../core/text/plain.js";
import { resolveReferences } from "../../core/text/references.js";
import { counted, withCommas } from "../../core/words.js";
import { BACKGROUND, BLACK, type Grid, MAX_SIDE, type NOTE_FIELDS, type Puzzle } from "../puzzle.js";
import { toPuzzle } from "../validate.js";
import { isBlank, type Lengths, readLengths, totalOf } from "./clue-line.js";

type Side = "width" | "height";
type Heading = "rows" | "columns";
type NoteField = (typeof NOTE_FIELDS)[number];

const SIDE_OF = { rows: "height", columns: "width" } as const;
const NOTE_KEYWORDS = new Map<string, NoteField>([
  ["title", "title"],
  ["by", "author"],
  ["author", "author"],
  ["copyright", "copyright"],
  ["license", "license"],
  ["licence", "license"],
  ["description", "description"],
]);

const COLOURED_CLUE = /^(?:\d+[a-z],){0,999}\d+[a-z]$/;
const COLOURS_UNSUPPORTED = "Colours in .non files are not supported yet. Write the puzzle as JSON.";

/** The lines under `rows` or `columns`. */
interface Section {
  readonly heading: Heading;
  readonly line: number;
  /** The lines that are not blank, each with its position among all lines of the section. */
  readonly written: { readonly position: number; readonly line: number; readonly clue: Lengths }[];
  lineCount: number;
  /** The first line that was skipped as an unknown property, and may be a mistyped clue. */
  skipped?: TextLine;
}

/** The text after `goal` or `saved`, which may run over several lines. */
interface Picture {
  readonly line: number;
  text: string;
}

export const NON: Format<Puzzle> = {
  name: "non",
  extensions: [".non", ".ss"],
  recognizes: ({ text, isFinal }) =>
    isFinal && /^[ \t]*(?:(?:width|height)[ \t:=,;]+[-\d]|(?:rows|columns)[ \t\d:,;]*$)/im.test(plain(text)),
  splitter: () => decoding(wholeText()),
  read: (piece) => new NonReader(piece).puzzle(),
};

class NonReader {
  private readonly notes: Partial<Record<NoteField, string>> = {};
  private readonly size: Partial<Record<Side, number>> = {};
  private readonly sections: Partial<Record<Heading, Section>> = {};
  private goal: Picture | undefined;
  /** Where a line without a keyword belongs. */
  private current: Section | Picture | undefined;
  private lastLine = 1;

  constructor(piece: Piece) {
    let next = piece.line;
    for (const line of filledLinesOf(piece)) {
      this.passEmptyLines(line.number - next);
      this.readLine(line);
      next = line.number + 1;
    }
    this.passEmptyLines(placeAt(piece, piece.text.length).line + 1 - next);
  }

  puzzle(): Puzzle {
    const hasClues = this.sections.rows || this.sections.columns;
    if (this.goal && !hasClues) return toPuzzle({ ...this.notes, goal: this.readGoal() });
    const [rowSection, columnSection] = [this.section("rows"), this.section("columns")];
    const rows = cluesIn(rowSection, this.side("height"));
    const columns = cluesIn(columnSection, this.side("width"));
    // Blank lines after the last clue are more likely spacing than empty lines, unless the totals bear them out.
    if (totalOf(rows) !== totalOf(columns)) {
      if (endsInBlankClue(rowSection, rows.length)) throw wrongCount(rowSection, rows.length);
      if (endsInBlankClue(columnSection, columns.length)) throw wrongCount(columnSection, columns.length);
    }
    return toPuzzle({ ...this.notes, rows, columns, goal: this.readGoal() });
  }

  private passEmptyLines(count: number): void {
    if (this.current && "written" in this.current) this.current.lineCount += count;
  }

  private readLine(original: TextLine): void {
    const line = { text: plain(original.text), number: original.number };
    if (!isBlank(line.text)) this.lastLine = line.number;
    if (/^\s*(#|\/\/)/.test(line.text)) return;
    if (/^\s*====/.test(line.text)) fail("unsupported", "Bundles of several .non puzzles are not supported yet.", line);
    const keyword = /^\s*([a-z][a-z_-]*)[ \t:=,;]*/i.exec(line.text);
    if (keyword) this.readKeyword(keyword[1].toLowerCase(), line.text.slice(keyword[0].length), original);
    else this.readData(line);
  }

  private readKeyword(keyword: string, value: string, line: TextLine): void {
    const note = NOTE_KEYWORDS.get(keyword);
    if (note) {
      const text = readNote(line.text);
      if (text !== "") this.notes[note] = text;
    } else if (keyword === "width" || keyword === "height") {
      this.setSide(keyword, value, line);
    } else if (keyword === "rows" || keyword === "columns") {
      this.openSection(keyword, value, line);
    } else if (keyword === "goal" || keyword === "saved") {
      this.current = { line: line.number, text: value };
      if (keyword === "goal") this.goal = this.current;
    } else if (keyword === "color" || keyword === "colour") {
      fail("unsupported", COLOURS_UNSUPPORTED, line);
    } else if (this.current && "written" in this.current) {
      this.current.skipped ??= line;
    }
  }

  private setSide(side: Side, value: string, line: TextLine): void {
    const text = withoutComment(value).replace(/^"|[ \t,;"]{1,99}$/g, "");
    const length = /^\d+$/.test(text) ? Number(text) : 0;
    if (length === 0) fail("invalid-puzzle", `The ${side} must be a whole number from 1, not ${quote(text)}.`, line);
    if (length > MAX_SIDE) {
      fail("too-large", `The ${side} is ${withCommas(length)}; the limit is ${withCommas(MAX_SIDE)}.`, line);
    }
    const earlier = this.size[side] ?? length;
    if (earlier !== length) fail("syntax", `The ${side} is given as ${length} here, but as ${earlier} above.`, line);
    this.size[side] = length;
  }

  /** `rows 4` is an old way to give the height. Some files go on with the clues, and others with a bare `rows`. */
  private openSection(heading: Heading, value: string, line: TextLine): void {
    if (!isBlank(withoutComment(value))) this.setSide(SIDE_OF[heading], value, line);
    if (this.sections[heading]?.written.length) {
      fail("syntax", `This is a second "${heading}" section. A .non file holds one puzzle.`, line);
    }
    this.current = this.sections[heading] = { heading, line: line.number, written: [], lineCount: 0 };
  }

  private readData(line: TextLine): void {
    const { current } = this;
    const text = withoutComment(line.text);
    if (!current) {
      if (!/^[\d \t,;]+$/.test(text) || isBlank(text)) return;
      fail("syntax", 'This clue stands above any "rows" or "columns" line.', line);
    }
    if ("text" in current) {
      current.text += text;
      return;
    }
    const position = current.lineCount++;
    if (isBlank(text)) return;
    if (COLOURED_CLUE.test(text.trim())) fail("unsupported", COLOURS_UNSUPPORTED, line);
    if (current.written.length === MAX_SIDE) {
      fail("too-large", `There are more than ${withCommas(MAX_SIDE)} ${current.heading}, which is the limit.`, line);
    }
    current.written.push({ position, line: line.number, clue: readLengths({ text, number: line.number }) });
  }

  private section(heading: Heading): Section {
    const message = `The file ends without a "${heading}" section.`;
    return this.sections[heading] ?? fail("syntax", message, { number: this.lastLine });
  }

  private side(side: Side): number {
    return this.size[side] ?? fail("syntax", `The file has no "${side}" line, such as "${side} 10".`, { number: 1 });
  }

  private readGoal(): Grid | undefined {
    if (!this.goal) return undefined;
    const [width, height] = [this.side("width"), this.side("height")];
    const marks = this.goal.text.replace(/[\s"“”,;|]+/g, "");
    if (marks === "" && this.sections.rows) return undefined;
    // pbnsolve skips all but 0 and 1, while nonogram-db takes any other mark as filled. The count tells which is meant.
    const cells = marks.length === width * height ? marks : marks.replace(/[^01]+/g, "");
    if (cells.length !== width * height) {
      const message = `The goal has ${counted(cells.length, "cell")}, but a ${width}×${height} puzzle has ${withCommas(width * height)}.`;
      fail("invalid-puzzle", message, { number: this.goal.line });
    }
    const symbols = cells.replace(/[^0.]/g, BLACK).replaceAll("0", BACKGROUND);
    return Array.from({ length: height }, (_, row) => symbols.slice(row * width, (row + 1) * width));
  }
}

/** Blank lines are spacing if the written clues fill the section, and else they are empty clues. */
function cluesIn(section: Section, count: number): Lengths[] {
  const { written, lineCount, skipped } = section;
  if (written.length === count) return written.map(({ clue }) => clue);
  const first = firstCluePosition(section, count);
  const end = (written.at(-1)?.position ?? -1) + 1;
  const hasSkippedClue = skipped !== undefined && skipped.number <= section.line + first + count;
  if (end - first > count || lineCount - first < count || hasSkippedClue) throw wrongCount(section, count);
  const clues: Lengths[] = Array.from({ length: count }, () => []);
  for (const { position, clue } of written) clues[position - first] = clue;
  return clues;
}

/** Blank lines under the heading are empty clues too, unless the section is full without them. */
function firstCluePosition({ written }: Section, count: number): number {
  const span = written.length === 0 ? 0 : written[written.length - 1].position - written[0].position + 1;
  return span === count ? written[0].position : 0;
}

function endsInBlankClue(section: Section, count: number): boolean {
  return section.written.length < count && (section.written.at(-1)?.position ?? -1) < count - 1;
}

function wrongCount({ heading, line, written, skipped }: Section, count: number): PuzzleError {
  if (skipped && written.length < count) {
    const message = `A clue should stand here, not ${quote(skipped.text.trim())}.`;
    return new PuzzleError("syntax", message, { line: skipped.number });
  }
  const found = `"${heading}" has ${counted(written.length, "clue")}, but the ${SIDE_OF[heading]} is ${count}.`;
  if (written.length > count) return new PuzzleError("syntax", found, { line: written[count].line });
  const advice = "The file is cut short, or a clue is missing; an empty line is written 0.";
  return new PuzzleError("syntax", `${found} ${advice}`, { line: written.at(-1)?.line ?? line });
}

/** The rest of a line as it was written. Real titles hold unescaped quotes, so only the outer pair is taken off. */
function readNote(line: string): string {
  const value = line.replace(/^[^a-zａ-ｚ]*[a-zａ-ｚ]+\s*[:=：]?/i, "").trim();
  const text = /^["“].*["”]$/s.test(value) ? value.slice(1, -1) : value;
  return resolveReferences(text);
}

function withoutComment(text: string): string {
  const start = text.search(/[ \t](#|\/\/)/);
  return start < 0 ? text : text.slice(0, start);
}

function fail(code: ErrorCode, message: string, { number }: Pick<TextLine, "number">): never {
  throw new PuzzleError(code, message, { line: number });
}
