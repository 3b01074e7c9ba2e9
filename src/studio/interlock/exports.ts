// The writers, which the worker loads when one is first wanted.
import { type ConvertOptions, convert, convertPieces, type Puzzle } from "../../interlock/index.js";
import { zipped } from "../../interlock/internal.js";

/** A zip holds an STL for each piece. */
export type ExportFormat = "xmpuzzle" | "stl" | "3mf" | "zip";

export function exported(puzzle: Puzzle, format: ExportFormat, options: ConvertOptions): Uint8Array {
  return format === "zip" ? zipped(convertPieces(puzzle, "stl", options)) : convert(puzzle, format, options);
}
