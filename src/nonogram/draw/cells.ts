// A grid of marks as shapes. Runs of one symbol are one rectangle, and all of them one path, which keeps files small.

import { range } from "../../core/numbers.js";
import { coordinates, FAINT_INK, INK, linePath, mix, PAPER, path, rounded, type Shape } from "../../drawing/scene.js";
import { BACKGROUND, type Grid, OPEN } from "../puzzle.js";

export type Palette = Readonly<Record<string, string>>;

/** An open cell is white, so a cell that is known to be blank is grey. */
export const BLANK_TINT = "#dde1e8";
export const LINES_PER_BOLD_LINE = 5;

export function cellShapes(grid: Grid, palette: Palette, size: number): Shape[] {
  const outlines = new Map<string, string[]>();
  grid.forEach((text, row) => {
    for (const { 0: run, index } of text.matchAll(/(.)\1*/g)) {
      if (run[0] === OPEN) continue;
      const width = rounded(run.length * size);
      if (!outlines.has(run[0])) outlines.set(run[0], []);
      outlines.get(run[0])?.push(`M${coordinates([index * size, row * size])}h${width}v${rounded(size)}h${-width}Z`);
    }
  });
  return Array.from(outlines, ([symbol, outline]) =>
    path(outline.join(""), { fill: symbol === BACKGROUND ? BLANK_TINT : palette[symbol] }),
  );
}

/** Every fifth line is bolder, and so is the frame. */
export function ruleShapes(width: number, height: number, size: number): Shape[] {
  const rules = (isBold: boolean): string => {
    const wanted = (count: number): number[] =>
      range(0, count + 1).filter((at) => (at % LINES_PER_BOLD_LINE === 0 || at === count) === isBold);
    return [
      ...wanted(height).map((row) => linePath([0, row * size], [width * size, row * size])),
      ...wanted(width).map((column) => linePath([column * size, 0], [column * size, height * size])),
    ].join("");
  };
  return [
    path(rules(false), { stroke: mix(FAINT_INK, INK, 0.1), strokeWidth: size / 30 }),
    path(rules(true), { stroke: mix(INK, PAPER, 0.45), strokeWidth: size / 16 }),
  ];
}
