import { PuzzleError } from "../../../core/errors.js";
import { type Excerpt, filledLinesOf, linesOf, type TextLine } from "../../../core/text/lines.js";
import { plain } from "../../../core/text/plain.js";
import { withCommas } from "../../../core/words.js";
import { MAX_SIDE } from "../../puzzle.js";
import { isBlank } from "./clue-line.js";

/** Far more than the largest puzzle takes, however it is spaced. */
const MAX_LINES = 20 * MAX_SIDE;
/** A pasted code fence, or the line that tells Excel the separator. */
const WRAPPING = /^\s*(```\w*|"?sep=."?)\s*$/;

export interface PlainLine extends TextLine {
  /** As it was typed, for notes. */
  readonly original: string;
}

/** The lines of one puzzle in their plain spelling, without the nothing that follows the final line end. */
export function plainLines(excerpt: Excerpt): PlainLine[] {
  const lines: PlainLine[] = [];
  let offset = 0;
  for (const { text: original, number } of linesOf(excerpt)) {
    if (lines.length === MAX_LINES) {
      if (!/[^\s,;]/.test(excerpt.text.slice(offset))) break;
      const message = `The file has more than ${withCommas(MAX_LINES)} lines, which is past the limit for a puzzle.`;
      throw new PuzzleError("too-large", message, { line: number });
    }
    offset += original.length + 1;
    const text = plain(original);
    if (!WRAPPING.test(text) && (offset <= excerpt.text.length || text !== "")) lines.push({ text, number, original });
  }
  return lines;
}

export function withoutBlanks<Line extends TextLine>(lines: readonly Line[]): Line[] {
  return lines.filter(({ text }) => !isBlank(text));
}

/** For each of the lines but the first, whether others have been left out above it. */
export function gapsBetween(lines: readonly TextLine[]): boolean[] {
  return lines.slice(1).map(({ number }, above) => number > lines[above].number + 1);
}

/** The start of the first line that is neither blank nor a comment, in its plain spelling. */
export function firstLineOf(text: string): string {
  for (const line of filledLinesOf({ text: text.slice(0, 2 ** 14), line: 1 })) {
    const start = /^[ \t,;"<]*((?!#|\/\/|```|sep=)[^\s,;"<].*)/m.exec(plain(line.text));
    if (start) return start[1];
  }
  return "";
}
