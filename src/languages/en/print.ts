import { capitalized, counted } from "../../core/words.js";
import type { PrintWords } from "../catalogue.js";
import { lineName } from "./grammar.js";

const wrong = (count: number): string => `${counted(count, "mark is", "marks are")} wrong`;

export const print: PrintWords = {
  font: "a Latin font, such as DejaVu Sans",
  sheetTitle: (width, height) => `Nonogram, ${width} × ${height}`,
  explanationTitle: (title) => `${title || "A nonogram"}, step by step`,
  diagramKey:
    "White cells are open, and grey ones blank. Orange rings mark what a step settles. Below the grid lies the step's line, over its blocks pushed as far as they can go each way. In a trial, ? is the assumption, and numbers give the order of what follows.",
  lineHeading: (line, clue) => `${capitalized(lineName(line))}: ${clue}`,
  lastHeading: "The end",
  afterHeading: ".",
  marksKey: "(■ filled, × blank, · open)",
  mistakesKey: "(! a mark to take back, ? open)",
  givensHeading: "Given, where ? is open and . is blank:",
  wrongMarksFrom: (count, row) => `${wrong(count)}. Look at row ${row + 1}.`,
  wrongBlanks: (count) =>
    `${wrong(count)}, all of them blanks, and no cell is open. A . counts as blank: write ? where you have not decided.`,
  tryDiagnosing: (command) => `If a clue may be mistyped, try: ${command}`,
};
