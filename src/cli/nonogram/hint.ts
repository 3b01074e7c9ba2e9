import { catalogueOf } from "../../languages/catalogue-of.js";
import { type Degrees, type Grid, type Hint, hint, type Puzzle } from "../../nonogram/index.js";
import {
  ANSWER_LAYOUTS,
  BACKGROUND,
  type CellPainter,
  DEGREES,
  OPEN,
  printGrid,
  readMarks,
  replay,
  toMarks,
  withGivens,
} from "../../nonogram/internal.js";
import { exitCodeOf } from "../exit-code.js";
import { puzzlesWithMarks } from "../input/puzzles-with-marks.js";
import { printable } from "../terminal.js";
import type { Verb } from "../verb.js";
import { diagnoseAdvice } from "./advice.js";
import { NONOGRAM_FILES } from "./input.js";
import { LANGUAGE_OPTION, type LanguageFlags, withLanguage } from "./language.js";
import { alsoOnImages } from "./on-images.js";
import { lineChange } from "./step-text.js";

const FEW = 5;

const onPuzzles: Verb<{ readonly puzzle: Puzzle; readonly answer?: Grid }, Hint, LanguageFlags> = {
  input: puzzlesWithMarks(NONOGRAM_FILES, {
    description: "your grid so far, as text: # filled, . blank, ? open",
    layouts: ANSWER_LAYOUTS,
    read: readMarks,
  }),
  options: [
    {
      flags: "--reveal <degree>",
      description: "in the plain output, give away no more than this (default: cells)",
      choices: DEGREES,
    },
    LANGUAGE_OPTION,
  ],
  searches: true,
  examples: [
    ["puzzle.non --marks mine.txt --reveal line", "Just say where to look"],
    ["puzzle.non --marks mine.txt", "The easiest next step and why it holds, or my mistake"],
    ["photo.jpg", "The same for a photo of the puzzle, with the marks that it shows"],
  ],
  run: async ({ puzzle, answer }, options) => hint(puzzle, answer, await withLanguage(options)),
  exitCode: (result) => exitCodeOf({}, !("reason" in result)),
  async text({ source, subject: { puzzle, answer }, result, options, style }) {
    const { print } = catalogueOf((await withLanguage(options)).language);
    const grid = withGivens(puzzle, toMarks(puzzle, answer));
    if (result.kind === "step") {
      const shown = DEGREES.slice(0, DEGREES.indexOf((options.reveal as keyof Degrees) ?? "cells") + 1);
      const lines = shown.map((degree) => printable(result.degrees[degree]));
      if (!shown.includes("cells")) return lines.join("\n");
      const [{ before, after }] = replay({ ...puzzle, givens: grid }, [result]);
      return [...lines, "", ...lineChange(puzzle, result.line, before, after, style), print.marksKey].join("\n");
    }
    if (result.cells.length === 0)
      return printable(result.text) + diagnoseAdvice(result.reason ? "none" : "", source, print);
    if (result.kind === "mistake") {
      // Showing where would give the whole picture away.
      if (
        !grid.join("").includes(OPEN) &&
        result.cells.length > FEW &&
        result.cells.every(({ value }) => value === BACKGROUND)
      ) {
        return print.wrongBlanks(result.cells.length);
      }
      if ((options.reveal ?? "cells") !== "cells")
        return print.wrongMarksFrom(result.cells.length, result.cells[0].row);
    }
    const isListed = new Set(result.cells.map(({ row, column }) => `${row} ${column}`));
    const paint: CellPainter = (mark, row, column) =>
      isListed.has(`${row} ${column}`) ? style("inverse", result.kind === "mistake" ? "!" : mark) : mark;
    const key = result.kind === "mistake" ? `\n${print.mistakesKey}` : "";
    return `${result.text}\n\n${printGrid(puzzle, grid, paint)}${key}`;
  },
};

export const verb = alsoOnImages(onPuzzles, ({ puzzle, answer }, marks) => ({ puzzle, answer: answer ?? marks }));
