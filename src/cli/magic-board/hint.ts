import { PuzzleError } from "../../core/errors.js";
import { ANSWER_LAYOUTS, readAnswer } from "../../magic-board/answer-formats.js";
import { hint } from "../../magic-board/hint.js";
import { printBoard, printLock, stepLabels } from "../../magic-board/print.js";
import type { Puzzle, Sequence } from "../../magic-board/puzzle.js";
import type { Hint } from "../../magic-board/results.js";
import { exitCodeOf } from "../exit-code.js";
import { puzzlesWithMarks } from "../input/puzzles-with-answers.js";
import type { Verb } from "../verb.js";
import { BOARD_FILES } from "./input.js";

export const verb: Verb<{ readonly puzzle: Puzzle; readonly answer?: Sequence }, Hint> = {
  input: puzzlesWithMarks(BOARD_FILES, {
    description: "the diamonds taken so far: r1c2 r1c4, or as JSON counted from 0",
    layouts: ANSWER_LAYOUTS,
    read(_puzzle, entry) {
      const { sequence } = readAnswer(entry);
      if (sequence) return sequence;
      throw new PuzzleError("invalid-answer", 'The marks have no "sequence".', { line: entry.line });
    },
  }),
  searches: true,
  examples: [
    ["board.txt", "Where to start"],
    ["board.txt --marks so-far.txt", "Where to go on, or what went wrong"],
  ],
  run: ({ puzzle, answer }, options) => hint(puzzle, answer, options),
  exitCode: (result) => exitCodeOf(result, !result.reason),
  text({ subject: { puzzle, answer = [] }, result }) {
    const { board } = puzzle;
    if (result.reason) return `${result.text}\n${printLock(board, result.reason)}`;
    const stepOf = stepLabels(board, [answer.slice(0, result.step)]);
    const safe = stepLabels(board, [result.instead ?? result.cells]);
    const picture = printBoard(board, (row, column) => (safe(row, column) ? "*" : stepOf(row, column)));
    return `${result.text}\n${picture}${picture.includes("*") ? "\n* is safe to take next." : ""}`;
  },
};
