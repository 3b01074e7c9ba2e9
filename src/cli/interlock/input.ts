import type { Puzzle, SolidOption } from "../../interlock/index.js";
import { FORMATS, toPuzzle } from "../../interlock/internal.js";
import { puzzleFiles } from "../input/puzzle-files.js";
import type { OptionSpec } from "../verb.js";

export const ASSEMBLY_FILES = puzzleFiles(FORMATS);

export const SOLID: OptionSpec = { flags: "--solid", description: "let the pieces of a single layer leave its plane" };

/** The puzzle as `--solid` has it. */
export function asOrdered(puzzle: Puzzle, options: SolidOption): Puzzle {
  return options.solid ? toPuzzle(puzzle, options) : puzzle;
}
