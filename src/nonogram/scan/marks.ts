// Reads what a player has put in the cells. A cell is compared with the paper around it, whose colour is handed on from
// blank cell to blank cell, so that it follows shadows and gradients and passes under filled areas.

import { best, range, sum } from "../../core/numbers.js";
import type { Image } from "../picture/image.js";
import { BACKGROUND, BLACK, blockLength, type Clue, type Grid, OPEN, type Puzzle } from "../puzzle.js";
import { lineLogic } from "../solve/by-lines.js";
import { colorsIn, gapBetween, lightnessOf, medianColor, placesWithin, type Rgb } from "./colors.js";
import type { Lattice } from "./stages.js";

interface Cell {
  /** Where both a cross and a dot lie. */
  readonly middle: readonly Rgb[];
  /** Toward the middles of its sides, where neither does. */
  readonly flanks: readonly Rgb[];
  /** The colour of the flanks. */
  readonly ground: Rgb;
  /** The colour of the middle. */
  readonly center: Rgb;
}

interface Line {
  readonly cells: readonly number[];
  /** How many of them the clue fills. */
  readonly total: number;
}

/** Whether a cell's ground is the paper, given that of the cell beside it. */
type PaperTest = (cell: Cell, paper: Rgb) => boolean;

const MIDDLE = placesWithin(0.38, 5);
const FLANKS = [0.44, 0.5, 0.56].flatMap((along) =>
  [0.2, 0.25, 0.75, 0.8].flatMap((across) => [[along, across] as const, [across, along] as const]),
);
/** Contrasts are shares of the paper's lightness. */
const [TINT, FILL, STROKE] = [0.2, 0.26, 0.17];
/** The paler is tried first, since allowing for a shadow loses the fills that are no darker. */
const SHADOWS = [0.5, 0.65];
/** So many wrong cells are no slip of the player's. */
const FEWEST_SHADED = 4;
const DARKEST_PAPER = 90;

export function readMarks(image: Image, lattice: Lattice, puzzle: Puzzle): Grid {
  const { columns, rows } = lattice;
  const cells = range(0, columns * rows).map((index): Cell => {
    const place = [index % columns, Math.floor(index / columns)] as const;
    const flanks = colorsIn(image, lattice, place, FLANKS);
    const middle = colorsIn(image, lattice, place, MIDDLE);
    return { middle, flanks, ground: medianColor(flanks), center: medianColor(middle) };
  });
  const totalOf = (clue: Clue): number => sum(clue.map(blockLength));
  const lines: Line[] = [
    ...puzzle.rows.map((clue, y) => ({ cells: range(y * columns, (y + 1) * columns), total: totalOf(clue) })),
    ...puzzle.columns.map((clue, x) => ({ cells: range(0, rows).map((y) => y * columns + x), total: totalOf(clue) })),
  ];

  // Blank cells may be the light ones or the dark ones. Taken the wrong way, lines have more filled than their clues allow,
  // and no crosses are seen.
  const byLightness = range(0, cells.length).sort(
    (one, other) => lightnessOf(cells[one].ground) - lightnessOf(cells[other].ground),
  );
  const readingFrom = (start: number, isPaper: PaperTest) => {
    const papers = papersOf(cells, columns, start, isPaper);
    return { start, papers, marks: cells.map((cell, index) => markOf(cell, papers[index])) };
  };
  const starts = [0.9, 0.5, 0.1].map((share) => byLightness[Math.floor(share * cells.length)]);
  const evenlyLit = best(
    starts
      .filter((start, rank) => rank === 0 || gapBetween(cells[start].ground, cells[starts[rank - 1]].ground) > 0)
      .map((start) => readingFrom(start, isBlank)),
    ({ marks }) =>
      marks.filter((mark) => mark === BACKGROUND).length / 2 - sum(lines.map((line) => excessOf(line, marks))),
  );
  const known = lineLogic({ rows: puzzle.rows, columns: puzzle.columns })?.join("") ?? "";
  const { papers, marks } = SHADOWS.reduce((lit, depth) => {
    const filled = range(0, cells.length).filter((at) => lit.marks[at] === BLACK);
    if (wrongAmong(filled, known) < FEWEST_SHADED) return lit;
    const shaded = readingFrom(lit.start, ({ ground }, paper) => contrastOf(ground, paper) < depth);
    const pale = filled.filter((at) => shaded.marks[at] !== BLACK);
    // A shadow with a sharp edge looks like cells that are palely filled, but it takes no notice of the clues.
    return wrongAmong(pale, known) >= Math.max(FEWEST_SHADED, pale.length / 5) ? shaded : lit;
  }, evenlyLit);

  const highlights = lines.flatMap((line) => highlightOf(line, cells, papers));
  for (const index of highlights) marks[index] = markOf(cells[index], cells[index].ground);
  return range(0, rows).map((y) => marks.slice(y * columns, (y + 1) * columns).join(""));
}

function contrastOf(color: Rgb, paper: Rgb): number {
  return gapBetween(color, paper) / Math.max(DARKEST_PAPER, lightnessOf(paper));
}

function coverOf(colors: readonly Rgb[], paper: Rgb, contrast: number): number {
  const leastGap = contrast * Math.max(DARKEST_PAPER, lightnessOf(paper));
  let covered = 0;
  for (const color of colors) if (gapBetween(color, paper) > leastGap) covered++;
  return covered / colors.length;
}

function isBlank({ ground, flanks }: Cell, paper: Rgb): boolean {
  return contrastOf(ground, paper) < TINT && coverOf(flanks, ground, STROKE) < 0.25;
}

function wrongAmong(filled: readonly number[], known: string): number {
  return filled.filter((index) => known[index] === BACKGROUND).length;
}

/** The colour that each cell would have if it were blank. It spreads from `start`, by the smallest changes first. */
function papersOf(cells: readonly Cell[], columns: number, start: number, isPaper: PaperTest): Rgb[] {
  const papers: Rgb[] = [];
  const steps = range(0, 12).map((): [index: number, paper: Rgb][] => []);
  steps[0].push([start, cells[start].ground]);
  for (;;) {
    const [index, offered] = steps.find((queue) => queue.length > 0)?.shift() ?? [];
    if (index === undefined || !offered) return papers;
    if (papers[index]) continue;
    papers[index] = isPaper(cells[index], offered) ? cells[index].ground : offered;
    const sideways = [index - 1, index + 1].filter(
      (next) => Math.floor(next / columns) === Math.floor(index / columns),
    );
    for (const next of [index - columns, index + columns, ...sideways]) {
      if (!cells[next] || papers[next]) continue;
      const change = Math.min(1, contrastOf(cells[next].ground, papers[index]) / TINT);
      steps[Math.floor(change * (steps.length - 1))].push([next, papers[index]]);
    }
  }
}

function markOf({ middle, flanks, ground, center }: Cell, paper: Rgb): string {
  // In a small cell, a bright cross bleeds into its flanks. The edge of a shadow darkens half of them.
  const [core, halo] = [center, ground].map((color) => contrastOf(color, paper));
  if (core > 2 * FILL && halo < core / 3 && coverOf(flanks, paper, 2 * FILL) < 0.4) return BACKGROUND;
  const [inner, outer] = [coverOf(middle, paper, FILL), coverOf(flanks, paper, FILL)];
  if (inner > 0.5 && outer > 0.5) {
    // Some apps put their crosses on a shaded cell.
    const isCrossed = coverOf(flanks, ground, STROKE) < 0.1 && coverOf(middle, ground, 2 * STROKE) > 0.4;
    return isCrossed ? OPEN : BLACK;
  }
  return coverOf(flanks, ground, STROKE) < 0.4 &&
    contrastOf(ground, paper) < FILL &&
    coverOf(middle, ground, STROKE) > 0.15
    ? BACKGROUND
    : OPEN;
}

function excessOf({ cells, total }: Line, marks: readonly string[]): number {
  return Math.max(0, cells.filter((index) => marks[index] === BLACK).length - total);
}

/** The blank cells of a line that is tinted from end to end though its clue leaves gaps, as under an app's cursor. */
function highlightOf(line: Line, cells: readonly Cell[], papers: readonly Rgb[]): number[] {
  const tintOf = (index: number): number => contrastOf(cells[index].ground, papers[index]);
  const palest = best(line.cells, (index) => -tintOf(index));
  if (line.total === line.cells.length || tintOf(palest) < TINT) return [];
  return line.cells.filter((index) => contrastOf(cells[index].ground, cells[palest].ground) < TINT);
}
