import { FORMATS, isPatternId, isPuzzlink } from "../../nonogram/internal.js";
import { puzzleFiles } from "../input/puzzle-files.js";

export const NONOGRAM_FILES = puzzleFiles(FORMATS, {
  description: "Pattern IDs or puzz.link URLs",
  matches: (operand) => isPatternId(operand) || isPuzzlink(operand),
});
