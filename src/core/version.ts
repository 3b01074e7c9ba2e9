import { PuzzleError, quote } from "./errors.js";

/** The version of the JSON puzzles that this release writes, in every family. */
export const PUZZLE_VERSION = 1;

/** Refuses a JSON puzzle whose `version` this release cannot read. An absent version is 1. */
export function checkVersion(version: unknown): void {
  if (version === undefined) return;
  const place = { path: ["version"] };
  if (typeof version !== "number" || !Number.isInteger(version) || version < 1) {
    throw new PuzzleError("invalid-puzzle", `The version must be a whole number from 1, not ${quote(version)}.`, place);
  }
  if (version > PUZZLE_VERSION) {
    const message = `This puzzle has version ${version}, but this release reads up to ${PUZZLE_VERSION}. Update Gridwright.`;
    throw new PuzzleError("newer-version", message, place);
  }
}
