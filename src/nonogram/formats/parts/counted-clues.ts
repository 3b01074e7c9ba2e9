// What .nin, .mk and .cwd share: a size, and then just so many clue lines.
import { PuzzleError } from "../../../core/errors.js";
import type { Excerpt, TextLine } from "../../../core/text/lines.js";
import { counted } from "../../../core/words.js";
import { firstWords, isBlank, type Lengths, readLengths } from "./clue-line.js";
import { firstLineOf, plainLines, withoutBlanks } from "./plain-lines.js";
import { readSide } from "./refusals.js";

type Side = "width" | "height";

export interface Headed extends Record<Side, number> {
  /** The header's last line. */
  readonly line: number;
  readonly body: readonly TextLine[];
}

/** `layout` lists the sides that each line of the header gives. */
export function readHeader(excerpt: Excerpt, layout: readonly (readonly Side[])[]): Headed {
  const lines = plainLines(excerpt);
  const written = withoutBlanks(lines);
  const size = { width: 0, height: 0 };
  layout.forEach((sides, index) => {
    const { text, number: line } = written[index] ?? { text: "", number: excerpt.line };
    const words = firstWords(text);
    if (words.length !== sides.length) {
      throw new PuzzleError("syntax", `This line should give the ${sides.join(" and the ")}, and no more.`, { line });
    }
    for (const [at, side] of sides.entries()) size[side] = readSide(side, words[at], { line });
  });
  const last = written[layout.length - 1];
  return { ...size, line: last.number, body: lines.slice(lines.indexOf(last) + 1) };
}

/** The numbers on a line, if it has just so many and nothing else. */
export function numbersOn(line: TextLine | undefined, count: number): number[] | undefined {
  const words = firstWords(line?.text ?? "");
  return words.length === count && words.every((word) => /^\d+$/.test(word)) ? words.map(Number) : undefined;
}

/** None, at little cost, unless the text starts with a line of so many numbers. */
export function linesIfHeaded(text: string, count: number): TextLine[] {
  return numbersOn({ text: firstLineOf(text), number: 1 }, count) ? plainLines({ text, line: 1 }) : [];
}

/** Blank lines are spacing if the others are just enough, and otherwise empty clues. Undefined if neither fits. */
export function linesFilling(lines: readonly TextLine[], count: number): readonly TextLine[] | undefined {
  const written = withoutBlanks(lines);
  if (written.length === count) return written;
  const fits = lines.length >= count && lines.slice(count).every(({ text }) => isBlank(text));
  return fits ? lines.slice(0, count) : undefined;
}

/** `line` is the one above the clues. */
export function readCounted(lines: readonly TextLine[], count: number, noun: string, line: number): Lengths[] {
  const clueLines = linesFilling(lines, count);
  if (clueLines) return clueLines.map(readLengths);
  const written = withoutBlanks(lines);
  const found = `The header calls for ${counted(count, noun)}, but the file has ${written.length}.`;
  if (written.length > count) throw new PuzzleError("syntax", found, { line: written[count].number });
  const advice = "It is cut short, or a clue is missing; an empty line is written 0.";
  throw new PuzzleError("syntax", `${found} ${advice}`, { line: written.at(-1)?.number ?? line });
}

/** The row clues, and after them the column clues, with nothing between. */
export function readUndivided({ width, height, line, body }: Headed): { rows: Lengths[]; columns: Lengths[] } {
  const clues = readCounted(body, height + width, "clue", line);
  return { rows: clues.slice(0, height), columns: clues.slice(height) };
}
