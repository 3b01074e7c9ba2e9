// Tells a colour puzzle by the colours of its clues.
import { range } from "../../core/numbers.js";
import type { Image } from "../picture/image.js";
import { type ClueCell, clueCellsOf } from "./clue-cells.js";
import { gapBetween, lightnessOf, type Rgb } from "./colors.js";
import type { Lattice } from "./stages.js";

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
