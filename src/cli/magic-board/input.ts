import { FORMATS } from "../../magic-board/internal.js";
import { puzzleFiles } from "../input/puzzle-files.js";

export const BOARD_FILES = puzzleFiles(FORMATS);
