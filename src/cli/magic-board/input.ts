import { FORMATS } from "../../magic-board/formats.js";
import { puzzleFiles } from "../input/puzzle-files.js";

export const BOARD_FILES = puzzleFiles(FORMATS);
