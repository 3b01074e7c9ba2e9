import { PuzzleError } from "../../core/errors.js";
import { type Hint, hint, type Puzzle, type Sequence } from "../../magic-board/index.js";
import { ANSWER_LAYOUTS, printBoard, printLock, readAnswer, stepLabels } from "../../magic-board/internal.js";
import { exitCodeOf } from "../exit-code.js";
import { puzzlesWithMarks } from "../input/puzzles-with-marks.js";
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
