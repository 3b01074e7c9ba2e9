import { PuzzleError } from "../../core/errors.js";
import { counted } from "../../core/words.js";
import { type Grid, type Puzzle, type VerifyResult, verify } from "../../nonogram/index.js";
import { ANSWER_LAYOUTS, readAnswer } from "../../nonogram/internal.js";
import { exitCodeOf } from "../exit-code.js";
import { PRINTED, printedResults } from "../input/printed-results.js";
import { puzzlesWithAnswers } from "../input/puzzles-with-answers.js";
import type { Verb } from "../verb.js";
import { verdictLine } from "../verdict.js";
import { NONOGRAM_FILES } from "./input.js";

const UNSOLVED = /^(?:No solution|Unknown)\./;

export const verb: Verb<{ readonly puzzle: Puzzle; readonly answer: Grid }, VerifyResult> = {
  input: puzzlesWithAnswers(NONOGRAM_FILES, {
    description:
      "a grid as text, JSON or PBM, a tournament's solutions, or what solve printed; or - for standard input",
    layouts: ANSWER_LAYOUTS.toSpliced(-1, 0, printedResults(UNSOLVED)),
    read(puzzle, entry) {
      if (entry.format !== PRINTED) return readAnswer(puzzle, entry);
      if (!UNSOLVED.test(entry.text)) return readAnswer(puzzle, { ...entry, format: "grid" });
      throw new PuzzleError("invalid-answer", "The answer holds no grid.", { line: entry.line });
    },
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
