import { diagnose } from "../../nonogram/explain/diagnose.js";
import type { Puzzle } from "../../nonogram/puzzle.js";
import type { DiagnoseResult } from "../../nonogram/results.js";
import { exitCodeOf } from "../exit-code.js";
import type { Verb } from "../verb.js";
import { verdictLine } from "../verdict.js";
import { NONOGRAM_FILES } from "./input.js";

const NO_SUSPECT =
  "No correction of one or two clues was found. Check that no line is missing, doubled or out of order.";

export const verb: Verb<Puzzle, DiagnoseResult> = {
  input: NONOGRAM_FILES,
  searches: true,
  examples: [["typed.txt", "Which clue did I mistype?"]],
  run: diagnose,
  exitCode: (result) => exitCodeOf(result, true),
  text({ result: { verdict, suspects, reason }, style }) {
    if (verdict === "solved") return "The clues have a solution, so none is shown to be wrong.";
    const heading = verdictLine(verdict, reason?.message, style);
    if (suspects.length === 0) return verdict === "none" ? `${heading}\n${NO_SUSPECT}` : heading;
    const list = suspects.map(({ text }, index) => `${String(index + 1).padStart(3)}. ${text}`);
    return [heading, "Each of these corrections gives a solution, likeliest first:", ...list].join("\n");
  },
};
