// A grid for a known puzzle, as people type it or as `formatSolution` prints it.
import { type Place, PuzzleError, quote } from "../../core/errors.js";
import { readRows } from "../../core/grid/rows.js";
import { type Excerpt, linesOf, type TextLine } from "../../core/text/lines.js";
import { plain } from "../../core/text/plain.js";
import { counted } from "../../core/words.js";
import { PICTURE_RULES } from "../formats/grid.js";
import { CROSSES, EMPTY_MARKS, FILLED_MARKS } from "../formats/typed/symbols.js";
import { cellWidth, columnClueLines } from "../print.js";
import { BACKGROUND, BLACK, clueSymbols, type Grid, MAX_SIDE, OPEN, type Puzzle } from "../puzzle.js";

const SEPARATORS = ' \t,;|"';
/** More than a printed solution takes, with its column clues and a heading. */
const MAX_LINES = 4 * MAX_SIDE;
const MAX_LINE_LENGTH = 16 * MAX_SIDE;

/** The marks of one row, and the column of the text in which each stands. */
interface MarkedRow {
  readonly line: number;
  readonly marks: string;
  readonly columns: readonly number[];
}

/** Returns a grid of the puzzle's size, which may have open cells. */
export function readGridText(puzzle: Puzzle, excerpt: Excerpt): Grid {
  const lines = plainLines(withBareCells(puzzle, excerpt, BACKGROUND));
  const rows = printedRows(puzzle, lines) ?? spacedRows(puzzle, lines) ?? typedRows(lines);
  const grid = toGridSymbols(
    puzzle,
    rows.map(({ marks }) => marks),
  );
  const known = [BACKGROUND, BLACK, OPEN, ...colorsOf(puzzle)];
  const [width, height] = [puzzle.columns.length, puzzle.rows.length];
  rows.forEach(({ line, columns }, row) => {
    const stray = grid[row].split("").findIndex((symbol) => !known.includes(symbol));
    if (stray >= 0) {
      const message = `${quote(grid[row][stray])} is no cell of this puzzle. Write "#" for filled and "." for empty.`;
      fail(message, { line, column: columns[stray] });
    }
    if (grid[row].length !== width) {
      const found = `Row ${row + 1} of the answer has ${counted(grid[row].length, "cell")}`;
      fail(`${found}, but the puzzle has ${counted(width, "column")}.`, { line });
    }
  });
  if (rows.length === height) return grid;
  const line = (rows[height] ?? rows.at(-1))?.line ?? excerpt.line;
  return fail(`The answer has ${counted(rows.length, "row")}, but the puzzle has ${height}.`, { line });
}

/**
 * Takes off a title and labels, and writes a sheet's empty cells as `blank`, if that leaves a grid of the puzzle's
 * size. Each row stays on its line.
 */
export function withBareCells(puzzle: Puzzle, excerpt: Excerpt, blank: string): Excerpt {
  const fits = (rows: readonly string[]): boolean =>
    rows.length === puzzle.rows.length && rows.every((row) => [...row].length === puzzle.columns.length);
  const lines = plainLines(excerpt);
  if (fits(typedRows(lines).map(({ marks }) => marks)) || printedRows(puzzle, lines) || spacedRows(puzzle, lines))
    return excerpt;
  try {
    const [rows] = readRows(excerpt, PICTURE_RULES, blank).layers;
    if (!fits(rows.map(({ cells }) => cells))) return excerpt;
    const cellsOn = new Map(rows.map(({ cells, line }) => [line.number, cells]));
    return { ...excerpt, text: lines.map(({ number }) => cellsOn.get(number) ?? "").join("\n") };
  } catch (error) {
    // The caller knows the size, and so names the fault better.
    if (error instanceof PuzzleError) return excerpt;
    throw error;
  }
}

/** Turns the usual marks for filled and empty into `#` and `.`. The puzzle's own colours, and strangers, stay. */
export function toGridSymbols(puzzle: Puzzle, rows: readonly string[]): string[] {
  const colors = colorsOf(puzzle);
  const meanings = new Map<string, string>();
  const assign = (marks: string, symbol: string): void => {
    for (const mark of marks) if (!colors.includes(mark)) meanings.set(mark, symbol);
  };
  assign(FILLED_MARKS, BLACK);
  const hasFilled = [...meanings.keys()].some((mark) => rows.some((row) => row.includes(mark)));
  assign(CROSSES, hasFilled || !clueSymbols(puzzle).includes(BLACK) ? BACKGROUND : BLACK);
  assign(EMPTY_MARKS, BACKGROUND);
  return rows.map((row) => Array.from(row, (mark) => meanings.get(mark) ?? mark).join(""));
}

function colorsOf(puzzle: Puzzle): string[] {
  const symbols = [...clueSymbols(puzzle), ...Object.keys(puzzle.colors ?? {})];
  return symbols.filter((symbol) => symbol !== BLACK && symbol !== BACKGROUND);
}

function plainLines(excerpt: Excerpt): TextLine[] {
  const lines: TextLine[] = [];
  for (const { text, number } of linesOf(excerpt)) {
    if (lines.length === MAX_LINES || text.length > MAX_LINE_LENGTH) {
      throw new PuzzleError("too-large", "The answer is larger than any puzzle.", { line: number });
    }
    // Emoji keyboards add a variation selector to their squares.
    lines.push({ text: plain(text).replaceAll("\ufe0f", "").trimEnd(), number });
  }
  return lines;
}

/** A printed solution is known by the column clues below it and the row clues beside it. */
function printedRows(puzzle: Puzzle, lines: readonly TextLine[]): MarkedRow[] | undefined {
  const footer = columnClueLines(puzzle);
  const height = puzzle.rows.length;
  const step = cellWidth(puzzle) + 1;
  const hasRowClue = ({ text }: TextLine): boolean => /^ \d/.test(text.slice(puzzle.columns.length * step - 1));
  const end = lines.findIndex(
    (_, at) =>
      at >= height &&
      footer.every((text, below) => lines[at + below]?.text === text) &&
      lines.slice(at - height, at).every(hasRowClue),
  );
  if (end < 0 || !lines.slice(end - height, end).every((line) => fitsStep(line, step, puzzle.columns.length))) {
    return undefined;
  }
  return lines.slice(end - height, end).map((line) => rowAtStep(line, step, puzzle.columns.length));
}

/** Filled marks with spaces for the empty cells, either side by side or spread out as they are printed. */
function spacedRows(puzzle: Puzzle, lines: readonly TextLine[]): MarkedRow[] | undefined {
  const [width, height] = [puzzle.columns.length, puzzle.rows.length];
  const marks = ` ${FILLED_MARKS}${CROSSES}${colorsOf(puzzle).join("")}`;
  const typed = typedRows(lines);
  const isTyped = typed.length === height && typed.every((row) => row.marks.length === width);
  const rows = lines.slice(0, height);
  if (isTyped || rows.length < height || lines.slice(height).some(({ text }) => text !== "")) return undefined;
  if (
    !rows.some(({ text }) => text.includes(" ")) ||
    rows.some(({ text }) => [...text].some((mark) => !marks.includes(mark)))
  )
    return undefined;
  const steps = [1, cellWidth(puzzle) + 1].filter((step) =>
    rows.every((line) => line.text.length <= width * step && fitsStep(line, step, width)),
  );
  if (steps.length > 1) {
    fail('It is not clear which cells the spaces stand for. Write "." for an empty cell.', { line: rows[0].number });
  }
  return steps.length === 0 ? undefined : rows.map((line) => rowAtStep(line, steps[0], width));
}

function typedRows(lines: readonly TextLine[]): MarkedRow[] {
  return lines
    .map(({ text, number }) => {
      const offsets = text.split("").flatMap((mark, offset) => (SEPARATORS.includes(mark) ? [] : offset));
      const marks = offsets.map((offset) => text[offset]).join("");
      return { line: number, marks, columns: offsets.map((offset) => offset + 1) };
    })
    .filter(({ marks }) => marks !== "");
}

/** Where a cell's mark stands if each cell takes `step` characters: at its right edge, before the dividing space. */
function offsetOf(cell: number, step: number): number {
  return cell * step + Math.max(step - 2, 0);
}

function fitsStep({ text }: TextLine, step: number, width: number): boolean {
  const cells = text.slice(0, width * step).split("");
  return cells.every((mark, offset) => mark === " " || offset === offsetOf(Math.floor(offset / step), step));
}

function rowAtStep({ text, number }: TextLine, step: number, width: number): MarkedRow {
  const offsets = Array.from({ length: width }, (_, cell) => offsetOf(cell, step));
  const marks = offsets.map((offset) => text[offset]?.trim() || BACKGROUND).join("");
  return { line: number, marks, columns: offsets.map((offset) => offset + 1) };
}

function fail(message: string, place: Place): never {
  throw new PuzzleError("invalid-answer", message, place);
}
