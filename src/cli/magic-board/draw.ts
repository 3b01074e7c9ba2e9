import type { DrawOptions, Puzzle } from "../../magic-board/index.js";
import { type Overlay, overlayOf, printBoard, printLock, sceneOf, stepLabels } from "../../magic-board/internal.js";
import { ExitCode } from "../exit-code.js";
import { drawingOutputs } from "../output/drawings.js";
import type { Verb } from "../verb.js";
import { BOARD_FILES } from "./input.js";

export const verb: Verb<Puzzle, Overlay, DrawOptions> = {
  input: BOARD_FILES,
  options: [
    { flags: "--solution", description: "show the path, or why there is none (the default)" },
    { flags: "--no-solution", description: "show the board alone" },
    { flags: "--strokes", description: "show the fewest strokes" },
  ],
  searches: true,
  examples: [
    ["board.txt -o path.svg", "The board with its path"],
    ["board.txt --no-solution -o sheet.pdf", "A sheet to solve on paper"],
  ],
  run: ({ board }, options) => overlayOf(board, options),
  record: () => ({}),
  exitCode: () => ExitCode.yes,
  text: ({ subject: { board }, result: { caption, strokes = [], lock } }) =>
    `${lock ? printLock(board, lock) : printBoard(board, stepLabels(board, strokes))}\n${caption}`,
  outputs: drawingOutputs(({ subject, result }, budget) => sceneOf(subject, result, budget)),
};
