import type { Puzzle, SolveResult } from "../../nonogram/index.js";
import { printGrid, solveCanonical } from "../../nonogram/internal.js";
import { exitCodeOf } from "../exit-code.js";
import type { Verb } from "../verb.js";
import { verdictLine } from "../verdict.js";
import { diagnoseAdvice } from "./advice.js";
import { NONOGRAM_FILES } from "./input.js";
import { alsoOnImages } from "./on-images.js";
import { SOLUTION_OUTPUTS } from "./solution-outputs.js";

const onPuzzles: Verb<Puzzle, SolveResult> = {
  input: NONOGRAM_FILES,
  searches: true,
  examples: [
    ["puzzle.non", "Show the picture"],
    ["puzzles/ --timeout 10 -o solutions.jsonl", "Solve a folder, with ten seconds for each puzzle"],
    ["question.txt --to tournament -o solution.txt", "Answer a tournament's set"],
  ],
  run: solveCanonical,
  outputs: SOLUTION_OUTPUTS,
  exitCode: (result) => exitCodeOf(result, result.verdict === "solved"),
  text: ({ source, subject, result: { verdict, solutions, reason }, style }) =>
    verdict === "solved"
      ? printGrid(subject, solutions[0])
      : verdictLine(verdict, reason?.message, style) + diagnoseAdvice(verdict, source),
};

export const verb = alsoOnImages(onPuzzles);
