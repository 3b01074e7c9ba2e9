import { counted } from "../../core/words.js";
import { type Puzzle, type StrokesResult, strokes } from "../../magic-board/index.js";
import { printBoard, stepLabels } from "../../magic-board/internal.js";
import { exitCodeOf } from "../exit-code.js";
import type { Verb } from "../verb.js";
import { verdictLine } from "../verdict.js";
import { BOARD_FILES } from "./input.js";

export const verb: Verb<Puzzle, StrokesResult> = {
  input: BOARD_FILES,
  searches: true,
  examples: [["board.txt", "Show each diamond's stroke as a letter, and its step as a number"]],
  run: strokes,
  exitCode: (result) => exitCodeOf(result, true),
  text: ({ subject: { board }, result, style }) =>
    result.reason
      ? verdictLine("unknown", result.reason.message, style)
      : `It takes ${counted(result.strokes.length, "stroke")}.\n${printBoard(board, stepLabels(board, result.strokes))}`,
};
