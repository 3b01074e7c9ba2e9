import { badOption } from "../core/values.js";

/** `6x9` and its like are in inches. */
export type Paper = "a4" | "a5" | "letter" | "6x9" | "8x10" | "8.5x11" | `${number}x${number}mm`;

/** In points. */
export type PaperSize = readonly [width: number, height: number];

export const INCH = 72;
const MILLIMETRE = INCH / 25.4;
const [SHORTEST_MM, LONGEST_MM] = [100, 1200];

export const PAPERS = {
  a4: [595.28, 841.89],
  a5: [419.53, 595.28],
  letter: [8.5 * INCH, 11 * INCH],
  "6x9": [6 * INCH, 9 * INCH],
  "8x10": [8 * INCH, 10 * INCH],
  "8.5x11": [8.5 * INCH, 11 * INCH],
} as const satisfies Record<string, PaperSize>;

/** The size of the option `paper`, as people type it: `A4`, `6×9in` or `170 x 240 mm`. */
export function paperSize(paper: unknown): PaperSize {
  const name = String(paper).toLowerCase().replace(/\s/g, "").replace("×", "x").replaceAll(",", ".");
  if (Object.hasOwn(PAPERS, name)) return PAPERS[name as keyof typeof PAPERS];
  const [, across, down, unit] = /^([\d.]+)x([\d.]+)(mm|in)$/.exec(name) ?? [];
  const [width, height] = [across, down].map((side) => Number(side) * (unit === "mm" ? MILLIMETRE : INCH));
  if ([width, height].every((side) => side >= SHORTEST_MM * MILLIMETRE && side <= LONGEST_MM * MILLIMETRE))
    return [width, height];
  const sizes = `a size such as 170x240mm or 7x10in, with sides from ${SHORTEST_MM} to ${LONGEST_MM} mm`;
  return badOption("paper", `${Object.keys(PAPERS).join(", ")}, or ${sizes}`, paper);
}
