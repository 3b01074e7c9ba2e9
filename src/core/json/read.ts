import { parse } from "jsonc-parser";
import { PuzzleError } from "../errors.js";
import { type Excerpt, placeAt } from "../text/lines.js";
import { isPlain, plain } from "../text/plain.js";
import { findFault, findOffset, MAX_DEPTH } from "./locate.js";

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

function parseJson(excerpt: Excerpt, maxListLength: number): unknown {
  // Text this short can pass no limit but the depth, so it may be built before it is checked, which is faster.
  const short = excerpt.text.length <= maxListLength ? strictJson(excerpt.text) : undefined;
  if (short !== undefined && !isDeeperThan(short, MAX_DEPTH)) return short;
  const tidied = withPlainCode(excerpt);
  const fault = findFault(tidied.text, maxListLength);
  if (fault) throw new PuzzleError(fault.code, fault.message, placeAt(tidied, fault.offset));
  return strictJson(tidied.text) ?? parse(tidied.text, [], { allowTrailingComma: true });
}

function strictJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

function isDeeperThan(json: unknown, depth: number): boolean {
  if (typeof json !== "object" || json === null) return false;
  return depth === 0 || Object.values(json).some((item) => isDeeperThan(item, depth - 1));
}

/** Puts odd spaces and full-width digits right, but only outside strings. */
function withPlainCode(excerpt: Excerpt): Excerpt {
  if (isPlain(excerpt.text)) return excerpt;
  const text = excerpt.text.replace(STRING_COMMENT_OR_ODD_CHARACTER, (match) =>
    match.length === 1 ? plain(match) : match,
  );
  return { ...excerpt, text };
}
