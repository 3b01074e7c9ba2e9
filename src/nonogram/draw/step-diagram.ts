// One step as a picture: the grid with what is new ringed, and below it the reasoning within the line.

import { range } from "../../core/numbers.js";
import { textWidth } from "../../drawing/paragraph.js";
import {
  accent,
  group,
  INK,
  linePath,
  mix,
  PAPER,
  path,
  rectangle,
  type Scene,
  type Shape,
  text,
} from "../../drawing/scene.js";
import type { PrintWords } from "../../languages/catalogue.js";
import { cellsOfLine } from "../explain/replay.js";
import type { Mark, StoredStep, Trial } from "../explain/step.js";
import {
  BACKGROUND,
  blockLength,
  blockSymbol,
  blockText,
  type Clue,
  clueText,
  type Grid,
  type Line,
  type Puzzle,
} from "../puzzle.js";
import { BLANK_TINT, cellShapes, type Palette, ruleShapes } from "./cells.js";

export const DIAGRAM_WIDTH = 250;
const LEFT = 16;
const [LARGEST_CELL, TALLEST_GRID] = [10, 170];
const LABEL = 6;
const [LINE_COLOR, NEW_COLOR, FAILURE_COLOR] = [accent(0), accent(1), accent(5)];
const QUIET = { fill: mix(INK, PAPER, 0.3) };

interface Part {
  readonly shapes: Shape[];
  readonly height: number;
}

export function stepDiagram(
  puzzle: Puzzle,
  palette: Palette,
  step: StoredStep,
  before: Grid,
  after: Grid,
  words: PrintWords,
): Scene {
  const parts = step.trials
    ? step.trials.map((trial) => trialPart(palette, step, trial, before))
    : [
        gridPart(after, palette, (size) => [
          lineFrame(after, step.line, size, LINE_COLOR),
          ...deductionShapes(step, size),
        ]),
      ];
  if (step.earliest) parts.push(linePart(puzzle, palette, step, after, words));
  let top = 0;
  const shapes = parts.map(({ shapes, height }) => {
    top += height;
    return group(shapes, [LEFT, top - height]);
  });
  return { width: DIAGRAM_WIDTH, height: top, title: step.text, shapes };
}

export function gridDiagram(grid: Grid, palette: Palette, title: string): Scene {
  const { shapes, height } = gridPart(grid, palette, () => []);
  return { width: DIAGRAM_WIDTH, height, title, shapes: [group(shapes, [LEFT, 0])] };
}

function gridPart(grid: Grid, palette: Palette, overlay: (size: number) => Shape[]): Part {
  const [width, height] = [grid[0].length, grid.length];
  const size = Math.min(LARGEST_CELL, (DIAGRAM_WIDTH - LEFT - 4) / width, TALLEST_GRID / height);
  const rowNumbers = numbersUpTo(height, size).map((row) =>
    text(String(row), [-3, (row - 0.5) * size], LABEL, { ...QUIET, anchor: "end" }),
  );
  const shapes = [
    ...cellShapes(grid, palette, size),
    ...ruleShapes(width, height, size),
    ...rowNumbers,
    ...ruler(width, size),
    ...overlay(size),
  ];
  return { shapes: [group(shapes, [0, 11])], height: height * size + 16 };
}

function numbersUpTo(count: number, size: number): number[] {
  const every = size >= 9 ? 1 : size >= 2.5 ? 5 : 20;
  return range(1, count + 1).filter((number) => number === 1 || number % every === 0);
}

function ruler(count: number, size: number): Shape[] {
  return numbersUpTo(count, size).map((number) => text(String(number), [(number - 0.5) * size, -5], LABEL, QUIET));
}

function lineFrame(grid: Grid, { kind, index }: Line, size: number, stroke: string): Shape {
  const paint = { stroke, strokeWidth: 1.2 };
  return kind === "row"
    ? rectangle(0, index * size, grid[0].length * size, size, paint)
    : rectangle(index * size, 0, size, grid.length * size, paint);
}

/** A settled cell gets a ring, and a cell that only loses a colour a stroke through it. */
function deductionShapes({ cells, ruledOut = [] }: Pick<StoredStep, "cells" | "ruledOut">, size: number): Shape[] {
  const paint = { stroke: NEW_COLOR, strokeWidth: size / 6 };
  const rings = cells.map(
    ({ row, column }) => rectangle((column + 0.15) * size, (row + 0.15) * size, 0.7 * size, 0.7 * size, {}).path,
  );
  const strokes = ruledOut.map(({ row, column }) =>
    linePath([(column + 0.25) * size, (row + 0.75) * size], [(column + 0.75) * size, (row + 0.25) * size]),
  );
  return [path([...rings, ...strokes].join(""), paint)];
}

/** The assumption is marked with a question mark, and what follows from it with the number of its link. */
function trialPart(palette: Palette, step: StoredStep, { assumption, chain, contradiction }: Trial, grid: Grid): Part {
  return gridPart(grid, palette, (size) => {
    const supposed = ({ row, column, value }: Mark, label: string): Shape[] => [
      rectangle(column * size, row * size, size, size, {
        fill: value === BACKGROUND ? mix(BLANK_TINT, LINE_COLOR, 0.12) : mix(palette[value], PAPER, 0.45),
        stroke: LINE_COLOR,
        strokeWidth: size / 20,
      }),
      text(label, [(column + 0.5) * size, (row + 0.5) * size], 0.62 * size, {
        fill: value === BACKGROUND ? INK : PAPER,
      }),
    ];
    return [
      ...chain.flatMap(({ cells }, link) => cells.flatMap((mark) => supposed(mark, String(link + 1)))),
      ...supposed(assumption, "?"),
      ...(contradiction ? [lineFrame(grid, contradiction, size, FAILURE_COLOR)] : []),
      ...deductionShapes(step, size),
    ];
  });
}

/** The line laid flat, over its blocks pushed as far each way as the reason allows. */
function linePart(puzzle: Puzzle, palette: Palette, step: StoredStep, grid: Grid, words: PrintWords): Part {
  const { line, earliest = [], latest = [], blocks = [] } = step;
  const clue = puzzle[`${line.kind}s`][line.index];
  const cells = cellsOfLine(grid, line);
  const size = Math.min(LARGEST_CELL, (DIAGRAM_WIDTH - LEFT - 4) / cells.length);
  const flat = (marks: readonly Mark[] = []): Mark[] =>
    marks.map((mark) => ({ ...mark, row: 0, column: line.kind === "row" ? mark.column : mark.row }));
  const heading = words.lineHeading(line, clueText(clue));
  const strip = [
    ...cellShapes([cells], palette, size),
    ...ruleShapes(cells.length, 1, size),
    ...ruler(cells.length, size),
    ...deductionShapes({ cells: flat(step.cells), ruledOut: flat(step.ruledOut) }, size),
  ];
  const pushed = (starts: readonly number[], arrow: string, top: number): Shape =>
    group([text(arrow, [-7, 4], 7, QUIET), ...blockShapes(clue, starts, blocks, palette, size)], [0, top]);
  return {
    shapes: [
      text(heading, [0, 5], Math.min(7.5, (DIAGRAM_WIDTH - LEFT) / textWidth(heading, 1)), { anchor: "start" }),
      group(strip, [0, 21]),
      ...(clue.length > 0 ? [pushed(earliest, "←", size + 24), pushed(latest, "→", size + 34)] : []),
    ],
    height: size + (clue.length > 0 ? 45 : 24),
  };
}

function blockShapes(
  clue: Clue,
  starts: readonly number[],
  chosen: readonly number[],
  palette: Palette,
  size: number,
): Shape[] {
  return clue.flatMap((block, index) => {
    const [left, width] = [starts[index] * size, blockLength(block) * size];
    const label = blockText(block);
    const paint = chosen.includes(index)
      ? { fill: mix(LINE_COLOR, PAPER, 0.75), stroke: LINE_COLOR }
      : { fill: PAPER, stroke: mix(palette[blockSymbol(block)], PAPER, 0.5) };
    return [
      rectangle(left, 0, width, 8, { ...paint, strokeWidth: 0.6 }),
      text(label, [left + width / 2, 4], Math.min(LABEL, width / textWidth(label, 1))),
    ];
  });
}
