// A puzzle as it is printed: clues left of and above the grid, and every fifth line bold. The sheet is a table of
// slots, for numbers and for cells, so that any choice of its slots can be drawn on a page of its own.

import { sum } from "../../core/numbers.js";
import type { DrawingBudget } from "../../drawing/budget.js";
import { type Measure, NARROWEST } from "../../drawing/paragraph.js";
import {
  inkOn,
  linePath,
  PAPER,
  type Point,
  PURE_BLACK,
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
import { LINES_PER_BOLD_LINE, type Palette } from "./cells.js";

/** 5.5 mm. */
export const USUAL_CELL = 15.6;
// What printers ask for, in points.
export const SMALLEST_TEXT = 7;
export const THIN_LINE = 0.75;
export const BOLD_LINE = 1.9;
/** 3.4 mm. */
const SMALLEST_CELL = 9.6;
const LARGEST_NUMBER = 16;
/** Beside the grid, the digits of one number stand close, so that 11 never reads as 1 1. */
const CLOSE_DIGITS = 0.85;
/** In ems: what a number above a column leaves free, for the lines on either side. */
const RULED_OFF = 0.32;
/** In ems: the widest clue, with its letter, that stands on one line above a column. */
const WIDEST_UNSTACKED = 1.65;
const LIKE_A_DIGIT = /[\dOIl]/;

export interface Lettering {
  readonly measure: Measure;
  readonly smallestText: number;
}

/** Along one side of a sheet: first the slots for numbers, and then those for cells. */
export interface Axis {
  readonly sizes: readonly number[];
  readonly firstCell: number;
}

/** Some slots of each axis, across and then down. */
export type Slots = readonly [across: readonly number[], down: readonly number[]];

export type Tags = Readonly<Record<string, string | undefined>>;

export class Sheet {
  readonly puzzle: Puzzle;
  readonly palette: Palette;
  readonly tags: Tags;
  readonly hasColors: boolean;
  /** The smallest in which the clues can be read. */
  readonly smallestCell: number;
  private readonly lettering: Lettering;
  /** The size of each slot for numbers, in ems. */
  private readonly beside: readonly number[];
  private readonly above: readonly number[];

  constructor(puzzle: Puzzle, lettering: Lettering) {
    this.puzzle = puzzle;
    this.lettering = lettering;
    this.palette = paletteOf(puzzle);
    this.tags = tagsOf(puzzle);
    this.hasColors = clueSymbols(puzzle).length > 1;
    const ems = (label: string): number => lettering.measure(label, 1);
    this.beside = largestByPlace(puzzle.rows, (block) => {
      const label = this.label(block);
      return ems(label) * squeezeBeside(label) + (this.hasColors ? 0.5 : 0.6);
    });
    this.above = largestByPlace(puzzle.columns, (block) => 0.45 + 0.9 * this.stack(block).length);
    const widest = Math.max(...largestByPlace(puzzle.columns, (block) => Math.max(...this.stack(block).map(ems))));
    const { smallestText } = lettering;
    this.smallestCell = Math.max(SMALLEST_CELL, 1.15 * smallestText, (NARROWEST * widest + RULED_OFF) * smallestText);
  }

  axes(cell: number): readonly [across: Axis, down: Axis] {
    const axis = (ems: readonly number[], cells: number): Axis => ({
      sizes: [...ems.map((share) => share * this.fontSize(cell)), ...Array<number>(cells).fill(cell)],
      firstCell: ems.length,
    });
    return [axis(this.beside, this.puzzle.columns.length), axis(this.above, this.puzzle.rows.length)];
  }

  size(cell: number, slots?: Slots): Point {
    const [width, height] = this.axes(cell).map(({ sizes }, axis) =>
      sum(slots?.[axis].map((slot) => sizes[slot]) ?? sizes),
    );
    return [width, height];
  }

  /** With its top left at the origin. `grid` is what to show in the cells; `areMarks` crosses its blanks. */
  shapes(
    cell: number,
    grid: Grid | undefined,
    areMarks: boolean,
    budget: DrawingBudget,
    slots = this.allSlots(),
  ): Shape[] {
    const { rows, columns } = this.puzzle;
    const [lefts, tops] = this.edges(cell, slots);
    // A number's place counts back from the grid, as -1, -2 and so on.
    const columnAt = slots[0].map((slot) => slot - this.beside.length);
    const rowAt = slots[1].map((slot) => slot - this.above.length);
    const strips = rowAt.map((row, y) =>
      budget.shapes(
        columnAt.flatMap((column, x) => {
          const box: Box = [lefts[x], tops[y], lefts[x + 1] - lefts[x], tops[y + 1] - tops[y]];
          if (row >= 0 && column >= 0) return this.cellShapes(grid?.[row][column] ?? OPEN, box, areMarks);
          if (row < 0 && column < 0) return [];
          const block = row < 0 ? shown(columns[column]).at(row) : shown(rows[row]).at(column);
          return block === undefined ? [] : this.clueShapes(block, box, this.fontSize(cell), row < 0);
        }),
      ),
    );
    const [right, bottom] = [lefts[lefts.length - 1], tops[tops.length - 1]];
    const rules = (isBold: boolean): string =>
      [
        ...ruled(columnAt, columns.length, isBold).map((x) => linePath([lefts[x], 0], [lefts[x], bottom])),
        ...ruled(rowAt, rows.length, isBold).map((y) => linePath([0, tops[y]], [right, tops[y]])),
      ].join("");
    return [
      ...strips.flat(),
      path(rules(false), { stroke: PURE_BLACK, strokeWidth: THIN_LINE }),
      path(rules(true), { stroke: PURE_BLACK, strokeWidth: BOLD_LINE }),
    ];
  }

  private allSlots(): Slots {
    const [across, down] = this.axes(1).map(({ sizes }) => [...sizes.keys()]);
    return [across, down];
  }

  /** Where each slot starts, and last where the final one ends. */
  private edges(cell: number, slots: Slots): number[][] {
    return this.axes(cell).map(({ sizes }, axis) => {
      const edges = [0];
      for (const slot of slots[axis]) edges.push(edges[edges.length - 1] + sizes[slot]);
      return edges;
    });
  }

  private fontSize(cell: number): number {
    return Math.max(this.lettering.smallestText, Math.min(0.58 * cell, LARGEST_NUMBER));
  }

  private label(block: Block): string {
    return blockLength(block) + ((block !== 0 && this.tags[blockSymbol(block)]) || "");
  }

  /** The lines of a clue above a column, where a wide one has its letter under its number. */
  private stack(block: Block): string[] {
    const [label, number] = [this.label(block), String(blockLength(block))];
    const isStacked = label !== number && this.lettering.measure(label, 1) > WIDEST_UNSTACKED;
    return isStacked ? [number, label.slice(number.length)] : [label];
  }

  private clueShapes(block: Block, [left, top, width, height]: Box, size: number, isAbove: boolean): Shape[] {
    const color = this.hasColors && block !== 0 ? this.palette[blockSymbol(block)] : undefined;
    const lines = isAbove ? this.stack(block) : [this.label(block)];
    const labels = lines.map((line, index) =>
      text(line, [left + width / 2, top + height / 2 + 0.9 * size * (index - (lines.length - 1) / 2)], size, {
        fill: inkOn(color ?? PAPER),
        squeeze: isAbove
          ? Math.min(1, (width - RULED_OFF * size) / this.lettering.measure(line, size))
          : squeezeBeside(line),
      }),
    );
    if (!color) return labels;
    // The gap keeps two tiles of one colour apart.
    const tile = isAbove
      ? rectangle(left, top + 0.8, width, height - 0.8, { fill: color })
      : rectangle(left + 0.8, top, width - 0.8, height, { fill: color });
    return [tile, ...labels];
  }

  private cellShapes(symbol: string, [left, top, cell]: Box, areMarks: boolean): Shape[] {
    if (symbol === BACKGROUND && areMarks) {
      const [near, far] = [0.3 * cell, 0.7 * cell];
      const cross = [
        linePath([left + near, top + near], [left + far, top + far]),
        linePath([left + far, top + near], [left + near, top + far]),
      ];
      return [path(cross.join(""), { stroke: PURE_BLACK, strokeWidth: THIN_LINE })];
    }
    const tag = this.tags[symbol];
    // With one ink, a given is black like the clues, since that ink may be as white as the paper.
    const color = areMarks && !this.hasColors ? PURE_BLACK : this.palette[symbol];
    if (symbol === OPEN || (symbol === BACKGROUND && color === PAPER)) return [];
    const middle: Point = [left + cell / 2, top + cell / 2];
    const label = tag ? [text(tag, middle, this.fontSize(0.8 * cell), { fill: inkOn(color) })] : [];
    return [rectangle(left, top, cell, cell, { fill: color }), ...label];
  }
}

type Box = readonly [left: number, top: number, width: number, height: number];

/**
 * The letter that goes with each colour but black, for grey printers and colour-blind readers. It is the colour's symbol,
 * unless that looks like a digit, which would read as part of the number beside it.
 */
function tagsOf(puzzle: Puzzle): Tags {
  const symbols = clueSymbols(puzzle);
  const free = [...NEW_SYMBOLS].filter(
    (letter) => letter !== BLACK && !LIKE_A_DIGIT.test(letter) && !symbols.includes(letter),
  );
  const tagged = symbols.length > 1 ? symbols.filter((symbol) => symbol !== BLACK) : [];
  return Object.fromEntries(
    tagged.map((symbol) => [symbol, LIKE_A_DIGIT.test(symbol) ? (free.shift() ?? "Z") : symbol]),
  );
}

/** An empty line shows a 0. */
function shown(clue: Clue): Clue {
  return clue.length > 0 ? clue : [0];
}

function squeezeBeside(label: string): number {
  return label.length > 1 ? CLOSE_DIGITS : 1;
}

/** For each slot, the most that any clue needs there. Clues end at the grid, so the outer slots hold few and small numbers. */
function largestByPlace(clues: readonly Clue[], need: (block: Block) => number): number[] {
  const fromGrid: number[] = [];
  for (const clue of clues.map(shown)) {
    for (let place = 0; place < clue.length; place++)
      fromGrid[place] = Math.max(fromGrid[place] ?? 0, need(clue[clue.length - 1 - place]));
  }
  return fromGrid.reverse();
}

/** Of the edges of a list of slots, those of cells that take a bold line, or those that take a thin one. */
function ruled(cellAt: readonly number[], cells: number, isBold: boolean): number[] {
  return [...cellAt, cellAt[cellAt.length - 1] + 1].flatMap((cell, edge) =>
    cell >= 0 && (cell % LINES_PER_BOLD_LINE === 0 || cell === cells) === isBold ? [edge] : [],
  );
}
