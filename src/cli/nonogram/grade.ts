import { capitalized } from "../../core/words.js";
import { type GradeResult, grade, type Puzzle } from "../../nonogram/index.js";
import { TECHNIQUE_NAMES } from "../../nonogram/internal.js";
import { exitCodeOf } from "../exit-code.js";
import type { Verb } from "../verb.js";
import { verdictLine } from "../verdict.js";
import { diagnoseAdvice } from "./advice.js";
import { NONOGRAM_FILES } from "./input.js";

export const verb: Verb<Puzzle, GradeResult> = {
  input: NONOGRAM_FILES,
  searches: true,
  examples: [["puzzles/", "How hard is each?"]],
  run: grade,
  exitCode: (result) => exitCodeOf(result, result.grade !== null),
  text({ source, result: { grade, score, hardest, verdict, reason, lineSolvable }, style }) {
    if (grade === null)
      return (
        verdictLine(verdict, reason?.message ?? "Only a puzzle with one solution has a grade.", style) +
        diagnoseAdvice(verdict, source)
      );
    const byLines = `Line logic solves it${hardest ? `, with nothing harder than ${TECHNIQUE_NAMES[hardest]}` : ""}.`;
    const beyond =
      grade === "expert" ? "It needs one assumption at a time." : "One assumption at a time is not enough.";
    return `${style("bold", capitalized(grade))}, score ${score}. ${lineSolvable ? byLines : beyond}`;
  },
};
