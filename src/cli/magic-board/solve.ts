import { type LockedReason, type Puzzle, type SolveResult, solve } from "../../magic-board/index.js";
import { printBoard, printLock, stepLabels } from "../../magic-board/internal.js";
import { exitCodeOf } from "../exit-code.js";
import type { Verb } from "../verb.js";
import { verdictLine } from "../verdict.js";
import { BOARD_FILES } from "./input.js";

export const verb: Verb<Puzzle, SolveResult> = {
  input: BOARD_FILES,
  searches: true,
  examples: [["board.txt", "Show the order in which to take the diamonds"]],
  run: solve,
  exitCode: (result) => exitCodeOf(result, result.verdict === "unlockable"),
  text({ subject: { board }, result: { verdict, sequence, reason }, style }) {
    if (sequence) return `${style("green", "YES")}\n${printBoard(board, stepLabels(board, [sequence]))}`;
    if (verdict === "unknown") return verdictLine(verdict, reason?.message, style);
    return `${style("red", "NO")}\n${reason?.message}\n${printLock(board, reason as LockedReason)}`;
  },
};
