import type { Puzzle } from "../../nonogram/index.js";
import { plainestWriterFor } from "../../nonogram/internal.js";
import { ExitCode } from "../exit-code.js";
import type { Verb } from "../verb.js";
import { NONOGRAM_FILES } from "./input.js";
import { PUZZLE_OUTPUTS, puzzleText } from "./outputs.js";

export const verb: Verb<Puzzle, Puzzle, Pick<Puzzle, "title">> = {
  input: { ...NONOGRAM_FILES, makesPuzzles: true },
  options: [{ flags: "--title <text>", description: "give the puzzle this title" }],
  searches: true,
  rewritesPuzzles: true,
  examples: [
    ["puzzle.xml -o puzzle.non", "Let the extension pick the format"],
    ["puzzle.non --to puzzlink", "Print a link to play it"],
    ["puzzles/ -o all.xml", "Gather a folder in one file"],
    ["set.txt --to nin -o set/", "Write a file for each puzzle"],
  ],
  run: (puzzle, { title }) => (title === undefined ? puzzle : { ...puzzle, title }),
  exitCode: () => ExitCode.yes,
  text: (report) => puzzleText(plainestWriterFor(report.result), report).trimEnd(),
  outputs: PUZZLE_OUTPUTS,
};
