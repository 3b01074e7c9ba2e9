import { counted } from "../../core/words.js";
import { type DiagnoseResult, diagnose, type Puzzle } from "../../nonogram/index.js";
import { likeliestFirst } from "../../nonogram/internal.js";
import { ExitCode, exitCodeOf } from "../exit-code.js";
import type { Verb } from "../verb.js";
import { verdictLine } from "../verdict.js";
import { NONOGRAM_FILES } from "./input.js";

const NO_SUSPECT = "No correction was found: neither of one or two clues, nor of a missing, doubled or misplaced line.";
const NOTHING_WRONG =
  "The clues have a solution, so none is shown to be wrong. If the picture lies on its side, exchange the rows and the columns.";
const GOAL_MISSED = "The clues have a solution, but the goal is not one. Each of these corrections makes it one:";
const NONE_YET = "The search for a correction was cut short before it found one.";

export const verb: Verb<Puzzle, DiagnoseResult> = {
  input: NONOGRAM_FILES,
  searches: true,
  examples: [["typed.txt", "Which clue did I mistype?"]],
  run: diagnose,
  exitCode: (result) => exitCodeOf(result, true),
  text({ subject: { rows, columns }, result, style }) {
    const { verdict, reason } = result;
    const list = likeliestFirst(result).map(({ text }, index) => `${String(index + 1).padStart(3)}. ${text}`);
    if (verdict === "solved") return list.length === 0 ? NOTHING_WRONG : [GOAL_MISSED, ...list].join("\n");
    const heading = verdictLine(verdict, reason?.message, style);
    if (verdict === "unknown") return heading;
    const isCutShort = exitCodeOf(result, true) === ExitCode.budgetEnded;
    const size = `There are ${counted(rows.length, "row")} and ${counted(columns.length, "column")}.`;
    if (list.length === 0) return `${heading}\n${isCutShort ? NONE_YET : `${NO_SUSPECT} ${size}`}`;
    return [
      heading,
      `Each of these corrections gives a solution, likeliest ${isCutShort ? "so far " : ""}first:`,
      ...list,
    ].join("\n");
  },
};
