import { listed } from "../../core/words.js";
import { type Puzzle, type SolidOption, type VerifyResult, verify } from "../../interlock/index.js";
import { ANSWER_LAYOUTS, type Claim, readAnswer } from "../../interlock/internal.js";
import { exitCodeOf } from "../exit-code.js";
import { PRINTED, printedResults } from "../input/printed-results.js";
import { puzzlesWithAnswers } from "../input/puzzles-with-answers.js";
import { printable } from "../terminal.js";
import type { Verb } from "../verb.js";
import { verdictLine } from "../verdict.js";
import { ASSEMBLY_FILES, SOLID } from "./input.js";
import { readPrinted, VERDICT_START } from "./printed-answer.js";

export const verb: Verb<{ readonly puzzle: Puzzle; readonly answer: Claim }, VerifyResult, SolidOption> = {
  input: puzzlesWithAnswers(ASSEMBLY_FILES, {
    description: "what solve printed, or a JSON list of moves; - for standard input",
    layouts: [...ANSWER_LAYOUTS, printedResults(VERDICT_START)],
    read: (_puzzle, entry) => (entry.format === PRINTED ? readPrinted(entry) : readAnswer(entry)),
  }),
  options: [SOLID],
  searches: true,
  examples: [["pieces.txt answer.json", "Replay a plan, and name the first collision"]],
  run: ({ puzzle, answer }, options) => verify(puzzle, answer, options),
  exitCode: (result) => exitCodeOf(result, result.valid),
  text({ subject: { answer }, result, style }) {
    const { reason, unproved } = result;
    if (reason) return verdictLine("wrong", printable(reason.message), style);
    if (unproved) {
      const doubt = `whether ${listed(unproved.flat())} are stuck is not proved: the search for a way to part them ran out`;
      return verdictLine("valid", printable(`No rule is broken, but ${doubt}.`), style);
    }
    const isApart = (answer.verdict ?? "separable") === "separable";
    return verdictLine("valid", isApart ? "The moves take the puzzle apart." : "The stuck pieces never part.", style);
  },
};
