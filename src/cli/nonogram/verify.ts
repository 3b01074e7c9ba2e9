import { counted } from "../../core/words.js";
import { type Grid, type Puzzle, type VerifyResult, verify } from "../../nonogram/index.js";
import { ANSWER_LAYOUTS, readAnswer } from "../../nonogram/internal.js";
import { exitCodeOf } from "../exit-code.js";
import { puzzlesWithAnswers } from "../input/puzzles-with-answers.js";
import type { Verb } from "../verb.js";
import { verdictLine } from "../verdict.js";
import { NONOGRAM_FILES } from "./input.js";

export const verb: Verb<{ readonly puzzle: Puzzle; readonly answer: Grid }, VerifyResult> = {
  input: puzzlesWithAnswers(NONOGRAM_FILES, {
    description:
      "a grid as text, JSON or PBM, a tournament's solutions, or what solve printed; or - for standard input",
    layouts: ANSWER_LAYOUTS,
    read: readAnswer,
  }),
  examples: [
    ["puzzle.non answer.txt", "Check a grid typed with # and ."],
    ["set.txt solutions.jsonl", "Check every result of solve --json against its puzzle"],
  ],
  run: ({ puzzle, answer }) => verify(puzzle, answer),
  exitCode: (result) => exitCodeOf(result, result.valid),
  text({ result: { valid, failures }, style }) {
    if (valid) return verdictLine("valid", "The answer fits every clue.", style);
    const verdict = verdictLine("wrong", `The answer fails in ${counted(failures.length, "line")}.`, style);
    return [verdict, ...failures.map(({ message }) => `  ${message}`)].join("\n");
  },
};
