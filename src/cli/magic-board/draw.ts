import type { Puzzle } from "../../magic-board/board.js";
import { type DrawOptions, type Overlay, overlayOf, sceneOf } from "../../magic-board/draw.js";
import { printBoard, printLock, stepLabels } from "../../magic-board/print.js";
import { ExitCode } from "../exit-code.js";
import { drawingOutputs } from "../output/drawings.js";
import type { Verb } from "../verb.js";
import { BOARD_FILES } from "./input.js";

export const verb: Verb<Puzzle, Overlay, DrawOptions> = {
  input: BOARD_FILES,
  options: [
    {
      flags: "--show <what>",
      description: "the path or why there is none (the default), the fewest strokes, or the board alone",
      choices: ["solution", "strokes", "board"],
    },
  ],
  searches: true,
  examples: [
    ["board.txt -o path.svg", "The board with its path"],
    ["board.txt --show board -o sheet.pdf", "A sheet to solve on paper"],
  ],
  run: ({ board }, options) => overlayOf(board, options),
  exitCode: () => ExitCode.yes,
  text: ({ subject: { board }, result: { caption, strokes = [], lock } }) =>
    `${lock ? printLock(board, lock) : printBoard(board, stepLabels(board, strokes))}\n${caption}`,
  outputs: drawingOutputs(({ subject, result }) => sceneOf(subject, result)),
};
