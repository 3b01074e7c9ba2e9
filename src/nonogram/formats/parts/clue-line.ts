import { type Place, PuzzleError, quote } from "../../../core/errors.js";
import type { TextLine } from "../../../core/text/lines.js";
import { type Clue, MAX_SIDE } from "../../puzzle.js";
import type { Ink, InkedBlock, InkedClue } from "./inks.js";
import { tooMany, unsupported } from "./refusals.js";

const USUAL_LENGTHS = /^[1-9]\d{0,3}(?:[ \t,][1-9]\d{0,3}){0,499}$/;
const USUAL_CLUE = /^[1-9]\d{0,3}[a-z]?(?:[ \t,][1-9]\d{0,3}[a-z]?){0,499}$/;
const [ZERO, SMALL_A] = [0x30, 0x61];

/** The lengths of a black-and-white clue. */
export type Lengths = readonly number[];

/** Takes a word apart into its length, as written, and its colour. Undefined for a word that is no block. */
export type WordReader = (word: string, place: Place) => readonly [length: string, ink?: Ink] | undefined;

/** True if a line holds nothing but separators, as a spreadsheet saves an empty row. */
export function isBlank(text: string): boolean {
  return !/[^ \t,;"]/.test(text);
}

/** The first words of a line, as far as a header needs them. */
export function firstWords(text: string): string[] {
  return text
    .split(/[ \t,;"]+/, 4)
    .filter((word) => word !== "")
    .slice(0, 3);
}

/** Reads a line of plain text as lengths divided by spaces, tabs, commas or semicolons. A lone 0 is an empty clue. */
export function readLengths(line: TextLine): Lengths {
  return (USUAL_LENGTHS.test(line.text) ? readUsualClue(line.text) : readClue(line, (word) => [word])) as Lengths;
}

/** Whether a clue is spelt as programs write it, such as "3,1r,12": nothing in it can be a fault or a comment. */
export function isUsualClue(text: string): boolean {
  return USUAL_CLUE.test(text);
}

/** Reads such a clue, several times as fast as `readClue` would. */
export function readUsualClue(text: string, inkOf?: (letter: string) => Ink | undefined): InkedClue {
  const blocks: InkedBlock[] = [];
  for (let at = 0; at < text.length; at++) {
    let length = 0;
    for (; at < text.length && isDigit(text.charCodeAt(at)); at++) length = 10 * length + text.charCodeAt(at) - ZERO;
    const ink = at < text.length && text.charCodeAt(at) >= SMALL_A && inkOf?.(text[at++]);
    blocks.push(ink ? [length, ink] : length);
  }
  return blocks;
}

export function isDigit(code: number): boolean {
  return code >= ZERO && code < ZERO + 10;
}

/** Reads any spelling of blocks that may have a colour, whose mark may be one of the usual separators. */
export function readClue({ text, number }: TextLine, readWord: WordReader, separators = ',;"'): InkedClue {
  const blocks: InkedBlock[] = [];
  const words = new RegExp(`[^ \\t${separators}]+`, "g");
  let hasZero = false;
  for (let word = words.exec(text), count = 0; word; word = words.exec(text), count++) {
    const place = { line: number, column: word.index + 1 };
    if (blocks.length === MAX_SIDE || count > 2 * MAX_SIDE) throw tooMany("blocks in the clue", place);
    const parts = readWord(word[0], place);
    if (!parts) continue;
    const length = readLength(parts[0], place);
    hasZero ||= length === 0;
    if (hasZero && blocks.length > 0)
      throw new PuzzleError("invalid-puzzle", "0 stands alone, for an empty line.", place);
    blocks.push(parts[1] ? [length, parts[1]] : length);
  }
  return hasZero ? [] : blocks;
}

/** A length, or 0. */
export function readLength(text: string, place: Place): number {
  const length = /^\d+$/.test(text) ? Number(text) : Number.NaN;
  if (Number.isSafeInteger(length)) return length;
  if (text !== withWholeNumbers(text)) return readLength(withWholeNumbers(text), place);
  if (/^\?[a-z]?$/.test(text)) throw unsupported("blot", place);
  const advice = /^\d+([-.+]\d+)+$/.test(text) ? " Put spaces or commas between the numbers." : "";
  throw new PuzzleError("invalid-puzzle", `A length is a whole number from 1, not ${quote(text)}.${advice}`, place);
}

/** Spells plainly the whole numbers that a spreadsheet or a data frame writes as "2.0" or "2E+00". */
export function withWholeNumbers(text: string): string {
  return text.replace(/(?<![^\s,;"])\d{1,4}(?:\.0{1,20}|(?:\.\d{1,20})?e\+0\d)(?![^\s,;"])/gi, (number) =>
    Number.isInteger(Number(number)) ? String(Number(number)) : number,
  );
}

export function sumOf(lengths: Lengths): number {
  return lengths.reduce((sum, length) => sum + length, 0);
}

/** The cells that a list of clues fills. */
export function totalOf(clues: readonly (InkedClue | Clue)[]): number {
  let total = 0;
  for (const clue of clues) for (const block of clue) total += typeof block === "number" ? block : block[0];
  return total;
}
