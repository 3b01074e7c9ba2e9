import { counted } from "../../core/words.js";
import type { Puzzle, SolidOption } from "../../interlock/index.js";
import { EMPTY, FORMATS, layersOf, toPuzzle } from "../../interlock/internal.js";
import { gridSize, puzzleFiles } from "../input/puzzle-files.js";
import type { OptionSpec } from "../verb.js";

export const ASSEMBLY_FILES = puzzleFiles(FORMATS, {
  describeSize(puzzle) {
    const layers = layersOf(puzzle);
    const symbols = new Set(layers.flat().join(""));
    symbols.delete(EMPTY);
    const depth = layers.length > 1 ? ` by ${layers.length} layers` : "";
    return `${gridSize([...layers[0][0]].length, layers[0].length)}${depth}, with ${counted(symbols.size, "piece")}`;
  },
});

export const SOLID: OptionSpec = { flags: "--solid", description: "let the pieces of a single layer leave its plane" };

/** The puzzle as `--solid` has it. */
export function asOrdered(puzzle: Puzzle, options: SolidOption): Puzzle {
  return options.solid ? toPuzzle(puzzle, options) : puzzle;
}
