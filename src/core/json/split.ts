import { PuzzleError, quote } from "../errors.js";
import type { Piece } from "../input/format.js";
import { MAX_PUZZLE_LENGTH, tooLarge, tooLargePiece } from "../input/splitters.js";
import { CLOSE_LIST, CLOSE_OBJECT, COMMA, isSpace, JsonScanner, LINE_FEED, OPEN_LIST, OPEN_OBJECT } from "./scanner.js";

/** A long list of numbers or the like is one mistake, and should not get an error for every item. */
const MAX_STRAYS_IN_A_ROW = 10;

/** A value whose end has not come yet. */
interface OpenValue {
  readonly line: number;
  readonly column: number;
  /** Only the value's own kind of bracket is counted, so that a slip inside it does not swallow its neighbours. */
  readonly opener: number | undefined;
  readonly closer: number | undefined;
  depth: number;
  /** Undefined once it has grown past the limit. */
  text: string | undefined;
}

/** Cuts JSON text into the items of a list, or into objects that follow one another, without parsing them. */
export class JsonSplitter {
  private readonly scanner = new JsonScanner();
  private value: OpenValue | undefined;
  private isInList = false;
  private straysInARow = 0;
  private line = 1;
  /** The offset in the current chunk at which the current line starts; negative if that was in an earlier chunk. */
  private lineStart = 0;

  *split(chunk: string, isLast: boolean): Generator<Piece<never>> {
    let at = 0;
    while (at < chunk.length) {
      const isResumed = this.value !== undefined;
      const start = isResumed ? at : this.findStart(chunk, at);
      const { value } = this;
      if (!value) break;
      const end = this.findEnd(value, chunk, isResumed ? start : start + 1);
      at = end < 0 ? chunk.length : end;
      if (value.text !== undefined) value.text += chunk.slice(start, at);
      if (value.text !== undefined && value.text.length > MAX_PUZZLE_LENGTH) {
        if (!this.isInList) throw tooLarge(value.line);
        value.text = undefined;
        yield tooLargePiece(value.line);
      }
      if (end >= 0) yield* this.close(value);
    }
    this.lineStart -= chunk.length;
    if (!isLast) return;
    if (this.value) yield* this.close(this.value);
    else if (this.isInList) this.fail('The list has no closing "]": the file seems to be cut short.', 0);
  }

  /** Goes past what separates values. Opens the next value and returns its offset, if the chunk has one. */
  private findStart(chunk: string, from: number): number {
    for (let at = from; at < chunk.length; at++) {
      const character = chunk.charCodeAt(at);
      if (!this.step(character, at) || isSpace(character) || character === COMMA) continue;
      if (character === (this.isInList ? CLOSE_LIST : OPEN_LIST)) {
        this.isInList = !this.isInList;
        continue;
      }
      if (!this.isInList && character !== OPEN_OBJECT) {
        this.fail(`This is not valid JSON: ${quote(chunk[at])} stands outside any puzzle.`, at);
      }
      this.straysInARow = character === OPEN_OBJECT ? 0 : this.straysInARow + 1;
      if (this.straysInARow > MAX_STRAYS_IN_A_ROW) this.fail("This is not a list of puzzles.", at);
      const closer = character === OPEN_OBJECT ? CLOSE_OBJECT : character === OPEN_LIST ? CLOSE_LIST : undefined;
      this.value = { ...this.placeAt(at), opener: closer && character, closer, depth: 1, text: "" };
      return at;
    }
    return chunk.length;
  }

  /** The offset after the value's last character, or -1 if it goes on in the next chunk. */
  private findEnd(value: OpenValue, chunk: string, from: number): number {
    const { opener, closer } = value;
    for (let at = from; at < chunk.length; at++) {
      const character = chunk.charCodeAt(at);
      if (!this.step(character, at)) continue;
      if (character === opener) value.depth++;
      else if (character === closer && --value.depth === 0) return at + 1;
      else if (closer === undefined && (character === COMMA || character === CLOSE_LIST)) return at;
    }
    return -1;
  }

  private *close({ text, line, column }: OpenValue): Generator<Piece<never>> {
    this.value = undefined;
    if (text !== undefined) yield { text, line, column };
  }

  private step(character: number, offset: number): boolean {
    if (character === LINE_FEED) {
      this.line++;
      this.lineStart = offset + 1;
    }
    return this.scanner.isCode(character);
  }

  private placeAt(offset: number): { line: number; column: number } {
    return { line: this.line, column: offset - this.lineStart + 1 };
  }

  private fail(message: string, offset: number): never {
    throw new PuzzleError("syntax", message, this.placeAt(offset));
  }
}
