// Where in JSON text a fault or a value is.
import { type JSONPath, type JSONVisitor, printParseErrorCode, visit } from "jsonc-parser";
import { type ErrorCode, type Path, quote } from "../errors.js";
import { withCommas } from "../words.js";

export const MAX_DEPTH = 64;
/** The largest puzzle has six million. */
const MAX_VALUES = 10_000_000;

interface JsonFault {
  readonly code: ErrorCode;
  readonly message: string;
  readonly offset: number;
}

const CAUSES: Readonly<Record<string, (found: string) => string>> = {
  PropertyNameExpected: (found) => `a name in double quotes should come before ${found}`,
  ValueExpected: (found) => `a value is missing before ${found}`,
  ColonExpected: (found) => `a colon is missing before ${found}`,
  CommaExpected: (found) => `a comma or a closing bracket is missing before ${found}`,
  CloseBraceExpected: (found) => `a "}" is missing before ${found}`,
  CloseBracketExpected: (found) => `a "]" is missing before ${found}`,
  EndOfFileExpected: (found) => `${found} follows the end of the value`,
  InvalidNumberFormat: (found) => `${found} is not a number`,
  UnexpectedEndOfNumber: (found) => `${found} is not a number`,
  UnexpectedEndOfString: () => "a string has no closing quote",
  UnexpectedEndOfComment: () => "a comment is never closed",
  InvalidUnicode: () => "a string has a bad \\u escape",
  InvalidEscapeCharacter: () => "a string has a stray backslash; write it as \\\\",
  InvalidCharacter: () => "a string holds a tab or another control character",
  InvalidSymbol: (found) =>
    /^"['‘“„a-z]/i.test(found)
      ? `${found} is neither a number nor text in straight double quotes`
      : `${found} is out of place`,
};

/** The first fault of syntax or of size, found before any value is built. Comments and trailing commas are none. */
export function findFault(text: string, maxListLength: number): JsonFault | undefined {
  return search<JsonFault>(text, (stop) => {
    const lengths = [0];
    let values = 0;
    const refuse = (offset: number, excess: string): never =>
      stop({ offset, code: "too-large", message: `The JSON ${excess}, which is the limit.` });
    const count = (offset: number): void => {
      if (++values > MAX_VALUES) refuse(offset, `has more than ${withCommas(MAX_VALUES)} values`);
      if (++lengths[lengths.length - 1] > maxListLength)
        refuse(offset, `has a list of more than ${withCommas(maxListLength)} items`);
    };
    const onBegin = (offset: number): void => {
      count(offset);
      if (lengths.push(0) > MAX_DEPTH + 1) refuse(offset, `is nested more than ${MAX_DEPTH} deep`);
    };
    return {
      onObjectBegin: onBegin,
      onArrayBegin: onBegin,
      onObjectEnd: () => lengths.pop(),
      onArrayEnd: () => lengths.pop(),
      onLiteralValue: (_, offset) => count(offset),
      onError(code, start, length) {
        const describe = CAUSES[printParseErrorCode(code)] ?? CAUSES.InvalidSymbol;
        const [offset, cause] =
          start < text.length
            ? [start, describe(quote(text.slice(start, start + length)))]
            : [text.trimEnd().length, "it seems to be cut short"];
        stop({ offset, code: "syntax", message: `This is not valid JSON: ${cause}.` });
      },
    };
  });
}

/** The offset of the value at a path, or of the nearest value that holds it. A last index may point into a string. */
export function findOffset(text: string, path: Path): number {
  let nearest = 0;
  const found = search<number>(text, (stop) => {
    const onValue = (offset: number, pathHere: JSONPath, literal?: unknown): void => {
      if (!pathHere.every((key, depth) => key === path[depth])) return;
      nearest = offset;
      if (pathHere.length === path.length) stop(offset);
      const index = path[pathHere.length];
      if (typeof literal === "string" && typeof index === "number") stop(offset + 1 + index);
    };
    const onBegin: JSONVisitor["onArrayBegin"] = (offset, _length, _line, _column, getPath) =>
      onValue(offset, getPath());
    return {
      onObjectBegin: onBegin,
      onArrayBegin: onBegin,
      onLiteralValue: (literal, offset, _length, _line, _column, getPath) => onValue(offset, getPath(), literal),
    };
  });
  return found ?? nearest;
}

/** Visits the text until the visitor calls `stop`. An exception is the only way to end a visit early. */
function search<Found>(text: string, visitorWith: (stop: (found: Found) => never) => JSONVisitor): Found | undefined {
  const outcome: { found?: Found } = {};
  const stop = (found: Found): never => {
    outcome.found = found;
    throw outcome;
  };
  try {
    visit(text, visitorWith(stop), { allowTrailingComma: true });
  } catch (thrown) {
    if (thrown !== outcome) throw thrown;
  }
  return outcome.found;
}
