import { plain } from "../text/plain.js";

export const LINE_FEED = 0x0a;
export const COMMA = 0x2c;
export const OPEN_LIST = 0x5b;
export const CLOSE_LIST = 0x5d;
export const OPEN_OBJECT = 0x7b;
export const CLOSE_OBJECT = 0x7d;
const QUOTE = 0x22;
const STAR = 0x2a;
const SLASH = 0x2f;
const BACKSLASH = 0x5c;
const BACKTICK = 0x60;

const IN_CODE = 0;
const IN_STRING = 1;
const AFTER_BACKSLASH = 2;
const AFTER_SLASH = 3;
const IN_LINE_COMMENT = 4;
const IN_BLOCK_COMMENT = 5;
const AFTER_STAR = 6;

/** Follows the strings and comments of JSON a character at a time, so that brackets can be counted in a stream. */
export class JsonScanner {
  private state = IN_CODE;

  /** Takes the next character. False if it lies in a comment, or in a string after the opening quote. */
  isCode(character: number): boolean {
    switch (this.state) {
      case IN_CODE:
        if (character === QUOTE) this.state = IN_STRING;
        else if (character === SLASH) this.state = AFTER_SLASH;
        // The fence of a code block, pasted along with it, counts as a comment.
        else if (character === BACKTICK) this.state = IN_LINE_COMMENT;
        else return true;
        return character === QUOTE;
      case IN_STRING:
        // A string that is left open ends with its line, so that it spoils no more than that.
        if (character === QUOTE || character === LINE_FEED) this.state = IN_CODE;
        else if (character === BACKSLASH) this.state = AFTER_BACKSLASH;
        return false;
      case AFTER_BACKSLASH:
        this.state = IN_STRING;
        return false;
      case AFTER_SLASH:
        this.state = character === SLASH ? IN_LINE_COMMENT : character === STAR ? IN_BLOCK_COMMENT : IN_CODE;
        return this.state === IN_CODE && this.isCode(character);
      case IN_LINE_COMMENT:
        if (character === LINE_FEED) this.state = IN_CODE;
        return false;
      default:
        if (this.state === AFTER_STAR && character === SLASH) this.state = IN_CODE;
        else this.state = character === STAR ? AFTER_STAR : IN_BLOCK_COMMENT;
        return false;
    }
  }
}

/** The offset of the first character that is neither white space nor in a comment, or -1. */
export function firstCodeOffset(text: string): number {
  const scanner = new JsonScanner();
  for (let at = 0; at < text.length; at++) {
    const character = text.charCodeAt(at);
    if (scanner.isCode(character) && !isSpace(character)) return at;
  }
  return -1;
}

export function isSpace(character: number): boolean {
  if (character < 0x80) return character <= 0x20 && (character >= 0x1a || (character >= 0x09 && character <= 0x0d));
  return plain(String.fromCharCode(character)).trim() === "";
}
