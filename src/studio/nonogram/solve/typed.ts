// Clues as they are being typed: a line of text for each, any of which may not make sense yet.
import { PuzzleError } from "../../../core/errors.js";
import { plain } from "../../../core/text/plain.js";
import { counted } from "../../../core/words.js";
import type { Clue, Line } from "../../../nonogram/index.js";
import {
  clueText,
  MAX_SIDE,
  makeBlock,
  packedLength,
  readClue,
  readTypedClue,
  totalOf,
  type WordReader,
} from "../../../nonogram/internal.js";

export interface TypedLine {
  /** Empty if the text cannot be read. */
  readonly clue: Clue;
  readonly total: number;
  readonly fault?: string;
}

export type TypedLines = Readonly<Record<Line["kind"], readonly TypedLine[]>>;

/** "2", "2r", or for a colour whose symbol is a digit, "2:1". */
const COLORED = /^(\d+)(?:(\p{L})|:(\p{Nd}))$/u;

export function textOf(clues: readonly Clue[]): string {
  return clues.map(clueText).join("\n");
}

/** A blank line before the last clue is an empty line of the puzzle. */
export function readLines(text: string): TypedLine[] {
  return text.trim() === ""
    ? []
    : text
        .trimEnd()
        .split("\n", MAX_SIDE + 1)
        .map(readLine);
}

/** A slash starts the next clue, as Enter does. */
export function broken(text: string): string {
  return text.replace(/ *[/|] */g, "\n");
}

export function totalIn(lines: readonly TypedLine[]): number {
  return lines.reduce((sum, { total }) => sum + total, 0);
}

export function withClue(text: string, index: number, clue: Clue): string {
  return text.split("\n").with(index, clueText(clue)).join("\n");
}

/** What is wrong with a line, given the number of its cells. */
export function overflowOf({ clue }: TypedLine, length: number): string | undefined {
  const needed = packedLength(clue);
  return length > 0 && needed > length ? `It needs ${counted(needed, "cell")}, and has ${length}.` : undefined;
}

function readLine(typed: string, index: number): TypedLine {
  if (index === MAX_SIDE) return { clue: [], total: 0, fault: `The limit is ${counted(MAX_SIDE, "line")}.` };
  const line = { text: plain(typed), number: index + 1 };
  try {
    const hasColors = line.text.split(/[\s,;]/).some((word) => COLORED.test(word));
    const inked = hasColors ? readClue(line, readWord) : readTypedClue(line);
    const clue = inked.map((block) => (typeof block === "number" ? block : makeBlock(block[0], block[1].marks ?? "")));
    return { clue, total: totalOf([inked]) };
  } catch (error) {
    if (!(error instanceof PuzzleError)) throw error;
    return { clue: [], total: 0, fault: error.message };
  }
}

function readWord(word: string): ReturnType<WordReader> {
  const [, length, letter, digit] = COLORED.exec(word) ?? [];
  return length ? [length, { marks: letter ?? digit }] : [word];
}
