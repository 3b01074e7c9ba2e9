// XML from anyone. No DTD is loaded and no declared entity is expanded: such a reference stays as it is written.
import { parseXml, XmlElement, XmlError } from "@rgrove/parse-xml";
import { type ErrorCode, PuzzleError } from "../errors.js";
import { checkHeapRoom } from "../heap.js";
import { type Excerpt, placeAt } from "../text/lines.js";
import { resolveReferences } from "../text/references.js";
import { withCommas } from "../words.js";

export type { XmlElement };

const MAX_DEPTH = 64;
/** The tree takes some hundred bytes an element, so the size of the file alone does not bound it well enough. */
const MAX_ELEMENTS = 2_000_000;
/** As measured: what the tree takes for a tag with the text after it, for an attribute, and for a reference. */
const TREE_BYTES = { "<": 320, "=": 64, "&": 32 };
const BYTES_PER_CHARACTER = 2;
/** Markup that opens no element, each with its end. The longer openings come first. */
const OTHER_MARKUP = [
  ["<!--", "-->"],
  ["<![CDATA[", "]]>"],
  ["<?", "?>"],
] as const;
// biome-ignore lint/suspicious/noControlCharactersInRegex: programs write these into free text, though XML forbids them.
const CONTROL_CHARACTER = /[\0-\x08\v\f\x0e-\x1f]/g;

/** A parsed document that knows where in its file each element stands. */
export class XmlFile {
  readonly root: XmlElement;
  private readonly excerpt: Excerpt;
  private lastPlace: { offset: number; line: number; column: number };

  /** Throws a `PuzzleError` with the line and column of the fault. `outerDepth` counts elements around the excerpt. */
  constructor(excerpt: Excerpt, outerDepth = 0) {
    const start = Math.max(excerpt.text.search(/\S/), 0);
    this.excerpt = { text: excerpt.text.slice(start).replace(CONTROL_CHARACTER, " "), ...placeAt(excerpt, start) };
    this.lastPlace = { offset: 0, ...placeAt(this.excerpt, 0) };
    checkLimits(this.excerpt, outerDepth);
    checkHeapRoom(treeBytesOf(this.excerpt.text));
    this.root = parseRoot(this.excerpt);
  }

  /** Asking in the order of the document takes linear time in all. */
  placeOf({ start }: XmlElement): { line: number; column: number } {
    const { offset, line, column } = start < this.lastPlace.offset ? { offset: 0, ...this.excerpt } : this.lastPlace;
    const place = placeAt({ text: this.excerpt.text.slice(offset, start), line, column }, start - offset);
    this.lastPlace = { offset: start, ...place };
    return place;
  }

  errorAt(element: XmlElement, code: ErrorCode, message: string): PuzzleError {
    return new PuzzleError(code, message, this.placeOf(element));
  }
}

/** The elements that a path of names leads to, in the order of the document. */
export function elementsAt(parent: XmlElement, ...names: readonly string[]): XmlElement[] {
  let elements = [parent];
  for (const name of names) {
    elements = elements.flatMap(({ children }) =>
      children.filter((child): child is XmlElement => child instanceof XmlElement && child.name === name),
    );
  }
  return elements;
}

function parseRoot(excerpt: Excerpt): XmlElement {
  try {
    return parseXml(excerpt.text, { includeOffsets: true, resolveUndefinedEntity: resolveReferences })
      .root as XmlElement;
  } catch (error) {
    if (!(error instanceof XmlError)) throw error;
    // The parser counts code points.
    let offset = 0;
    for (let count = 0; count < error.pos; count++) offset += (excerpt.text.codePointAt(offset) ?? 0) > 0xffff ? 2 : 1;
    const cause = error.message.slice(0, Math.min(error.message.indexOf(" (line "), 120));
    throw new PuzzleError("syntax", `This is not valid XML. ${cause}.`, placeAt(excerpt, offset));
  }
}

function treeBytesOf(text: string): number {
  let bytes = BYTES_PER_CHARACTER * text.length;
  for (const [mark, cost] of Object.entries(TREE_BYTES)) {
    for (let at = text.indexOf(mark); at >= 0; at = text.indexOf(mark, at + 1)) bytes += cost;
  }
  return bytes;
}

/** Runs before the parser, which recurses. What is malformed is left for the parser to name. */
function checkLimits(excerpt: Excerpt, outerDepth: number): void {
  const { text } = excerpt;
  let depth = outerDepth;
  let elements = 0;
  for (let at = text.indexOf("<"); at >= 0; at = text.indexOf("<", at + 1)) {
    const mark = text[at + 1];
    if (mark === "/") {
      depth = Math.max(depth - 1, 0);
    } else if (mark === "!" || mark === "?") {
      const other = OTHER_MARKUP.find(([opening]) => text.startsWith(opening, at));
      at = other ? text.indexOf(other[1], at + other[0].length) : endOfDeclaration(text, at);
      if (at < 0) return;
    } else {
      if (depth >= MAX_DEPTH || ++elements > MAX_ELEMENTS) {
        const excess =
          depth >= MAX_DEPTH
            ? `is nested more than ${MAX_DEPTH} deep`
            : `has more than ${withCommas(MAX_ELEMENTS)} elements`;
        throw new PuzzleError("too-large", `The XML ${excess}, which is the limit.`, placeAt(excerpt, at));
      }
      at = unquotedIndexOf(text, ">", at);
      if (at < 0) return;
      if (text[at - 1] !== "/") depth++;
    }
  }
}

/** Like the parser, takes a DOCTYPE's internal subset to end at the first "]>". */
function endOfDeclaration(text: string, start: number): number {
  const at = unquotedIndexOf(text, ">[", start);
  if (text[at] !== "[") return at;
  const length = text.slice(at).search(/\]\s*>/);
  return length < 0 ? -1 : at + length;
}

function unquotedIndexOf(text: string, characters: string, start: number): number {
  for (let at = start; at < text.length; at++) {
    const character = text[at];
    if (character === '"' || character === "'") at = text.indexOf(character, at + 1);
    if (at < 0 || characters.includes(character)) return at;
  }
  return -1;
}
