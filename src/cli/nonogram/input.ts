import { FORMATS } from "../../nonogram/formats/detect/table.js";
import { isPatternId } from "../../nonogram/formats/pattern.js";
import { isPuzzlink } from "../../nonogram/formats/puzzlink.js";
import { puzzleFiles } from "../input/puzzle-files.js";

export const NONOGRAM_FILES = puzzleFiles(FORMATS, {
  description: "Pattern IDs or puzz.link URLs",
  matches: (operand) => isPatternId(operand) || isPuzzlink(operand),
});
