import { type Puzzle, type VerifyResult, verify } from "../../magic-board/index.js";
import { ANSWER_LAYOUTS, type Claim, readAnswer } from "../../magic-board/internal.js";
import { exitCodeOf } from "../exit-code.js";
import { PRINTED, printedResults } from "../input/printed-results.js";
import { puzzlesWithAnswers } from "../input/puzzles-with-answers.js";
import type { Verb } from "../verb.js";
import { verdictLine } from "../verdict.js";
import { BOARD_FILES } from "./input.js";
import { readPrinted, VERDICT_START } from "./printed-answer.js";

export const verb: Verb<{ readonly puzzle: Puzzle; readonly answer: Claim }, VerifyResult> = {
  input: puzzlesWithAnswers(BOARD_FILES, {
    description: "what solve or strokes printed, or cells such as r1c2 r1c4; - for standard input",
    layouts: ANSWER_LAYOUTS.toSpliced(-1, 0, printedResults(VERDICT_START)),
    read: (_puzzle, entry) => (entry.format === PRINTED ? readPrinted(entry) : readAnswer(entry)),
  }),
  examples: [["board.txt answer.json", "Name the first step that breaks a rule"]],
  run: ({ puzzle, answer }) => verify(puzzle, answer),
  exitCode: (result) => exitCodeOf(result, result.valid),
  text({ subject: { answer }, result: { reason }, style }) {
    if (reason) return verdictLine("wrong", reason.message, style);
    return verdictLine(
      "valid",
      answer.verdict ? "The board is locked." : "Every diamond is taken by the rules.",
      style,
    );
  },
};
