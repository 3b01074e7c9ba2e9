// What several readers refuse in the same words.
import { type Place, PuzzleError, quote } from "../../../core/errors.js";
import { pastLimit } from "../../../core/values.js";
import { listed, withCommas } from "../../../core/words.js";
import { MAX_SIDE } from "../../puzzle.js";

const VARIANTS = {
  triddler: "This is a triddler, a puzzle on triangular cells. Triddlers are not supported yet.",
  caps: "This puzzle has triangle caps on its blocks (a trianogram). Triangle caps are not supported yet.",
  blot: "This is a blotted clue, whose length is hidden. Blots are not supported yet.",
};

export function unsupported(variant: keyof typeof VARIANTS, place: Place): PuzzleError {
  return new PuzzleError("unsupported", VARIANTS[variant], place);
}

export function ambiguous(formats: readonly string[], cause = ""): PuzzleError {
  const options = listed(formats, (name) => `--from ${name}`, formats.length, "or");
  const message = `${cause}This can be read in more than one way, as different puzzles. Choose with ${options}.`;
  return new PuzzleError("ambiguous-format", message, { line: 1 });
}

export function strangeNames(format: string, place: Place): PuzzleError {
  const message =
    "There are two lists of clues, but their names do not tell the rows from the columns. " +
    `Call them "rows" and "columns", or add --from ${format} if the rows come first.`;
  return new PuzzleError("ambiguous-format", message, place);
}

export function tooMany(things: string, place: Place): PuzzleError {
  return pastLimit("There are", MAX_SIDE, things, place);
}

/** A width or height that a file states, checked before anything of that size is made. */
export function readSide(side: "width" | "height", text: string, place: Place): number {
  const length = /^\d+$/.test(text) ? Number(text) : 0;
  if (length === 0) {
    throw new PuzzleError("invalid-puzzle", `The ${side} must be a whole number from 1, not ${quote(text)}.`, place);
  }
  if (length <= MAX_SIDE) return length;
  throw new PuzzleError(
    "too-large",
    `The ${side} is ${withCommas(length)}; the limit is ${withCommas(MAX_SIDE)}.`,
    place,
  );
}
