import { parse } from "jsonc-parser";
import { PuzzleError } from "../errors.js";
import { checkHeapRoom } from "../heap.js";
import { type Excerpt, placeAt } from "../text/lines.js";
import { isPlain, plain } from "../text/plain.js";
import { withCommas } from "../words.js";
import { findOffset, findSyntaxFault } from "./locate.js";
import { CLOSE_LIST, CLOSE_OBJECT, COMMA, JsonScanner, OPEN_LIST, OPEN_OBJECT } from "./scanner.js";

const MAX_DEPTH = 64;
/** What a parsed list or object takes, at the least. */
const BYTES_PER_BRACKET = 56;

const STRING_COMMENT_OR_ODD_CHARACTER = /"[^"\\\n]*(?:\\.[^"\\\n]*)*"?|\/\/.*|\/\*.*?(?:\*\/|$)|[^\t\n -~]/gm;

/** How a family turns a JSON value into one of its own. */
export interface JsonRules<Value> {
  /** Throws a `PuzzleError` with the `path` of the fault. */
  readonly convert: (json: unknown) => Value;
  /** No list in a valid value is longer. A longer one is refused before it is built. */
  readonly maxListLength: number;
}

/** Reads one JSON value, with comments and trailing commas allowed. Every error gets its line and column. */
export function readJson<Value>(excerpt: Excerpt, { convert, maxListLength }: JsonRules<Value>): Value {
  checkLimits(excerpt, maxListLength);
  const json = parseJson(excerpt, maxListLength);
  try {
    return convert(json);
  } catch (error) {
    if (!(error instanceof PuzzleError)) throw error;
    const tidied = withPlainCode(excerpt);
    const place = placeAt(tidied, findOffset(tidied.text, error.path ?? []));
    throw new PuzzleError(error.code, error.message, { ...place, path: error.path });
  }
}

function checkLimits(excerpt: Excerpt, maxListLength: number): void {
  const { text } = excerpt;
  const scanner = new JsonScanner();
  const outerCommas: number[] = [];
  let commas = 0;
  let brackets = 0;
  for (let at = 0; at < text.length; at++) {
    const character = text.charCodeAt(at);
    if (!scanner.isCode(character)) continue;
    if (character === COMMA && ++commas > maxListLength) {
      const message = `A list has more than ${withCommas(maxListLength)} items, which is past the limit.`;
      throw new PuzzleError("too-large", message, placeAt(excerpt, at));
    }
    if (character === OPEN_LIST || character === OPEN_OBJECT) {
      if (outerCommas.push(commas) > MAX_DEPTH) {
        const message = `The JSON is nested more than ${MAX_DEPTH} deep, which is the limit.`;
        throw new PuzzleError("too-large", message, placeAt(excerpt, at));
      }
      commas = 0;
      brackets++;
    } else if (character === CLOSE_LIST || character === CLOSE_OBJECT) {
      commas = outerCommas.pop() ?? 0;
    }
  }
  checkHeapRoom(text.length + BYTES_PER_BRACKET * brackets);
}

function parseJson(excerpt: Excerpt, maxListLength: number): unknown {
  try {
    return JSON.parse(excerpt.text);
  } catch {
    const tidied = withPlainCode(excerpt);
    // Full-width brackets have only now become brackets.
    checkLimits(tidied, maxListLength);
    const fault = findSyntaxFault(tidied.text);
    if (!fault) return parse(tidied.text, [], { allowTrailingComma: true });
    throw new PuzzleError("syntax", `This is not valid JSON: ${fault.cause}.`, placeAt(tidied, fault.offset));
  }
}

/** Puts odd spaces and full-width digits right, but only outside strings. */
function withPlainCode(excerpt: Excerpt): Excerpt {
  if (isPlain(excerpt.text)) return excerpt;
  const text = excerpt.text.replace(STRING_COMMENT_OR_ODD_CHARACTER, (match) =>
    match.length === 1 ? plain(match) : match,
  );
  return { ...excerpt, text };
}
