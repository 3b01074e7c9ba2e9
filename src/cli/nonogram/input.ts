import { clueSymbols, FORMATS, isPatternId, isPuzzlink } from "../../nonogram/internal.js";
import { gridSize, puzzleFiles } from "../input/puzzle-files.js";

export const NONOGRAM_FILES = puzzleFiles(FORMATS, {
  describeSize(puzzle) {
    const colors = clueSymbols(puzzle).length;
    return gridSize(puzzle.columns.length, puzzle.rows.length) + (colors > 1 ? ` in ${colors} colours` : "");
  },
  inline: {
    description: "Pattern IDs or puzz.link URLs",
    matches: (operand) => isPatternId(operand) || isPuzzlink(operand),
  },
});
