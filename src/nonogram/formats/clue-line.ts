import { type ErrorCode, PuzzleError, quote } from "../../core/errors.js";
import type { TextLine } from "../../core/text/lines.js";
import { withCommas } from "../../core/words.js";
import { MAX_SIDE } from "../puzzle.js";

/** The lengths of a black-and-white clue. */
export type Lengths = readonly number[];

/** True if a line holds nothing but separators, as a spreadsheet saves an empty row. */
export function isBlank(text: string): boolean {
  return !/[^ \t,;"]/.test(text);
}

/** Reads a line of plain text as lengths divided by spaces, tabs, commas or semicolons. A lone 0 is an empty clue. */
export function readLengths({ text, number }: TextLine): Lengths {
  const lengths: number[] = [];
  const words = /[^ \t,;"]+/g;
  for (let word = words.exec(text); word; word = words.exec(text)) {
    const length = /^\d+$/.test(word[0]) ? Number(word[0]) : Number.NaN;
    const fault = faultOf(word[0], length, lengths);
    if (fault) throw new PuzzleError(...fault, { line: number, column: word.index + 1 });
    lengths.push(length);
  }
  return lengths[0] === 0 ? [] : lengths;
}

function faultOf(word: string, length: number, before: Lengths): [ErrorCode, string] | undefined {
  if (!Number.isSafeInteger(length))
    return ["invalid-puzzle", `A length is a whole number from 1, not ${quote(word)}.`];
  if (before.length > 0 && (length === 0 || before[0] === 0)) {
    return ["invalid-puzzle", "0 stands alone, for an empty line."];
  }
  if (before.length < MAX_SIDE) return undefined;
  return ["too-large", `The clue has more than ${withCommas(MAX_SIDE)} blocks, which is past the limit.`];
}

export function sumOf(lengths: Lengths): number {
  return lengths.reduce((sum, length) => sum + length, 0);
}

/** The cells that a list of clues fills. */
export function totalOf(clues: readonly Lengths[]): number {
  return sumOf(clues.map(sumOf));
}
