// The parts from which text formats put their splitters together.
import { PuzzleError } from "../errors.js";
import { joinBytes, StreamDecoder } from "../text/decode.js";
import { linesOf, placeAt } from "../text/lines.js";
import { type Layout, type Piece, type Splitter, toFault } from "./format.js";

export const CHUNK_BYTES = 2 ** 16;
export const MAX_PUZZLE_MB = 64;
export const MAX_PUZZLE_LENGTH = MAX_PUZZLE_MB * 2 ** 20;
const LONGEST_START = 2 ** 16;

export function tooLarge(line: number): PuzzleError {
  return new PuzzleError("too-large", `The puzzle takes more than ${MAX_PUZZLE_MB} MB, which is the limit.`, { line });
}

/** Stands for a puzzle that was too large to keep, in a batch that goes on. */
export function tooLargePiece(line: number): Piece<never> {
  return { text: "", line, fault: toFault(tooLarge(line)) };
}

/** Lets a splitter of text take bytes. */
export function decoding<Context>(split: Splitter<string, Context>): Splitter<Uint8Array, Context> {
  const decoder = new StreamDecoder();
  return (bytes, isLast, text) => split(text ?? decoder.push(bytes, isLast), isLast);
}

/** For a file that holds one puzzle. */
export function wholeText(): Splitter<string, never> {
  let text = "";
  return (chunk, isLast) => {
    text += chunk;
    if (text.length > MAX_PUZZLE_LENGTH) throw tooLarge(1);
    return isLast ? [{ text, line: 1 }] : [];
  };
}

/** The layout of a file that is one piece. */
export function wholeFile(name: string, recognizes: Layout["recognizes"]): Layout<never> {
  return { name, recognizes, splitter: () => decoding(wholeText()) };
}

/** Hands on the bytes of a whole file at once. */
export function wholeBytes<Part>(
  split: (bytes: Uint8Array) => Iterable<Part>,
): (chunk: Uint8Array, isLast: boolean) => Iterable<Part> {
  const chunks: Uint8Array[] = [];
  let length = 0;
  return (chunk, isLast) => {
    chunks.push(chunk);
    length += chunk.length;
    if (length > MAX_PUZZLE_LENGTH) throw tooLarge(1);
    return isLast ? split(joinBytes(chunks)) : [];
  };
}

/** Gives every line as a piece, blank or not. The last is what follows the final line end. */
export function eachLine(): Splitter<string, never> {
  let line = 1;
  let text = "";
  let isSkipping = false;
  return function* (chunk, isLast) {
    for (const part of linesOf({ text: chunk, line })) {
      if (part.number > line) {
        if (!isSkipping) yield { text, line };
        [line, text, isSkipping] = [part.number, "", false];
      }
      if (isSkipping) continue;
      text += part.text;
      if (text.length <= MAX_PUZZLE_LENGTH) continue;
      [text, isSkipping] = ["", true];
      yield tooLargePiece(line);
    }
    if (isLast && !isSkipping) yield { text, line };
  };
}

/** Gives the lines that hold a puzzle, and those that are too large to tell. */
export function eachLineThat(holdsPuzzle: (text: string) => boolean): Splitter<string, never> {
  const split = eachLine();
  return function* (chunk, isLast) {
    for (const line of split(chunk, isLast)) if (line.fault || holdsPuzzle(line.text)) yield line;
  };
}

/** For puzzles with a line between them that `divider` matches whole. Blank parts are left out. */
export function dividedBy(divider: RegExp): Splitter<string, never> {
  const parts = new DividedText(divider);
  return (chunk, isLast) => parts.push(chunk, isLast);
}

/** A class, because V8 is slow to make a generator function anew for every file. */
class DividedText {
  private readonly divider: RegExp;
  private line = 1;
  private text = "";
  /** Only whole lines are searched, and each only once. */
  private unfinished = "";

  constructor(divider: RegExp) {
    this.divider = divider;
  }

  *push(chunk: string, isLast: boolean): Generator<Piece<never>> {
    const end = isLast ? chunk.length : chunk.lastIndexOf("\n") + 1;
    if (end > 0 || isLast) {
      const [first, ...others] = (this.unfinished + chunk.slice(0, end)).split(this.divider);
      this.text += first;
      this.unfinished = "";
      for (const part of others) {
        yield* this.finished();
        this.line = placeAt({ text: this.text, line: this.line }, this.text.length).line + 1;
        this.text = part.slice(1);
      }
    }
    this.unfinished += chunk.slice(end);
    if (this.text.length + this.unfinished.length > MAX_PUZZLE_LENGTH) throw tooLarge(this.line);
    if (isLast) yield* this.finished();
  }

  private finished(): Piece<never>[] {
    const { text, line } = this;
    if (text.length > MAX_PUZZLE_LENGTH) throw tooLarge(line);
    return /\S/.test(text) ? [{ text, line }] : [];
  }
}

/** For a format with two layouts. `choose` sees the start of the text, and returns nothing while it needs more. */
export function chosenByStart<Context>(
  choose: (start: string, isFinal: boolean) => Splitter<string, Context> | undefined,
): Splitter<string, Context> {
  let start = "";
  let split: Splitter<string, Context> | undefined;
  return (chunk, isLast) => {
    if (split) return split(chunk, isLast);
    start += chunk;
    split = choose(start, isLast || start.length >= LONGEST_START);
    return split?.(start, isLast) ?? [];
  };
}
