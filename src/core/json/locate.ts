// Where in JSON text something is. These run only on text that `JSON.parse` or a validator has refused.
import { type JSONPath, type JSONVisitor, printParseErrorCode, visit } from "jsonc-parser";
import { type Path, quote } from "../errors.js";

export interface SyntaxFault {
  readonly offset: number;
  readonly cause: string;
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

/** The first fault of syntax. Comments and trailing commas are none. */
export function findSyntaxFault(text: string): SyntaxFault | undefined {
  return search<SyntaxFault>(text, (stop) => ({
    onError(code, offset, length) {
      if (offset >= text.length) stop({ offset: text.trimEnd().length, cause: "it seems to be cut short" });
      const describe = CAUSES[printParseErrorCode(code)] ?? CAUSES.InvalidSymbol;
      stop({ offset, cause: describe(quote(text.slice(offset, offset + length))) });
    },
  }));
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
