import { FORMATS } from "../../nonogram/formats/table.js";
import { puzzleFiles } from "../input/puzzle-files.js";

export const NONOGRAM_FILES = puzzleFiles(FORMATS);
