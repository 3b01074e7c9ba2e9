import { Budget } from "../../core/budget.js";
import { catalogueOf } from "../../languages/catalogue-of.js";
import { type DrawOptions, formatPuzzle, type Puzzle } from "../../nonogram/index.js";
import { type Pictured, pictureOf, pngOf, sheetPdf, sheetSvg } from "../../nonogram/internal.js";
import { exitCodeOf } from "../exit-code.js";
import { wholeNumberFrom } from "../options.js";
import type { Verb } from "../verb.js";
import { NONOGRAM_FILES } from "./input.js";
import { FONT_OPTION, fontOf, LANGUAGE_OPTION, type LanguageFlags, withLanguage } from "./language.js";
import { paperOption } from "./paper.js";
import { preview } from "./preview.js";

interface Destination {
  readonly output?: string;
  readonly to?: string;
}

export const verb: Verb<Puzzle, Pictured, Omit<DrawOptions, "language"> & LanguageFlags & Destination> = {
  input: NONOGRAM_FILES,
  options: [
    { flags: "--solution", description: "show the picture; a PNG always does" },
    { flags: "--no-solution", description: "show the puzzle alone (the default)" },
    { flags: "--scale <n>", description: "for a PNG, the pixels to a cell", parse: wholeNumberFrom(1) },
    paperOption("fill a page of this size"),
    LANGUAGE_OPTION,
    FONT_OPTION,
  ],
  searches: true,
  examples: [
    ["puzzle.non --paper a4 -o sheet.pdf", "A sheet to solve on paper"],
    ["puzzle.non --solution -o picture.png", "The picture"],
  ],
  run: (puzzle, options) => (options.solution || isPng(options) ? pictureOf(puzzle, new Budget(options)) : {}),
  exitCode: (result) => exitCodeOf(result, !result.reason),
  warning: ({ reason }) => reason && `There is no solution to draw. ${reason.message}`,
  flaw: ({ reason }) => reason?.message,
  record: ({ reason }) => ({ reason }),
  async text({ subject, result: { picture }, options, style }) {
    if (picture) return preview(subject, picture, [], style);
    const { print } = catalogueOf((await withLanguage(options)).language);
    return formatPuzzle(subject) + givensText(subject, print.givensHeading);
  },
  outputs: {
    ".svg": {
      render: async ({ subject, result, options }) =>
        result.reason ? undefined : sheetSvg(subject, result.picture, await withLanguage(options)),
    },
    ".pdf": {
      isBinary: true,
      render: async ({ subject, result, options, warn }) =>
        result.reason
          ? undefined
          : sheetPdf(subject, result.picture, {
              ...(await withLanguage(options)),
              font: fontOf(options),
              onWarning: warn,
            }),
    },
    ".png": {
      isBinary: true,
      render: ({ subject, result, options }) => result.picture && pngOf(subject, result.picture, options),
    },
  },
};

function isPng({ output = "", to }: Destination): boolean {
  return to ? to === "png" : output.toLowerCase().endsWith(".png");
}

/** The printed grid is empty, and without its givens it would be another puzzle. */
function givensText({ givens }: Puzzle, heading: string): string {
  return givens?.some((row) => /[^?]/.test(row)) ? `\n\n${heading}\n${givens.join("\n")}` : "";
}
