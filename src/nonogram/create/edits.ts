// Which cells may be changed, and how much a change shows.

import { best } from "../../core/numbers.js";
import type { Random } from "../../core/random.js";
import { BACKGROUND, BLACK } from "../puzzle.js";
import { isSettled } from "../solve/line-logic.js";
import type { Canvas, Edit } from "./canvas.js";

export interface EditRules {
  /** Leave the picture alone, and make cells givens instead. */
  readonly usesGivens?: boolean;
  /** By cell: 1 if it must stay as it is. */
  readonly locked?: Uint8Array;
  /** What a cell's new symbol costs beside its shape, for a picture whose original had more shades. */
  readonly shadeCost?: (cell: number, symbol: string) => number;
  /** No cell is filled that touches no filled one. */
  readonly addsNoSpecks?: boolean;
  /** No cell is made blank that joins those around it. */
  readonly cutsNoLines?: boolean;
}

/** A cell with no side on its own colour catches the eye, and so does a lost dot or a broken thin line. */
const SPECK_COST = 3;
const DETAIL_COST = 1.5;
const COST_PER_UNLIKE_NEIGHBOR = 0.25;
/** Of this many cells drawn at random, `quietEdit` takes the one whose change shows least. */
const CELLS_COMPARED = 3;
/** Sides first. */
const NEIGHBORS = [
  [0, 1],
  [1, 0],
  [0, -1],
  [-1, 0],
  [1, 1],
  [1, -1],
  [-1, 1],
  [-1, -1],
];

/** Each thing that a cell could become. `ink` is the colour for a cell that has none around it. */
export function editsOf(canvas: Canvas, cell: number, rules: EditRules, ink: string): Edit[] {
  const old = canvas.cells[cell];
  if (rules.locked?.[cell] || canvas.isGiven(cell)) return [];
  // A player likes a filled given better than a blank one.
  if (rules.usesGivens) return [{ cell, symbol: old, cost: old === BACKGROUND ? 1.1 : 1 }];
  const around = neighborsOf(canvas, cell);
  const symbols = new Set([BACKGROUND, ...around]);
  if (symbols.size === 1 && !rules.addsNoSpecks) symbols.add(ink);
  if (rules.cutsNoLines && isLink(canvas, cell)) symbols.delete(BACKGROUND);
  symbols.delete(old);
  const count = (wanted: string): number => around.filter((symbol) => symbol === wanted).length;
  const ofDetail = count(old) <= 2 ? DETAIL_COST : 0;
  return Array.from(symbols, (symbol) => {
    const ofSpeck = around.slice(0, 4).includes(symbol) ? 0 : SPECK_COST;
    const ofShape = COST_PER_UNLIKE_NEIGHBOR * (NEIGHBORS.length - count(symbol)) + ofSpeck + ofDetail;
    return { cell, symbol, cost: 1 + ofShape + (rules.shadeCost?.(cell, symbol) ?? 0) };
  });
}

/** A random edit to one of some cells, which tends not to show. */
export function quietEdit(
  canvas: Canvas,
  cells: readonly number[],
  rules: EditRules,
  ink: string,
  random: Random,
): Edit | undefined {
  const drawn = Array.from({ length: CELLS_COMPARED }, () => editsOf(canvas, random.pick(cells), rules, ink));
  return drawn.flat().sort(byCost)[0];
}

export function byCost(one: Edit, other: Edit): number {
  return one.cost - other.cost;
}

/** True if the filled cells around this one touch each other only through it. */
function isLink(canvas: Canvas, cell: number): boolean {
  const around = neighborsOf(canvas, cell);
  const filled = NEIGHBORS.filter((_, at) => around[at] !== BACKGROUND);
  const reached = new Set(filled.slice(0, 1));
  for (const [row, column] of reached) {
    for (const other of filled)
      if (Math.abs(other[0] - row) <= 1 && Math.abs(other[1] - column) <= 1) reached.add(other);
  }
  return reached.size < filled.length;
}

/** True if an edit that was allowed when it was drawn up still is, now that others have been made. */
export function isStillAllowed(canvas: Canvas, { cell, symbol }: Edit, rules: EditRules): boolean {
  if (rules.usesGivens) return true;
  if (symbol === BACKGROUND) return !(rules.cutsNoLines && isLink(canvas, cell));
  const isSpeck = canvas.cells[cell] === BACKGROUND && neighborsOf(canvas, cell).every((other) => other === BACKGROUND);
  return !(rules.addsNoSpecks && isSpeck);
}

export function outlineOf(canvas: Canvas): number[] {
  return [...canvas.cells.keys()].filter((cell) => isOnOutline(canvas, cell));
}

function isOnOutline({ cells, width }: Canvas, cell: number): boolean {
  const column = cell % width;
  const differs = (other: number): boolean => other >= 0 && other < cells.length && cells[other] !== cells[cell];
  return (
    (column > 0 && differs(cell - 1)) ||
    (column + 1 < width && differs(cell + 1)) ||
    differs(cell - width) ||
    differs(cell + width)
  );
}

/** The cells whose change may help, in three lists: open ones on an outline, other open ones, and the rest of their lines. */
export function cellsWorthTrying(canvas: Canvas, candidates: Int32Array, { usesGivens }: EditRules): number[][] {
  const { width, height } = canvas;
  const [isRowOpen, isColumnOpen] = [new Uint8Array(height), new Uint8Array(width)];
  const [onOutline, inside, inLine]: number[][] = [[], [], []];
  for (let cell = 0; cell < candidates.length; cell++) {
    if (isSettled(candidates[cell])) continue;
    isRowOpen[Math.floor(cell / width)] = isColumnOpen[cell % width] = 1;
    (isOnOutline(canvas, cell) ? onOutline : inside).push(cell);
  }
  for (let cell = 0; !usesGivens && cell < candidates.length; cell++) {
    if (isSettled(candidates[cell]) && (isRowOpen[Math.floor(cell / width)] || isColumnOpen[cell % width]))
      inLine.push(cell);
  }
  return [onOutline, inside, inLine];
}

/** The cells on either side of where line logic stops. What lies beyond the border counts as settled. */
export function frontier({ width, height }: Canvas, candidates: Int32Array): number[] {
  const isOpen = (row: number, column: number): boolean =>
    row >= 0 && row < height && column >= 0 && column < width && !isSettled(candidates[row * width + column]);
  const cells: number[] = [];
  for (let row = 0; row < height; row++) {
    for (let column = 0; column < width; column++) {
      const open = isOpen(row, column);
      const isUnlike =
        isOpen(row - 1, column) !== open ||
        isOpen(row + 1, column) !== open ||
        isOpen(row, column - 1) !== open ||
        isOpen(row, column + 1) !== open;
      if (isUnlike) cells.push(row * width + column);
    }
  }
  return cells;
}

/** The picture's commonest colour. */
export function mainInk({ cells }: Canvas): string {
  const counts = new Map<string, number>([[BLACK, 0]]);
  for (const symbol of cells) if (symbol !== BACKGROUND) counts.set(symbol, (counts.get(symbol) ?? 0) + 1);
  return best([...counts], ([, count]) => count)[0];
}

function neighborsOf({ cells, width, height }: Canvas, cell: number): string[] {
  return NEIGHBORS.map(([down, right]) => {
    const [row, column] = [Math.floor(cell / width) + down, (cell % width) + right];
    return row < 0 || row >= height || column < 0 || column >= width ? BACKGROUND : cells[row * width + column];
  });
}
