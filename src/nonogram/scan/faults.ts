// Why an image could not be read, in words that say what to do about it.
import { PuzzleError } from "../../core/errors.js";
import { mean, sum } from "../../core/numbers.js";
import type { Point } from "../../drawing/scene.js";
import type { Image } from "../picture/image.js";
import { clueCellsOf, roomAround } from "./clue-cells.js";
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
