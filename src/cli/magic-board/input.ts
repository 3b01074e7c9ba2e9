import { FORMATS } from "../../magic-board/internal.js";
import { gridSize, puzzleFiles } from "../input/puzzle-files.js";

export const BOARD_FILES = puzzleFiles(FORMATS, {
  describeSize: ({ board }) => gridSize(board[0].length, board.length),
});
