// The parts from which text formats put their splitters together.
import { PuzzleError } from "../errors.js";
import { StreamDecoder } from "../text/decode.js";
import { linesOf } from "../text/lines.js";
import { type Piece, type Splitter, toFault } from "./format.js";

const MAX_PUZZLE_MB = 64;
export const MAX_PUZZLE_LENGTH = MAX_PUZZLE_MB * 2 ** 20;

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
  return (bytes, isLast) => split(decoder.push(bytes, isLast), isLast);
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
