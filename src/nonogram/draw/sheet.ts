// A puzzle as it is printed: clues left of and above the grid, and every fifth line bold. The sheet is a table of
// slots, for numbers and for cells, so that any part of it can be drawn on a page of its own.

import type { DrawingBudget } from "../../drawing/budget.js";
import { textWidth } from "../../drawing/paragraph.js";
import {
  INK,
  inkOn,
  linePath,
  mix,
  PAPER,
  type Point,
  path,
  rectangle,
  type Shape,
  text,
} from "../../drawing/scene.js";
import { NEW_SYMBOLS, paletteOf } from "../colors.js";
import {
  BACKGROUND,
  BLACK,
  type Block,
  blockLength,
  blockSymbol,
  type Clue,
  clueSymbols,
  type Grid,
  OPEN,
  type Puzzle,
} from "../puzzle.js";
import type { Palette } from "./cells.js";

/** 5.5 mm. */
export const USUAL_CELL = 15.6;
// What printers ask for, in points.
export const SMALLEST_TEXT = 7;
const THIN_LINE = 0.75;
const BOLD_LINE = 1.5;
const THIN_INK = mix(INK, PAPER, 0.55);
const CELLS_PER_BOLD_LINE = 5;

/** Slots from the first up to the second. */
export type Span = readonly [from: number, to: number];

export class Sheet {
  /** Where each slot starts, and last where the sheet ends. */
  readonly lefts: readonly number[];
  readonly tops: readonly number[];
  private readonly puzzle: Puzzle;
  private readonly palette: Palette;
  private readonly hasColors: boolean;
  private readonly tags: Tags;
  private readonly cell: number;
  private readonly fontSize: number;
  /** The slots for numbers, beside the grid and above it. */
  private readonly beside: number;
  private readonly above: number;

  constructor(puzzle: Puzzle, cell: number) {
    const { rows, columns } = puzzle;
    this.puzzle = puzzle;
    this.palette = paletteOf(puzzle);
    this.hasColors = clueSymbols(puzzle).length > 1;
    this.tags = tagsOf(puzzle);
    this.cell = cell;
    this.fontSize = Math.max(SMALLEST_TEXT, Math.min(0.58 * cell, (cell - 2) / widest(columns, String)));
    [this.beside, this.above] = [rows, columns].map((clues) => Math.max(1, ...clues.map((clue) => clue.length)));
    const slotWidth = this.fontSize * widest(rows, (length, symbol) => length + this.tag(symbol)) + 4;
    const slotHeight = this.fontSize * (this.hasColors ? 2.15 : 1.35);
    this.lefts = edges(this.beside, Math.max(slotWidth, 1.3 * this.fontSize), columns.length, cell);
    this.tops = edges(this.above, slotHeight, rows.length, cell);
  }

  /** The smallest cell in which a puzzle's column clues can be read. */
  static smallestCell({ columns }: Puzzle): number {
    return Math.max(10, SMALLEST_TEXT * widest(columns, String) + 1.5);
  }

  get width(): number {
    return this.lefts[this.lefts.length - 1];
  }

  get height(): number {
    return this.tops[this.tops.length - 1];
  }

  /** Part of the sheet, or all of it, with its top left at the origin. `grid` is what to show in the cells. */
  shapes(
    grid: Grid | undefined,
    budget: DrawingBudget,
    across: Span = [0, this.lefts.length - 1],
    down: Span = [0, this.tops.length - 1],
  ): Shape[] {
    const { rows, columns } = this.puzzle;
    const at = (x: number, y: number): Point => [
      this.lefts[x] - this.lefts[across[0]],
      this.tops[y] - this.tops[down[0]],
    ];
    const strips: Shape[][] = [];
    for (let y = down[0]; y < down[1]; y++) {
      const shapes: Shape[] = [];
      for (let x = across[0]; x < across[1]; x++) {
        const [row, column] = [y - this.above, x - this.beside];
        const [corner, opposite] = [at(x, y), at(x + 1, y + 1)];
        if (row >= 0 && column >= 0)
          shapes.push(...this.cellShapes(grid?.[row][column] ?? OPEN, corner, grid === this.puzzle.givens));
        else if (row >= 0) shapes.push(...this.numberShapes(shown(rows[row]).at(column), corner, opposite, false));
        else if (column >= 0) shapes.push(...this.numberShapes(shown(columns[column]).at(row), corner, opposite, true));
      }
      strips.push(budget.shapes(shapes));
    }
    const rules = (isBold: boolean): string =>
      [
        ...ruled(across, this.beside, columns.length, isBold).map((x) => linePath(at(x, down[0]), at(x, down[1]))),
        ...ruled(down, this.above, rows.length, isBold).map((y) => linePath(at(across[0], y), at(across[1], y))),
      ].join("");
    return [
      ...strips.flat(),
      path(rules(false), { stroke: THIN_INK, strokeWidth: THIN_LINE }),
      path(rules(true), { stroke: INK, strokeWidth: BOLD_LINE }),
    ];
  }

  private tag(symbol: string): string {
    return this.tags[symbol] ?? "";
  }

  private numberShapes(
    block: Block | undefined,
    [left, top]: Point,
    [right, bottom]: Point,
    isStacked: boolean,
  ): Shape[] {
    if (block === undefined) return [];
    const [number, symbol] = [String(blockLength(block)), blockSymbol(block)];
    const [x, y] = [(left + right) / 2, (top + bottom) / 2];
    if (!this.hasColors || block === 0) return [text(number, [x, y], this.fontSize)];
    const look = { fill: inkOn(this.palette[symbol]) };
    const tag = this.tag(symbol);
    const swatch = rectangle(left + 0.4, top + 0.4, right - left - 0.8, bottom - top - 0.8, {
      fill: this.palette[symbol],
    });
    if (!isStacked || tag === "") return [swatch, text(number + tag, [x, y], this.fontSize, look)];
    return [
      swatch,
      text(number, [x, y - 0.5 * this.fontSize], this.fontSize, look),
      text(tag, [x, y + 0.38 * this.fontSize], this.fontSize, look),
    ];
  }

  private cellShapes(symbol: string, [left, top]: Point, isGiven: boolean): Shape[] {
    const { cell, palette } = this;
    if (symbol === OPEN || (symbol === BACKGROUND && !isGiven && palette[symbol] === PAPER)) return [];
    const middle: Point = [left + cell / 2, top + cell / 2];
    if (symbol === BACKGROUND && isGiven) return [text("×", middle, this.fontSize)];
    const tag = this.tag(symbol);
    const label = tag === "" ? [] : [text(tag, middle, SMALLEST_TEXT, { fill: inkOn(palette[symbol]) })];
    return [rectangle(left, top, cell, cell, { fill: palette[symbol] }), ...label];
  }
}

export type Tags = Readonly<Record<string, string | undefined>>;

/**
 * The letter that goes with each colour but black, for grey printers and colour-blind readers. It is the colour's symbol,
 * unless that is a digit, which would read as part of the number beside it.
 */
export function tagsOf(puzzle: Puzzle): Tags {
  const symbols = clueSymbols(puzzle);
  const free = [...NEW_SYMBOLS].filter((letter) => letter !== BLACK && !symbols.includes(letter));
  const tagged = symbols.length > 1 ? symbols.filter((symbol) => symbol !== BLACK) : [];
  return Object.fromEntries(tagged.map((symbol) => [symbol, /\d/.test(symbol) ? (free.shift() ?? "Z") : symbol]));
}

/** An empty line shows a 0. */
function shown(clue: Clue): Clue {
  return clue.length > 0 ? clue : [0];
}

/** In ems. */
function widest(clues: readonly Clue[], label: (length: number, symbol: string) => string): number {
  const labels = new Set(["0"]);
  for (const clue of clues) for (const block of clue) labels.add(label(blockLength(block), blockSymbol(block)));
  return [...labels].reduce((most, words) => Math.max(most, textWidth(words, 1)), 0);
}

function edges(numbers: number, numberSize: number, cells: number, cellSize: number): number[] {
  return Array.from(
    { length: numbers + cells + 1 },
    (_, slot) => Math.min(slot, numbers) * numberSize + Math.max(slot - numbers, 0) * cellSize,
  );
}

/** The edges of cells within a span that take a bold line, or those that take a thin one. */
function ruled([from, to]: Span, firstCell: number, cells: number, isBold: boolean): number[] {
  return Array.from({ length: to - from + 1 }, (_, index) => from + index).filter((slot) => {
    const cell = slot - firstCell;
    return cell >= 0 && (cell % CELLS_PER_BOLD_LINE === 0 || cell === cells) === isBold;
  });
}
