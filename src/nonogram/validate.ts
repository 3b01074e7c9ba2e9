import { type ErrorCode, type Path, PuzzleError, quote } from "../core/errors.js";
import { isAbsent, isRecord } from "../core/values.js";
import { checkVersion, PUZZLE_VERSION } from "../core/version.js";
import { capitalized, counted, withCommas } from "../core/words.js";
import { cluesOf } from "./clues.js";
import {
  BACKGROUND,
  BLACK,
  type Block,
  type Clue,
  type Color,
  clueSymbols,
  type Grid,
  lineName,
  MAX_COLORS,
  MAX_SIDE,
  NOTE_FIELDS,
  OPEN,
  type Puzzle,
} from "./puzzle.js";

/** One letter or digit that takes one place in a string, so that grids can be indexed. */
export function isColorSymbol(symbol: unknown): symbol is string {
  if (typeof symbol !== "string" || symbol.length !== 1) return false;
  // A pattern with Unicode properties takes a millisecond to compile, so the usual symbols go by without it.
  return /[#a-z]/.test(symbol) || /[\p{L}\p{Nd}]/u.test(symbol);
}

/**
 * Checks a value in the shape of a JSON puzzle, and returns it in canonical form: with a version and clues, without
 * unknown fields, with black blocks as bare lengths and empty lines as `[]`. Errors carry the `path` of the fault.
 */
export function toPuzzle(input: unknown): Puzzle {
  if (!isRecord(input)) fail(`A puzzle is an object with "rows" and "columns", not ${quote(input)}.`, []);
  checkVersion(input.version ?? undefined);
  const goal = isAbsent(input.goal) ? undefined : toGrid(input.goal, { name: "the goal", path: ["goal"] });
  const derived = goal && (isAbsent(input.rows) || isAbsent(input.columns)) ? cluesOf(goal) : undefined;
  const rows = derived && isAbsent(input.rows) ? derived.rows : toClues(input.rows, "row");
  const columns = derived && isAbsent(input.columns) ? derived.columns : toClues(input.columns, "column");
  const size = { width: columns.length, height: rows.length };
  if (goal) checkGridSize(goal, { name: "the goal", path: ["goal"], size });
  const puzzle: Puzzle = {
    version: PUZZLE_VERSION,
    ...toNotes(input),
    ...(!isAbsent(input.colors) && { colors: toColors(input.colors) }),
    rows,
    columns,
    ...(!isAbsent(input.givens) && {
      givens: toGrid(input.givens, { name: "the givens", path: ["givens"], size, allowOpen: true }),
    }),
    ...(goal && { goal }),
  };
  const colorCount = clueSymbols(puzzle).length;
  if (colorCount > MAX_COLORS) {
    fail(`The clues use ${colorCount} colours; the limit is ${MAX_COLORS}.`, ["rows"], "too-large");
  }
  return puzzle;
}

export interface GridRules {
  /** What messages call the grid, such as "the goal". */
  readonly name: string;
  /** Where the grid stands. An error's path adds the row, and then the column. */
  readonly path?: Path;
  readonly size?: { readonly width: number; readonly height: number };
  readonly allowOpen?: boolean;
  /** Whether a row may also be a list of symbols. */
  readonly allowLists?: boolean;
  readonly code?: ErrorCode;
}

/** Checks that a value is a rectangle of grid symbols. */
export function toGrid(value: unknown, rules: GridRules): Grid {
  const { name, path = [], code } = rules;
  if (!Array.isArray(value)) {
    const rows = rules.allowLists ? "strings or lists" : "strings";
    fail(`${capitalized(name)} must be a list of ${rows}, one a row, not ${quote(value)}.`, path, code);
  }
  const grid = Array.from(checkSide(value, `rows in ${name}`, path, code), (cells, row) => {
    if (typeof cells === "string" && cells.length <= MAX_SIDE && /^[.#a-z]+$/.test(cells)) return cells;
    const text = rowText(cells, row, rules);
    const stray = (rules.allowOpen ? /[^.#?\p{L}\p{Nd}]|[^\0-\uffff]/u : /[^.#\p{L}\p{Nd}]|[^\0-\uffff]/u).exec(text);
    if (stray) {
      const allowed = `"${BACKGROUND}", "${BLACK}"${rules.allowOpen ? `, "${OPEN}"` : ""}, a letter or a digit`;
      const place = `Row ${row + 1}, column ${stray.index + 1} of ${name}`;
      fail(`${place} is ${quote(stray[0])}; a cell is ${allowed}.`, [...path, row, stray.index], code);
    }
    return text;
  });
  checkGridSize(grid, rules);
  return grid;
}

function rowText(cells: unknown, row: number, { name, path = [], allowLists, code }: GridRules): string {
  if (typeof cells !== "string" && !(allowLists && Array.isArray(cells))) {
    const expected = allowLists ? "a string or a list of cells" : "a string";
    fail(`Row ${row + 1} of ${name} must be ${expected}, not ${quote(cells)}.`, [...path, row], code);
  }
  checkSide(cells, `cells in row ${row + 1} of ${name}`, [...path, row], code);
  if (typeof cells === "string") return cells;
  const column = cells.findIndex((cell) => typeof cell !== "string" || cell.length !== 1);
  if (column < 0) return cells.join("");
  const place = `Row ${row + 1}, column ${column + 1} of ${name}`;
  const expected = `one character, such as "${BLACK}", "${BACKGROUND}" or "${OPEN}"`;
  return fail(`${place} is ${quote(cells[column])}; a cell is ${expected}.`, [...path, row, column], code);
}

function checkGridSize(grid: Grid, { name, path = [], size, code }: GridRules): void {
  if (size && grid.length !== size.height) {
    fail(`The puzzle has ${counted(size.height, "row")}, but ${name} ${withCommas(grid.length)}.`, path, code);
  }
  const width = size?.width ?? grid[0].length;
  const row = grid.findIndex((text) => text.length !== width);
  if (row < 0) return;
  const expected = size ? `the puzzle has ${counted(width, "column")}` : `row 1 has ${width}`;
  fail(`Row ${row + 1} of ${name} has ${counted(grid[row].length, "cell")}, but ${expected}.`, [...path, row], code);
}

function checkSide<Side extends { length: number }>(side: Side, things: string, path: Path, code?: ErrorCode): Side {
  if (side.length === 0) fail(`There are no ${things}.`, path, code);
  if (side.length > MAX_SIDE) {
    fail(`There are ${withCommas(side.length)} ${things}; the limit is ${withCommas(MAX_SIDE)}.`, path, "too-large");
  }
  return side;
}

function toClues(value: unknown, kind: "row" | "column"): Clue[] {
  const field = `${kind}s`;
  if (isAbsent(value)) fail(`The puzzle has no "${field}". It needs "rows" and "columns", or a "goal".`, []);
  if (!Array.isArray(value)) fail(`"${field}" must be a list of clues, not ${quote(value)}.`, [field]);
  const clues: Clue[] = [];
  for (const clue of checkSide(value, field, [field])) clues.push(toClue(clue, kind, clues.length));
  return clues;
}

function toClue(clue: unknown, kind: "row" | "column", index: number): Clue {
  if (!Array.isArray(clue)) {
    fail(`${lineName({ kind, index })}: a clue is a list, such as [2, 1], not ${quote(clue)}.`, [`${kind}s`, index]);
  }
  if (clue.length === 1 && clue[0] === 0) return [];
  const blocks: Block[] = [];
  for (let at = 0; at < clue.length; at++) {
    const block: unknown = clue[at];
    const fault = blockFault(block);
    if (fault) fail(`${lineName({ kind, index })}, block ${at + 1}: ${fault}.`, [`${kind}s`, index, at]);
    // Not copied, since a large colour puzzle has millions of them.
    blocks.push(Array.isArray(block) && block[1] === BLACK ? block[0] : (block as Block));
  }
  return blocks;
}

function blockFault(block: unknown): string | undefined {
  let length = block;
  if (Array.isArray(block)) {
    if (block.length !== 2) return `a coloured block is a length and a symbol, such as [2, "r"]`;
    if (!isColorSymbol(block[1])) return `a colour's symbol is one letter or digit, not ${quote(block[1])}`;
    length = block[0];
  }
  if (length === 0) return "0 stands alone, for an empty line";
  if (Number.isSafeInteger(length) && (length as number) > 0) return undefined;
  return `a length is a whole number from 1, not ${quote(length)}`;
}

/** The notes, in their canonical order. */
export function toNotes(input: Record<string, unknown>): Partial<Puzzle> {
  const notes: Record<string, string> = {};
  for (const field of NOTE_FIELDS) {
    const text = input[field];
    if (isAbsent(text)) continue;
    if (typeof text !== "string") fail(`"${field}" must be a string, not ${quote(text)}.`, [field]);
    notes[field] = text;
  }
  return notes;
}

function toColors(value: unknown): Record<string, Color> {
  if (!isRecord(value)) fail(`"colors" must be an object with a field for each symbol.`, ["colors"]);
  const colors: Record<string, Color> = {};
  for (const [symbol, color] of Object.entries(value)) {
    const path = ["colors", symbol];
    if (symbol !== BACKGROUND && !isColorSymbol(symbol)) {
      fail(`A colour's symbol is one letter or digit, not ${quote(symbol)}.`, path);
    }
    if (!isRecord(color)) fail(`Colour "${symbol}" must be an object, such as {"rgb": "#d22222"}.`, path);
    const { rgb, name } = color;
    if (!isAbsent(name) && typeof name !== "string") {
      fail(`The name of colour "${symbol}" must be a string, not ${quote(name)}.`, [...path, "name"]);
    }
    colors[symbol] = {
      ...(!isAbsent(rgb) && { rgb: toRgb(rgb, [...path, "rgb"]) }),
      ...(!isAbsent(name) && { name }),
    };
  }
  return colors;
}

function toRgb(value: unknown, path: Path): string {
  const digits = typeof value === "string" && /^#?([\da-f]{3}|[\da-f]{6})$/i.exec(value)?.[1].toLowerCase();
  if (!digits) fail(`A colour is written like "#d22222", not ${quote(value)}.`, path);
  return `#${digits.length === 3 ? digits.replace(/./g, "$&$&") : digits}`;
}

function fail(message: string, path: Path, code: ErrorCode = "invalid-puzzle"): never {
  throw new PuzzleError(code, message, { path });
}
