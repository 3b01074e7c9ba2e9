// Why an image could not be read, in words that say what to do about it.
import { PuzzleError } from "../../core/errors.js";
import { best, mean, quantile, range, sum } from "../../core/numbers.js";
import type { Point } from "../../drawing/scene.js";
import type { Image } from "../picture/image.js";
import { colorsIn, gapBetween, lightnessOf, medianColor, placesWithin, type Rgb } from "./colors.js";
import { distance } from "./lattice/geometry.js";
import type { Lattice, Readings } from "./stages.js";

const MESSAGES = {
  noGrid:
    "No puzzle's grid was found in the image. Take it again from straight above, with the grid and its clues filling the frame, or give the grid's corners.",
  noGridAtCorners:
    "No grid was found between those corners. Put them at the corners of the cells, with the numbers outside, or take the image again from straight above.",
  noClues:
    "The grid in the image has no clues to its left and above it. Take it again with all of the numbers in the frame.",
  blurred:
    "The image is too blurred or too small to read. Take it again in good light, holding still, and let the camera focus on the numbers.",
  cutOff:
    "The puzzle is cut off at the edge of the image. Take it again with the whole grid and all of its clues in the frame.",
  color: "This is a colour puzzle, and only black-and-white puzzles can be read from an image. Type its clues instead.",
};

/** The share of lines that must seem to have a clue. */
const FEWEST_CLUED = 0.15;
/** Of a reading that is beyond reasonable doubt. */
const CLEAR_COST = 0.05;
/** Of the likeliest reading that fits a line, if the numbers in the image do not. */
const STRAINED_COST = 2;
/** In cells. */
const NARROWEST_CLUE = 0.7;

export type Fault = keyof typeof MESSAGES;

export function faultError(fault: Fault): PuzzleError {
  return new PuzzleError(fault === "color" ? "unsupported" : "invalid-puzzle", MESSAGES[fault]);
}

/** The pixels along the side of a cell. */
export function pitchAt(lattice: Lattice, x: number, y: number): number {
  return distance(lattice.at(x, y), lattice.at(x + 1, y + 1)) / Math.SQRT2;
}

/** In cells; less than 0 outside the image. */
function roomAround({ width, height }: Image, lattice: Lattice, [x, y]: Point): number {
  const [left, top] = lattice.at(x, y);
  return Math.min(left, top, width - left, height - top) / pitchAt(lattice, x, y);
}

/** True if the grid's last row or column lies partly outside the image. */
export function runsOff(image: Image, lattice: Lattice): boolean {
  const { columns, rows } = lattice;
  return (
    Math.min(roomAround(image, lattice, [columns, rows / 2]), roomAround(image, lattice, [columns / 2, rows])) < -0.3
  );
}

/** True if the grid ends at the image's edge, and several of the lines that end there are too short for their clues. */
export function endsTooSoon(image: Image, lattice: Lattice, readings: Readings): boolean {
  const { columns, rows } = lattice;
  const isShort = (lines: Readings["rows"], end: Point): boolean =>
    roomAround(image, lattice, end) < 1 && lines.filter(([{ cost }]) => cost > STRAINED_COST).length >= 2;
  return isShort(readings.rows, [columns, rows / 2]) || isShort(readings.columns, [columns / 2, rows]);
}

/**
 * For clues that have no solution: true if the image's edge is near on a side where something is missing. A tight crop
 * whose numbers are hard to read is not taken for that.
 */
export function isCutOff(image: Image, lattice: Lattice, readings: Readings): boolean {
  const { columns, rows } = lattice;
  const isNear = (cells: number, ...places: Point[]): boolean =>
    places.some((place) => roomAround(image, lattice, place) < cells);
  if (!hasClues(readings)) {
    // With no clues on either side, it is more likely some other grid.
    const room = isClued(readings.rows) || isClued(readings.columns) ? 1.5 : NARROWEST_CLUE;
    return isNear(room, [0, 0], [columns, 0], [0, rows]);
  }
  if (isNear(-0.25, [columns, 0], [columns, rows], [0, rows])) return true;
  if (isNear(NARROWEST_CLUE, [0, rows / 2], [columns / 2, 0])) return true;
  const lines = [...readings.rows, ...readings.columns];
  if (mean(lines.map(([{ cost }]) => Number(cost < CLEAR_COST))) < 0.5) return false;
  const [left, above] = clueCellsOf(image, lattice).map((cells) => cells.map(({ place }) => place));
  // Where rows are missing, the columns' clues add up to more; and so they do where the rows' clues are clipped.
  const lacksInRows = isNear(0.4, [columns / 2, rows]) || isNear(0.2, ...left);
  const lacksInColumns = isNear(0.4, [columns, rows / 2]) || isNear(0.2, ...above);
  const surplus = surplusOf(readings);
  return (lacksInRows && lacksInColumns) || (surplus < 0 && lacksInRows) || (surplus > 0 && lacksInColumns);
}

/** False if nearly all rows or columns seem empty. Such a puzzle has a solution, but is not what the image shows. */
export function hasClues({ rows, columns }: Readings): boolean {
  return isClued(rows) && isClued(columns);
}

function isClued(lines: Readings["rows"]): boolean {
  return mean(lines.map(([{ clue }]) => Number(clue.length > 0))) >= FEWEST_CLUED;
}

/** How many more cells the rows' likeliest clues fill than the columns' do. */
export function surplusOf({ rows, columns }: Readings): number {
  const [ofRows, ofColumns] = [rows, columns].map((lines) => sum(lines.flatMap(([{ clue }]) => clue)));
  return ofRows - ofColumns;
}

/** A cell's worth of a clue, with something written in it. */
interface ClueCell {
  readonly place: Point;
  readonly line: number;
  readonly ground: Rgb;
  readonly ink: Rgb;
}

const INSIDE = placesWithin(0.17, 8);
const FAINTEST_INK = 40;

/** Those of the rows and those of the columns, each line's as far as they follow each other closely. */
function clueCellsOf(image: Image, lattice: Lattice): ClueCell[][] {
  const along = (line: number, placeAt: (depth: number) => Point): ClueCell[] => {
    const cells: ClueCell[] = [];
    for (let depth = 1; depth <= cells.length + 2 && roomAround(image, lattice, placeAt(depth)) > -1; depth++) {
      const colors = colorsIn(image, lattice, placeAt(depth), INSIDE);
      const ground = medianColor(colors);
      const ink = best(colors, (color) => gapBetween(color, ground));
      if (gapBetween(ink, ground) > FAINTEST_INK) cells.push({ place: placeAt(depth), line, ground, ink });
    }
    return cells;
  };
  return [
    range(0, lattice.rows).flatMap((y) => along(y, (depth) => [-depth, y])),
    range(0, lattice.columns).flatMap((x) => along(x, (depth) => [x, -depth])),
  ];
}

const LEAST_CHROMA = 60;
const HUES = 12;

/** How many hues, beside black, white and grey, are common among both the rows' and the columns' clues. */
export interface Hues {
  readonly ofBoxes: number;
  readonly ofNumbers: number;
  /** Both light numbers on dark boxes and dark ones on light boxes are common, as with colours that have little hue. */
  readonly areMixed: boolean;
}

type CellTest = (cell: ClueCell, side: readonly ClueCell[]) => boolean;

export function huesOf(image: Image, lattice: Lattice): Hues {
  const sides = clueCellsOf(image, lattice);
  const isCommonIn = (side: readonly ClueCell[], test: CellTest): boolean => {
    const alike = side.filter((cell) => test(cell, side));
    return alike.length > 0.06 * side.length && new Set(alike.map(({ line }) => line)).size >= 2;
  };
  // It may be that each row has only one colour, so one side is enough to show the `telling` sign.
  const isCommon = (test: CellTest, telling: CellTest = () => true): boolean =>
    sides.every((side) => isCommonIn(side, test)) &&
    sides.some((side) => isCommonIn(side, (cell) => test(cell, side) && telling(cell, side)));
  const count = (part: "ground" | "ink", telling?: CellTest): number => {
    const isNear = (color: Rgb, hue: number): boolean =>
      Math.abs(((hueOf(color) - hue + 1.5 * HUES) % HUES) - HUES / 2) < 1;
    const common = range(0, HUES).map((hue) => isCommon((cell) => isNear(cell[part], hue), telling));
    return range(0, HUES).filter((hue) => common[hue] && !common[(hue + 1) % HUES]).length;
  };
  const isLight = ({ ground, ink }: ClueCell): boolean => lightnessOf(ink) > lightnessOf(ground);
  const areMixed = [true, false].every((light) => isCommon((cell) => isLight(cell) === light, standsOutWithin));
  return { ofBoxes: count("ground", standsOut), ofNumbers: count("ink"), areMixed };
}

/** A coloured box stands out from the next in its own line, as a highlighted line or a gradient does not. */
function standsOut({ line, ground }: ClueCell, side: readonly ClueCell[]): boolean {
  return side.some((other) => other.line === line && gapBetween(other.ground, ground) > 90);
}

/** Leaves out the line's outermost cell, which may be where a light band of clues ends on a dark page. */
function standsOutWithin(cell: ClueCell, side: readonly ClueCell[]): boolean {
  const inner = side.filter(({ line }) => line === cell.line).slice(0, -1);
  return inner.includes(cell) && standsOut(cell, inner);
}

/** From 0 to HUES, or NaN for a colour that has too little. */
function hueOf(color: Rgb): number {
  if (Math.max(...color) - Math.min(...color) < LEAST_CHROMA) return Number.NaN;
  const [red, green, blue] = color;
  return (HUES * (1 + Math.atan2(Math.sqrt(3) * (green - blue), 2 * red - green - blue) / Math.PI)) / 2;
}

/** The width of the sharpest edges in the cells, as a share of a cell. It is 0 if they have no edges. */
function blurIn(image: Image, lattice: Lattice, cells: readonly Point[]): number {
  const count = 24;
  const places = placesWithin(0, count + 1);
  const widths = cells.flatMap((cell) => {
    const tones = colorsIn(image, lattice, cell, places).map(lightnessOf);
    const contrast = Math.max(...tones) - Math.min(...tones);
    const changes = tones.map((tone, at) =>
      Math.max(
        at % (count + 1) < 2 ? 0 : Math.abs(tone - tones[at - 2]),
        Math.abs(tone - (tones[at - 2 * (count + 1)] ?? tone)),
      ),
    );
    return contrast > FAINTEST_INK / 2 ? (2 * contrast) / quantile(changes, 0.97) / count : [];
  });
  return quantile(widths, 0.5);
}

/** In cells: by the numbers next to the grid, or by its border, since faint numbers may have melted away. */
export function blurOfClues(image: Image, lattice: Lattice): number {
  const along = (place: number): Point[] => [
    ...range(0, lattice.rows).map((y): Point => [place, y]),
    ...range(0, lattice.columns).map((x): Point => [x, place]),
  ];
  return Math.max(blurIn(image, lattice, along(-1)), blurIn(image, lattice, along(-0.5)));
}

/** For an image in which no grid was found, as if it had a usual one. */
export function blurOfImage(image: Image): number {
  const pitch = Math.max(image.width, image.height) / 30;
  const [columns, rows] = [Math.floor(image.width / pitch), Math.floor(image.height / pitch)];
  const cells = range(0, columns * rows).map((index): Point => [index % columns, Math.floor(index / columns)]);
  return blurIn(image, { columns, rows, at: (x, y) => [x * pitch, y * pitch] }, cells);
}
