import { Budget, type SearchOptions } from "../core/budget.js";
import { PuzzleError } from "../core/errors.js";
import { choiceOption } from "../core/values.js";
import { counted, withCommas } from "../core/words.js";
import { DrawingBudget } from "../drawing/budget.js";
import { paragraph, textWidth } from "../drawing/paragraph.js";
import { type PdfOptions, toPdf } from "../drawing/pdf.js";
import {
  accent,
  FAINT_INK,
  group,
  INK,
  linePath,
  mix,
  PAPER,
  type Point,
  path,
  polygon,
  rectangle,
  type Scene,
  type Shape,
  text,
} from "../drawing/scene.js";
import { toSvg } from "../drawing/svg.js";
import { CELL, centreOf, movesPath } from "./path-shape.js";
import { groupsByRow, type Labels, letters, stepLabels } from "./print.js";
import {
  type Board,
  type Cell,
  DIAMOND,
  type Lines,
  type Puzzle,
  type PuzzleInput,
  type Sequence,
  toPuzzle,
} from "./puzzle.js";
import type { LockedReason } from "./results.js";
import { unlock } from "./solve.js";
import { fewestStrokes } from "./strokes.js";

/** The options of `draw` and `drawPdf`. */
export interface DrawOptions extends SearchOptions {
  /** Show the path, or why there is none. True by default. */
  readonly solution?: boolean;
  /** Show the fewest strokes instead. */
  readonly strokes?: boolean;
}

/** What is drawn on a board. */
export interface Overlay {
  readonly caption: string;
  readonly strokes?: readonly Sequence[];
  readonly lock?: LockedReason;
}

const MOST_CELLS_DRAWN = 250_000;
const MARGIN = 24;
const NARROWEST_TEXT = 220;
const ODD_TINT = mix(accent(1), PAPER, 0.75);

/** The board and its path, as an SVG document. Throws if the budget ends. */
export function draw(puzzle: PuzzleInput, options?: DrawOptions): string {
  const { scene, budget } = sceneFor(puzzle, options);
  return toSvg(scene, budget);
}

/** The same as a PDF. */
export async function drawPdf(puzzle: PuzzleInput, options?: DrawOptions & PdfOptions): Promise<Uint8Array> {
  const { scene, budget } = sceneFor(puzzle, options);
  return toPdf([scene], options, budget);
}

export function overlayOf(board: Board, options?: DrawOptions): Overlay {
  const budget = new Budget(options);
  const showsSolution = choiceOption("solution", options?.solution ?? true, [true, false]);
  const showsStrokes = choiceOption("strokes", options?.strokes ?? false, [true, false]);
  if (board.length * board[0].length > MOST_CELLS_DRAWN) {
    throw new PuzzleError(
      "too-large",
      `A board of more than ${withCommas(MOST_CELLS_DRAWN)} cells is too large to draw.`,
    );
  }
  if (showsStrokes) {
    const fewest = fewestStrokes(board, budget).strokes;
    return { caption: `It takes ${counted(fewest.length, "stroke")}.`, strokes: fewest };
  }
  if (!showsSolution) return { caption: "Take every diamond, moving along a row and a column in turn." };
  const { sequence, reason } = unlock(board, budget);
  return sequence
    ? { caption: `Unlocked in ${counted(sequence.length, "step")}.`, strokes: [sequence] }
    : { caption: `Locked. ${reason?.message}`, lock: reason as LockedReason };
}

function sceneFor(input: PuzzleInput, options?: DrawOptions): { scene: Scene; budget: DrawingBudget } {
  const puzzle = toPuzzle(input);
  const overlay = overlayOf(puzzle.board, options);
  const budget = new DrawingBudget(options);
  return { scene: sceneOf(puzzle, overlay, budget), budget };
}

export function sceneOf({ board, title }: Puzzle, overlay: Overlay, budget: DrawingBudget): Scene {
  const width = Math.max(CELL * board[0].length, NARROWEST_TEXT);
  const heading = paragraph(title ?? "", [MARGIN, MARGIN / 2], width, 14);
  const top = MARGIN * 1.25 + heading.height;
  const caption = paragraph(overlay.caption, [MARGIN, top + CELL * board.length + 8], width, 9);
  return {
    width: width + 2 * MARGIN,
    height: top + CELL * board.length + caption.height + MARGIN,
    title: title ?? "Magic Board",
    shapes: [...heading.shapes, group(boardShapes(board, overlay, budget), [MARGIN, top]), ...caption.shapes],
  };
}

function boardShapes(board: Board, { strokes = [], lock }: Overlay, budget: DrawingBudget): Shape[] {
  const groupOfRow = lock?.kind === "separate-groups" ? groupsByRow(lock.groups) : undefined;
  const labelOf: Labels = groupOfRow ? (row) => letters(groupOfRow.get(row) ?? 0) : stepLabels(board, strokes);
  const diamond = (cell: Cell, color: string, isStart = false): Shape[] =>
    budget.shapes(diamondShapes(cell, labelOf(...cell), color, isStart));
  const cells = board.flatMap((row, index) =>
    Array.from(row.matchAll(new RegExp(DIAMOND, "g")), (match): Cell => [index, match.index]),
  );
  return [
    ...(lock?.kind === "odd-lines" ? oddLineShapes(board, lock) : []),
    ...budget.shapes(gridShapes(board)),
    ...strokes.flatMap((sequence, stroke) =>
      budget.shapes([path(movesPath(sequence), { stroke: accent(stroke), strokeWidth: 1.5 })]),
    ),
    ...(strokes.length > 0
      ? strokes.flatMap((sequence, stroke) =>
          sequence.flatMap((cell, step) => diamond(cell, accent(stroke), step === 0)),
        )
      : cells.flatMap((cell) => diamond(cell, accent(groupOfRow?.get(cell[0]) ?? 0)))),
  ];
}

function gridShapes(board: Board): Shape[] {
  const [right, bottom] = [CELL * board[0].length, CELL * board.length];
  const across = Array.from({ length: board.length + 1 }, (_, row) => linePath([0, CELL * row], [right, CELL * row]));
  const down = Array.from({ length: board[0].length + 1 }, (_, column) =>
    linePath([CELL * column, 0], [CELL * column, bottom]),
  );
  const quiet = { fill: mix(INK, PAPER, 0.35) };
  return [
    path([...across, ...down].join(""), { stroke: FAINT_INK, strokeWidth: 0.75 }),
    ...board.map((_, row) => text(String(row + 1), [-4, CELL * (row + 0.5)], 7, { ...quiet, anchor: "end" })),
    ...Array.from(board[0], (_, column) => text(String(column + 1), [CELL * (column + 0.5), -8], 7, quiet)),
  ];
}

function oddLineShapes(board: Board, { rows, columns }: Lines): Shape[] {
  const inset = CELL / 6;
  return [
    ...rows.map((row) =>
      rectangle(0, CELL * row + inset, CELL * board[0].length, CELL - 2 * inset, { fill: ODD_TINT }),
    ),
    ...columns.map((column) =>
      rectangle(CELL * column + inset, 0, CELL - 2 * inset, CELL * board.length, { fill: ODD_TINT }),
    ),
  ];
}

function diamondShapes(cell: Cell, label: string | undefined, color: string, isStart: boolean): Shape[] {
  const [x, y] = centreOf(cell);
  const reach = CELL * 0.36;
  const corners: Point[] = [
    [x, y - reach],
    [x + reach, y],
    [x, y + reach],
    [x - reach, y],
  ];
  const outline = polygon(corners, {
    fill: mix(color, PAPER, isStart ? 0.5 : 0.88),
    stroke: color,
    strokeWidth: isStart ? 2.5 : 1,
  });
  return label ? [outline, text(label, [x, y], Math.min(10, (1.15 * reach) / textWidth(label, 1)))] : [outline];
}
