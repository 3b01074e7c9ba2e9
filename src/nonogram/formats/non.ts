// Steve Simpson's .non format, with pbnsolve's `goal`, nonogram-db's colours and bundles, and Nonny's colours.
import { type ErrorCode, PuzzleError, quote } from "../../core/errors.js";
import { rowsOf } from "../../core/grid/lines.js";
import type { Format, Piece, Sample } from "../../core/input/format.js";
import { decoding, dividedBy } from "../../core/input/splitters.js";
import { distinctCharacters, translated } from "../../core/text/codes.js";
import { filledLinesOf, placeAt, type TextLine } from "../../core/text/lines.js";
import { plain } from "../../core/text/plain.js";
import { PUZZLE_VERSION } from "../../core/version.js";
import { counted, withCommas } from "../../core/words.js";
import { BLACK_RGB, paletteOf, symbolsOf } from "../colors.js";
import {
  BACKGROUND,
  BLACK,
  blockLength,
  blockSymbol,
  type Clue,
  MAX_SIDE,
  NOTE_FIELDS,
  type Puzzle,
} from "../puzzle.js";
import { toNotes, toPuzzle } from "../validate.js";
import { isBlank, totalOf } from "./parts/clue-line.js";
import { type Ink, type InkedClue, type InkedPuzzle, inksIn, PLAIN_BLACK, withSymbols } from "./parts/inks.js";
import { NonColors } from "./parts/non-colors.js";
import { type Notes, noteFieldOf, noteLines, readNote } from "./parts/notes.js";
import { readSide, tooMany } from "./parts/refusals.js";
import { asLines, type ClueWriter, cannotHold, marksFor } from "./parts/writer.js";

type Side = "width" | "height";
type Heading = "rows" | "columns";

const SIDE_OF = { rows: "height", columns: "width" } as const;
const DIVIDER = /^[ \t]*====+[ \t]*$/m;
const LETTER_COUNT = 26;

/** The lines under `rows` or `columns`. */
interface Section {
  readonly heading: Heading;
  readonly line: number;
  /** The lines that are not blank, each with its position among all lines of the section. */
  readonly written: { readonly position: number; readonly line: number }[];
  /** One for each of those lines. */
  readonly clues: InkedClue[];
  lineCount: number;
  /** The first line that was skipped as an unknown property, and may be a mistyped clue. */
  skipped?: TextLine;
}

/** The text after `goal` or `saved`, which may run over several lines. */
interface Picture {
  readonly line: number;
  readonly texts: string[];
}

export const NON: Format<Puzzle> & ClueWriter = {
  name: "non",
  extensions: [".non", ".ss", ".nonpack"],
  recognizes,
  splitter: () => decoding(dividedBy(DIVIDER)),
  read: (piece) => new NonReader(piece).puzzle(),
  holds: [...NOTE_FIELDS, "goal", "colors", "rgb"],
  frame: { opening: "", separator: () => "====\n", closing: "" },
  write,
};

/** Headings without a size, or in sections as INI has them, are typed clues. */
function recognizes({ text, isFinal }: Sample): boolean {
  if (!isFinal && !(DIVIDER.test(text) && /^(?:columns|goal)/im.test(text))) return false;
  const spelled = plain(text);
  if (/^\[[a-z ]+\] *$/im.test(spelled) && !/^(?:width|height) +\d/m.test(spelled)) return false;
  return (
    /^[ \t]*(?:width|height)[ \t:=,;"]+[-\d][^ \t\n]*[ \t,;]*(?:$|#|\/\/)/im.test(spelled) ||
    (/^[ \t]*rows[ :]+\d+[ \t,;]*$/im.test(spelled) && /^[ \t]*columns[ :]+\d+[ \t,;]*$/im.test(spelled))
  );
}

function write(puzzle: Puzzle): string {
  const { rows, columns, goal } = puzzle;
  const [symbols, palette] = [symbolsOf(puzzle), paletteOf(puzzle)];
  if (symbols.length > LETTER_COUNT)
    throw cannotHold("non", `more than ${LETTER_COUNT} colours`, "Use json, xml or g.");
  const marks = marksFor(symbols, (mark) => /[a-z]/.test(mark));
  // pbnsolve knows no suffixes. A lone colour takes the place of black, in the way that Nonny declares it.
  const [letters, lone] = symbols.length > 1 ? [marks, BLACK] : [{}, symbols[0] ?? BLACK];
  const loneColor = `color black ${palette[lone].slice(1)}${lone === BLACK ? "" : ` ${marks[lone]}`}`;
  const clueText = (clue: Clue): string =>
    clue.map((block) => `${blockLength(block)}${letters[blockSymbol(block)] ?? ""}`).join(",") || "0";
  const cells = goal?.join("").replace(/./g, (symbol) => (symbol === BACKGROUND ? "0" : (letters[symbol] ?? "1")));
  return asLines([
    ...noteLines(puzzle, "&quot;"),
    ...(symbols.length === 1 && palette[lone] !== BLACK_RGB ? [loneColor] : []),
    ...Object.entries(letters).map(([symbol, letter]) => `color ${letter} ${palette[symbol]}`),
    `width ${columns.length}`,
    `height ${rows.length}`,
    ...["", "rows", ...rows.map(clueText)],
    ...["", "columns", ...columns.map(clueText)],
    ...(cells ? ["", `goal "${cells}"`] : []),
  ]);
}

class NonReader {
  private readonly firstLine: number;
  private readonly colors: NonColors;
  private readonly notes: Notes = {};
  private readonly size: Partial<Record<Side, number>> = {};
  private readonly sections: Partial<Record<Heading, Section>> = {};
  private goal: Picture | undefined;
  /** Where a line without a keyword belongs. */
  private current: Section | Picture | undefined;
  private lastLine: number;

  constructor(piece: Piece) {
    this.firstLine = this.lastLine = piece.line;
    this.colors = new NonColors(piece);
    let next = piece.line;
    for (const line of filledLinesOf(piece)) {
      this.passEmptyLines(line.number - next);
      if (!this.readUsualLine(line)) this.readLine(line);
      next = line.number + 1;
    }
    this.passEmptyLines(placeAt(piece, piece.text.length).line + 1 - next);
  }

  puzzle(): Puzzle {
    const hasClues = this.sections.rows || this.sections.columns;
    const { rows, columns } = this.goal && !hasClues ? {} : this.clues();
    const cells = this.goalCells();
    // A goal has many cells and few marks, so a row with one of each stands for it until the symbols are chosen.
    const marks = distinctCharacters(cells ?? "");
    const legend =
      cells === undefined ? undefined : [this.inksOf(marks, rows && columns && inksIn(rows.concat(columns)))];
    const fields = withSymbols({ rows, columns, goal: legend, background: this.colors.background }, this.firstLine);
    const goal = cells && fields.goal && this.inRows(cells, marks, fields.goal[0]);
    if (!fields.rows || !fields.columns) return toPuzzle({ ...this.notes, ...fields, goal });
    // Every part was checked where it was read.
    return {
      version: PUZZLE_VERSION,
      ...toNotes(this.notes),
      ...(fields.colors && { colors: fields.colors }),
      rows: fields.rows,
      columns: fields.columns,
      ...(goal && { goal }),
    };
  }

  private clues(): InkedPuzzle {
    const [rowSection, columnSection] = [this.section("rows"), this.section("columns")];
    const [rows, columns] = this.colors.withoutSuffixes([
      cluesIn(rowSection, this.side("height")),
      cluesIn(columnSection, this.side("width")),
    ]);
    // Blank lines after the last clue are more likely spacing than empty lines, unless the totals bear them out.
    if (endsInBlankClue(rowSection, rows.length) && totalOf(rows) !== totalOf(columns))
      throw wrongCount(rowSection, rows.length);
    if (endsInBlankClue(columnSection, columns.length) && totalOf(rows) !== totalOf(columns))
      throw wrongCount(columnSection, columns.length);
    return { rows, columns };
  }

  private passEmptyLines(count: number): void {
    if (this.current && "written" in this.current) this.current.lineCount += count;
  }

  /** Nearly every line is a clue in the usual spelling. Returns false for any other. */
  private readUsualLine({ text, number }: TextLine): boolean {
    const { current } = this;
    if (!current || !("written" in current)) return false;
    const clue = this.colors.readUsualClue(text);
    if (clue) this.addClue(current, number, clue);
    return clue !== undefined;
  }

  private readLine(original: TextLine): void {
    const line = { text: plain(original.text), number: original.number };
    if (!isBlank(line.text)) this.lastLine = line.number;
    if (/^\s*(#|\/\/|```)/.test(line.text)) return;
    const match = /^\s*([a-z][a-z_-]*)[ \t:=,;]*/i.exec(line.text);
    if (!match || this.startsWithColor(line.text)) this.readData(line);
    else this.readKeyword(match[1].toLowerCase(), line.text.slice(match[0].length), original);
  }

  /** Nonny's clues may start with a colour's name, and a goal over several lines with a colour's letter. */
  private startsWithColor(text: string): boolean {
    if (!this.current) return false;
    if ("written" in this.current) return this.colors.isName(/[^\s:,;]+/.exec(text)?.[0].toLowerCase() ?? "");
    return (
      /^\s*\w+"?\s*$/.test(text) && [...text.trim()].every((mark) => /[\d"]/.test(mark) || this.colors.isName(mark))
    );
  }

  private readKeyword(keyword: string, value: string, line: TextLine): void {
    const note = noteFieldOf(keyword);
    if (note) {
      const text = readNote(line.text);
      if (text !== "") this.notes[note] = text;
    } else if (keyword === "width" || keyword === "height") {
      this.setSide(keyword, value, line);
    } else if (keyword === "rows" || keyword === "columns") {
      this.openSection(keyword, value, line);
    } else if (keyword === "goal" || keyword === "saved") {
      this.current = { line: line.number, texts: [value] };
      if (keyword === "goal") this.goal = this.current;
    } else if (this.current && "written" in this.current && !/^colou?r$/.test(keyword)) {
      this.current.skipped ??= line;
    }
  }

  private setSide(side: Side, value: string, line: TextLine): void {
    const text = withoutComment(value).replace(/^"|[ \t,;"]{1,99}$/g, "");
    const length = readSide(side, text, { line: line.number });
    const earlier = this.size[side] ?? length;
    if (earlier !== length) fail("syntax", `The ${side} is given as ${length} here, but as ${earlier} above.`, line);
    this.size[side] = length;
  }

  /** `rows 4` is an old way to give the height. Some files go on with the clues, and others with a bare `rows`. */
  private openSection(heading: Heading, value: string, line: TextLine): void {
    if (!isBlank(withoutComment(value))) this.setSide(SIDE_OF[heading], value, line);
    if (this.sections[heading]?.written.length) {
      fail("syntax", `This is a second "${heading}" section. A line "====" divides several puzzles.`, line);
    }
    this.current = this.sections[heading] = { heading, line: line.number, written: [], clues: [], lineCount: 0 };
  }

  private readData(line: TextLine): void {
    const { current } = this;
    const text = withoutComment(line.text);
    if (!current) {
      if (!/^[\d \t,;]+$/.test(text) || isBlank(text)) return;
      fail("syntax", 'This clue stands above any "rows" or "columns" line.', line);
    }
    if ("texts" in current) {
      if (!/^\s*(?:%|;\s*[a-z]{2})/i.test(text)) current.texts.push(text);
      return;
    }
    if (!isBlank(text) && this.isUnknown(text, current)) {
      current.skipped ??= line;
      return;
    }
    if (isBlank(text)) current.lineCount++;
    else this.addClue(current, line.number, this.colors.readClue({ text, number: line.number }));
  }

  private addClue(section: Section, line: number, clue: InkedClue): void {
    if (section.written.length === MAX_SIDE) throw tooMany(section.heading, { line });
    section.written.push({ position: section.lineCount++, line });
    section.clues.push(clue);
    this.lastLine = line;
  }

  /** Whether a line is no clue. Below a full section, one that only starts like a clue is none either. */
  private isUnknown(text: string, { heading, written }: Section): boolean {
    if (this.startsWithColor(text)) return false;
    if (written.length !== this.size[SIDE_OF[heading]]) return !/^[\s,;"]*(?:[-+.]?\d|\?)/.test(text);
    const words = text.toLowerCase().match(/\p{L}{2,}/gu) ?? [];
    return !/^[\s,"]*\d/.test(text) || words.some((word) => !this.colors.isName(word));
  }

  private section(heading: Heading): Section {
    const message = `The file ends without a "${heading}" section.`;
    return this.sections[heading] ?? fail("syntax", message, { number: this.lastLine });
  }

  private side(side: Side): number {
    const message = `The file has no "${side}" line, such as "${side} 10".`;
    return this.size[side] ?? fail("syntax", message, { number: this.firstLine });
  }

  private goalCells(): string | undefined {
    if (!this.goal) return undefined;
    const [width, height] = [this.side("width"), this.side("height")];
    const lines = this.goal.texts.map((text) => text.replace(/[\s"“”,;|]+/g, ""));
    if (lines.join("") === "" && this.sections.rows) return undefined;
    const cells = cellsIn(lines, width * height);
    if (cells.length !== width * height) {
      const message = `The goal has ${counted(cells.length, "cell")}, but a ${width}×${height} puzzle has ${withCommas(width * height)}.`;
      fail("invalid-puzzle", message, { number: this.goal.line });
    }
    return cells;
  }

  private inksOf(marks: string, clueInks: ReadonlySet<Ink> | undefined): (Ink | undefined)[] {
    const [filled = PLAIN_BLACK] = clueInks?.size === 1 ? clueInks : [];
    return marks.split("").map((mark) => {
      if (mark === "0" || mark === BACKGROUND) return undefined;
      const ink = clueInks || this.colors.isName(mark) ? this.colors.ofLetter(mark) : undefined;
      return ink && (ink.rgb || clueInks?.has(ink)) ? ink : filled;
    });
  }

  private inRows(cells: string, marks: string, symbols: string): string[] {
    return rowsOf(translated(cells, marks, symbols), this.side("width"));
  }
}

/** The marks of a goal, without the unknown lines that follow it. */
function cellsIn(lines: readonly string[], count: number): string {
  const marks = lines.join("");
  if (marks.length === count) return marks;
  // pbnsolve skips all but 0 and 1, while nonogram-db takes any other mark as filled. The count tells which is meant.
  const bits = marks.replace(/[^01]+/g, "");
  if (bits.length === count) return bits;
  let [length, end] = [0, 0];
  while (length < count && end < lines.length) length += lines[end++].length;
  const isWhole = length === count && !lines.slice(end).some((line) => /^[01a-z]+$/.test(line));
  return isWhole ? marks.slice(0, count) : bits;
}

/** Blank lines are spacing if the written clues fill the section, and else they are empty clues. */
function cluesIn(section: Section, count: number): InkedClue[] {
  const { written, lineCount, skipped } = section;
  if (written.length === count) return section.clues;
  const first = firstCluePosition(section, count);
  const end = (written.at(-1)?.position ?? -1) + 1;
  const hasSkippedClue = skipped !== undefined && skipped.number <= section.line + first + count;
  if (end - first > count || lineCount - first < count || hasSkippedClue) throw wrongCount(section, count);
  const clues: InkedClue[] = Array.from({ length: count }, () => []);
  for (const [at, { position }] of written.entries()) clues[position - first] = section.clues[at];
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

function withoutComment(text: string): string {
  const start = text.search(/[ \t](#|\/\/)/);
  return start < 0 ? text : text.slice(0, start);
}

function fail(code: ErrorCode, message: string, { number }: Pick<TextLine, "number">): never {
  throw new PuzzleError(code, message, { line: number });
}
