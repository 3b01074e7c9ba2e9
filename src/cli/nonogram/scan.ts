import { type ScanOptions, type ScanResult, scan } from "../../nonogram/index.js";
import { BACKGROUND, OPEN, printGrid } from "../../nonogram/internal.js";
import { exitCodeOf } from "../exit-code.js";
import type { Verb } from "../verb.js";
import { verdictLine } from "../verdict.js";
import { CORNERS_OPTION } from "./corners.js";
import { PUZZLE_OUTPUTS } from "./outputs.js";
import { PICTURE_FILES, type PictureFile } from "./picture-files.js";
import { caveatOf, doubtLines, extentOf } from "./scan-text.js";

/** As a hint shows a line. */
const SIGNS: Readonly<Record<string, string>> = { [BACKGROUND]: "×", [OPEN]: "·" };

export const verb: Verb<PictureFile, ScanResult, ScanOptions> = {
  input: {
    ...PICTURE_FILES,
    operands: [["[image...]", "photos or screenshots of black-and-white puzzles, or folders; - for standard input"]],
    title: () => undefined,
  },
  options: [CORNERS_OPTION],
  searches: true,
  examples: [
    ["photo.jpg", "Show the clues and marks, and any line in doubt"],
    ["screenshot.png -o puzzle.non", "Save the puzzle"],
    ["photo.jpg --corners 90,80,400,80,400,390,90,390", "Say where the cells are, if the grid was missed"],
  ],
  run: ({ bytes }, options) => scan(bytes, options),
  exitCode: (result) => exitCodeOf(result, result.verdict === "read"),
  warning: caveatOf,
  text({ result, style }) {
    const verdict = verdictLine(result.verdict, `The grid has ${extentOf(result)}.`, style);
    const grid = printGrid(result, result.marks, (mark, row, column) => SIGNS[result.marks[row][column]] ?? mark);
    return [verdict, ...doubtLines(result), "", grid].join("\n");
  },
  preview: { inFile: ".clues", inFolder: ".json", isShown: true },
  outputs: PUZZLE_OUTPUTS,
};
