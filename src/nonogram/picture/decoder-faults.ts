// A decoder's complaint, in plain words. Its own text is for its programmers.
import { PuzzleError } from "../../core/errors.js";
import { broken } from "./image.js";

/** Parts of the messages of librsvg and libxml2, and what they mean. The first that matches holds. */
const SVG_CAUSES: readonly (readonly [RegExp, string])[] = [
  [/.*tag mismatch: (\S+) line (\d+).*/, "the <$1> of line $2 has no end tag"],
  [/.*Premature end of data in tag (\S+).*/, "the file is cut short, before the end of <$1>"],
  [/.*end of Start Tag (\S+).*/, "the tag <$1> is cut short, or has an attribute without quotes"],
  [/.*Entity '(.+)' not defined.*/, 'XML has no "&$1;", so write the character itself'],
  [/.*EntityRef.*/, 'write "&" as "&amp;"'],
  [/.*Unescaped '<'.*/, 'write "<" in an attribute as "&lt;"'],
  [/.*Attribute (\S+) redefined.*/, 'the attribute "$1" is given twice'],
  [/.*Namespace prefix (\S+).*/, 'the prefix "$1" needs an attribute "xmlns:$1"'],
  [/.*Double hyphen.*/, 'a comment holds "--"'],
  [/.*Extra content.*/, "there is more after the end of <svg>"],
  [/.*encoding.*/, "the text is not in its encoding, which is UTF-8 unless it names another"],
  [/.*XML parse error.*/, "the SVG is not valid XML"],
  [/.*<svg> root.*/, 'the <svg> needs the attribute xmlns="http://www.w3.org/2000/svg"'],
  [/.*bad dimensions.*/, "the SVG has no size, so give it a viewBox"],
];
/** It may quote a name of any length. */
const LONGEST_COMPLAINT = 300;
const SVG_PLACE = /on line (\d+) column (\d+)|\(null\):(\d+):(\d+)/;

export function decoderFault(error: Error, type: string | undefined): PuzzleError {
  if (error instanceof PuzzleError) return error;
  if (error.name === "NotSupportedError") return new PuzzleError("unknown-format", error.message);
  const [complaint] = error.message.slice(0, LONGEST_COMPLAINT).split("\n");
  const known = type === "SVG" && SVG_CAUSES.find(([pattern]) => pattern.test(complaint));
  if (!known) return broken("the file is damaged or cut short");
  const [line, column] = SVG_PLACE.exec(complaint)?.slice(1).filter(Boolean).map(Number) ?? [];
  return broken(complaint.replace(...known), { line, column });
}
