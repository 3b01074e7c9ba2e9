/** A line of text without its line end, and its number in the file, from 1. */
export interface TextLine {
  readonly text: string;
  readonly number: number;
}

/** Text that was cut from a file, with the place at which it starts. */
export interface Excerpt {
  readonly text: string;
  readonly line: number;
  /** 1 if absent. */
  readonly column?: number;
}

/** The lines, one at a time, so that a reader can refuse a huge file early. A final line end leaves an empty line. */
export function* linesOf({ text, line }: Excerpt): Generator<TextLine> {
  let number = line;
  let start = 0;
  for (let end = text.indexOf("\n"); end >= 0; end = text.indexOf("\n", start)) {
    yield { text: text.slice(start, end), number: number++ };
    start = end + 1;
  }
  yield { text: text.slice(start), number };
}

/** The same without the empty lines, of which it passes millions in no time. */
export function* filledLinesOf({ text, line }: Excerpt): Generator<TextLine> {
  for (let start = 0, number = line; start < text.length; start++, number++) {
    if (text[start] === "\n") continue;
    const end = text.indexOf("\n", start);
    yield { text: text.slice(start, end < 0 ? undefined : end), number };
    if (end < 0) return;
    start = end;
  }
}

/** The line and column in the file of an offset into the excerpt. */
export function placeAt({ text, line, column = 1 }: Excerpt, offset: number): { line: number; column: number } {
  let lineStart = 1 - column;
  for (let end = text.indexOf("\n"); end >= 0 && end < offset; end = text.indexOf("\n", end + 1)) {
    line++;
    lineStart = end + 1;
  }
  return { line, column: offset - lineStart + 1 };
}
