// XML from anyone. No DTD is loaded and no declared entity is expanded: such a reference stays as it is written.
import { decodeHTMLStrict } from "entities/decode";
import { SaxesParser } from "saxes";
import { type ErrorCode, PuzzleError } from "../errors.js";
import { type Excerpt, placeAt } from "../text/lines.js";
import { withCommas } from "../words.js";

const MAX_DEPTH = 64;
/** The tree takes some hundred bytes an element, so the size of the file alone does not bound it well enough. */
const MAX_ELEMENTS = 2_000_000;
// biome-ignore lint/suspicious/noControlCharactersInRegex: programs write these into free text, though XML forbids them.
const CONTROL_CHARACTER = /[\0-\x08\v\f\x0e-\x1f]/g;
const BARE_AMPERSAND = /&(?!#?[\w.:-]+;)/;
const HTML_ENTITIES = new Proxy(
  {},
  { get: (_, name: string) => (/^[\w.:-]+$/.test(name) ? decodeHTMLStrict(`&${name};`) : undefined) },
);

export interface XmlElement {
  readonly name: string;
  readonly attributes: Readonly<Record<string, string>>;
  readonly children: XmlElement[];
  readonly place: { readonly line: number; readonly column: number };
  /** With the text of the elements inside it. */
  text: string;
  /** Whether more than white space stands outside its children. */
  hasOwnText: boolean;
}

interface XmlLimits {
  /** How many elements stand around the excerpt. */
  readonly outerDepth?: number;
  readonly maxChildren?: number;
}

/** Returns the root, or throws a `PuzzleError` with the line and column of the fault. */
export function readXml(excerpt: Excerpt, { outerDepth = 0, maxChildren = MAX_ELEMENTS }: XmlLimits = {}): XmlElement {
  const start = Math.max(excerpt.text.search(/\S/), 0);
  const text = excerpt.text.slice(start).replace(CONTROL_CHARACTER, " ");
  let last = { offset: 0, ...placeAt(excerpt, start) };
  const advanceTo = (offset: number): typeof last => {
    last = { offset, ...placeAt({ ...last, text: text.slice(last.offset, offset) }, offset - last.offset) };
    return last;
  };
  const open: XmlElement[] = [];
  let root: XmlElement | undefined;
  let closed: XmlElement | undefined;
  let count = 0;
  const parser = new SaxesParser({ position: false, xmlns: false });
  parser.ENTITIES = HTML_ENTITIES;
  parser.on("opentag", ({ name, attributes }) => {
    const { line, column } = advanceTo(text.lastIndexOf("<", parser.position - 1));
    const element = { name, attributes, children: [], place: { line, column }, text: "", hasOwnText: false };
    const refuse = (excess: string): never => {
      throw errorAt(element, "too-large", `The XML ${excess}, which is the limit.`);
    };
    const siblings = open.at(-1)?.children.push(element) ?? 0;
    if (outerDepth + open.push(element) > MAX_DEPTH) refuse(`is nested more than ${MAX_DEPTH} deep`);
    if (++count > MAX_ELEMENTS) refuse(`has more than ${withCommas(MAX_ELEMENTS)} elements`);
    if (siblings > maxChildren) refuse(`has more than ${withCommas(maxChildren)} <${name}> in one element`);
    root ??= element;
  });
  const addText = (part: string): void => {
    const element = open.at(-1);
    if (!element) return;
    element.text += part;
    element.hasOwnText ||= /\S/.test(part);
  };
  parser.on("text", addText);
  parser.on("cdata", addText);
  parser.on("closetag", () => {
    closed = open.pop() as XmlElement;
    if (open.length > 0) open[open.length - 1].text += closed.text;
  });
  parser.on("error", ({ message }) => {
    // The parser reads on from a bare "&" to the next ";", and would lay the fault there.
    const end = Math.min(parser.position, text.length);
    const bare = text.slice(last.offset, end).split("<!", 1)[0].search(BARE_AMPERSAND);
    const named = message === "unexpected close tag." ? `<${closed?.name}> has no end tag.` : message;
    const cause = bare < 0 ? named.slice(0, 120) : 'write "&" as "&amp;".';
    throw new PuzzleError(
      "syntax",
      `This is not valid XML: ${cause}`,
      advanceTo(bare < 0 ? Math.max(end - 1, 0) : last.offset + bare),
    );
  });
  parser.write(text).close();
  return root as XmlElement;
}

export function errorAt({ place }: XmlElement, code: ErrorCode, message: string): PuzzleError {
  return new PuzzleError(code, message, place);
}

/** The elements that a path of names leads to, in the order of the document. */
export function elementsAt(parent: XmlElement, ...names: readonly string[]): XmlElement[] {
  let elements = [parent];
  for (const name of names)
    elements = elements.flatMap(({ children }) => children.filter((child) => child.name === name));
  return elements;
}
