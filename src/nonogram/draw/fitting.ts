// Fits a sheet into a space on paper: as large as it can be, turned if that helps much, and as a last resort in tiles.
import { PuzzleError } from "../../core/errors.js";
import { sum } from "../../core/numbers.js";
import { group, type Point, PURE_BLACK, rectangle, type Shape } from "../../drawing/scene.js";
import { LINES_PER_BOLD_LINE } from "./cells.js";
import { type Axis, type Sheet, type Slots, THIN_LINE } from "./sheet.js";

/** 14 mm. A larger cell only takes longer to fill in. */
const LARGEST_CELL = 40;
/** Turning a book is a bother, worth it only if cells of under 4 mm get this much larger. */
const [CRAMPED_CELL, GAIN_OF_TURNING] = [11.3, 1.15];
/** Clues that take more of the space than this are not repeated, but cut up like the grid. */
const MOST_FOR_CLUES = 0.7;
const MOST_TILES = 10_000;

/** What is printed in one space: a whole sheet, or one tile of it. */
export interface Piece {
  readonly cell: number;
  readonly isTurned: boolean;
  readonly tile?: Tile;
}

interface Tile {
  readonly slots: Slots;
  /** Across and down, which tile it is of how many. */
  readonly place: Point;
  readonly counts: Point;
}

export function piecesOf(sheet: Sheet, room: Point): Piece[] {
  const whole = wholeFit(sheet, room);
  return whole ? [whole] : tilesOf(sheet, room);
}

/** Nothing if the sheet does not fit in one piece. */
export function wholeFit(sheet: Sheet, room: Point): Piece | undefined {
  const [upright, turned] = [false, true].map((isTurned) => {
    const [width, height] = asTurned(room, isTurned);
    return largestCell(sheet, (cell) => {
      const size = sheet.size(cell);
      return size[0] <= width && size[1] <= height;
    });
  });
  const isTurned = upright < CRAMPED_CELL && turned > GAIN_OF_TURNING * upright;
  return upright || turned ? { cell: isTurned ? turned : upright, isTurned } : undefined;
}

/** The fewest tiles, in reading order. Each has the whole clues of its rows and columns. */
function tilesOf(sheet: Sheet, room: Point): Piece[] {
  const cut = (cell: number, isTurned: boolean): number[][][] =>
    sheet.axes(cell).map((axis, index) => runsOf(axis, asTurned(room, isTurned)[index]));
  const count = (cell: number, isTurned: boolean): number =>
    cut(cell, isTurned).reduce((product, runs) => product * runs.length, 1);
  const [upright, turned] = [false, true].map((isTurned) => count(sheet.smallestCell, isTurned));
  const [fewest, isTurned] = [Math.min(upright, turned), turned < upright];
  if (Math.min(...room) < 3 * sheet.smallestCell || fewest > MOST_TILES) {
    const { columns, rows } = sheet.puzzle;
    const message = `This paper is too small for a puzzle of ${columns.length} × ${rows.length}. Choose a larger one.`;
    throw new PuzzleError("invalid-option", message, { path: ["paper"] });
  }
  const repeats = (cell: number): number =>
    sheet.axes(cell).filter((axis, index) => cellsBesideClues(axis, asTurned(room, isTurned)[index]) > 0).length;
  const cell = largestCell(
    sheet,
    (cell) => count(cell, isTurned) <= fewest && repeats(cell) === repeats(sheet.smallestCell),
  );
  const [acrossRuns, downRuns] = cut(cell, isTurned);
  const counts: Point = [acrossRuns.length, downRuns.length];
  return downRuns.flatMap((down, y) =>
    acrossRuns.map((across, x): Piece => ({ cell, isTurned, tile: { slots: [across, down], place: [x, y], counts } })),
  );
}

/**
 * Puts a sheet's shapes into their space, a little above its middle. Sheets with the same `frame`, the size of the
 * largest of them, have their grids in the same place.
 */
export function placed(shapes: readonly Shape[], size: Point, frame: Point, room: Point, isTurned: boolean): Shape {
  const [width, height] = asTurned(room, isTurned);
  const [across, down] = [(width - frame[0]) / 2, (height - frame[1]) * (isTurned ? 0.5 : 0.4)];
  const inRoom = group(shapes, [across + frame[0] - size[0], down + frame[1] - size[1]]);
  return isTurned ? { ...group([inRoom], [0, room[1]]), isTurned } : inRoom;
}

/** A small square that shows where a tile belongs, turned as the tile is. */
export function tileMap({ tile, isTurned }: Piece, side: number): Shape[] {
  if (!tile) return [];
  const { place, counts } = tile;
  const [width, height] = [side / counts[0], side / counts[1]];
  const shapes = [
    rectangle(0, 0, side, side, { stroke: PURE_BLACK, strokeWidth: THIN_LINE }),
    rectangle(place[0] * width, place[1] * height, width, height, { fill: PURE_BLACK }),
  ];
  return [placed(shapes, [side, side], [side, side], [side, side], isTurned)];
}

function asTurned([width, height]: Point, isTurned: boolean): Point {
  return isTurned ? [height, width] : [width, height];
}

/** 0 if not even the smallest fits. */
function largestCell({ smallestCell }: Sheet, fits: (cell: number) => boolean): number {
  if (!fits(smallestCell)) return 0;
  let [low, high] = [smallestCell, Math.max(smallestCell, LARGEST_CELL)];
  while (high - low > 0.05) {
    const middle = (low + high) / 2;
    if (fits(middle)) low = middle;
    else high = middle;
  }
  return low;
}

/** How many cells a tile can hold with their clues, if it ends at a bold line. */
function cellsBesideClues({ sizes, firstCell }: Axis, room: number): number {
  const clues = sum(sizes.slice(0, firstCell));
  return clues > MOST_FOR_CLUES * room
    ? 0
    : LINES_PER_BOLD_LINE * Math.floor((room - clues) / sizes[firstCell] / LINES_PER_BOLD_LINE);
}

/** The slots of each tile along an axis. */
function runsOf(axis: Axis, room: number): number[][] {
  const { sizes, firstCell } = axis;
  const slots = [...sizes.keys()];
  if (sum(sizes) <= room) return [slots];
  const [clues, cells] = [slots.slice(0, firstCell), slots.slice(firstCell)];
  const most = cellsBesideClues(axis, room);
  if (most > 0) {
    const count = Math.ceil(cells.length / most);
    const each = LINES_PER_BOLD_LINE * Math.ceil(cells.length / count / LINES_PER_BOLD_LINE);
    return Array.from({ length: count }, (_, tile) => [...clues, ...cells.slice(tile * each, (tile + 1) * each)]);
  }
  const runs: number[][] = [];
  let used = Infinity;
  for (const slot of slots) {
    if (used + sizes[slot] > room) [runs[runs.length], used] = [[], 0];
    runs[runs.length - 1].push(slot);
    used += sizes[slot];
  }
  return runs;
}
