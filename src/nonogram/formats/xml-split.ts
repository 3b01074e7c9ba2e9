// Cuts a <puzzleset> into its puzzles without building its tree, so that a set of any length is streamed.
import { PuzzleError, quote } from "../../core/errors.js";
import type { Splitter } from "../../core/input/format.js";
import { MAX_PUZZLE_LENGTH, tooLarge } from "../../core/input/splitters.js";
import { type Excerpt, placeAt } from "../../core/text/lines.js";
import { elementsAt, type XmlElement, XmlFile } from "../../core/xml/read.js";
import type { Notes } from "./notes.js";

const [SET_START, SET_END] = ["<puzzleset>", "</puzzleset>"];
const CLOSERS: Readonly<Record<string, string>> = { "<!--": "-->", "<![CDATA[": "]]>", "<?": "?>" };
/** So much of a chunk's end may be the start of a mark, and is looked at again. */
const OVERLAP = 32;

/** A piece's context is the notes that the set gives to all its puzzles. A puzzle outside any set has none. */
export function eachPuzzleElement(): Splitter<string, Notes> {
  const cut = cutter();
  let notes: Notes | undefined;
  let isInSet = false;
  return function* (chunk, isLast) {
    for (const { isPuzzle, isFinal, ...part } of cut(chunk, isLast)) {
      if (isPuzzle) {
        yield { ...part, context: isInSet ? notes : undefined };
      } else if (!notes) {
        // A lone <puzzle> needs no set.
        isInSet = isFinal || /<[a-z]/i.test(part.text.replace(/<!--.*?(?:-->|$)/gs, ""));
        notes = isInSet ? readOpening(part, isFinal) : {};
      } else if (isInSet && (isFinal || part.text.trim() !== "")) {
        notes = { ...notes, ...readBetween(part, isFinal) };
      }
    }
  };
}

/** The text of a note, without the spaces that lay the file out. */
export function noteIn(parent: XmlElement, name: string): string | undefined {
  return elementsAt(parent, name).map(textOf).find(Boolean);
}

export function textOf({ text, attributes }: XmlElement): string {
  return attributes["xml:space"] === "preserve" ? text : text.trim();
}

function readOpening(part: Excerpt, isFinal: boolean): Notes {
  const root = /<([a-z][^\s/>]*)/i.exec(part.text.replace(/<!--.*?(?:-->|$)/gs, ""))?.[1];
  const file = new XmlFile({ ...part, text: isFinal ? part.text : `${part.text}</${root}>` });
  if (file.root.name !== "puzzleset") {
    throw file.errorAt(file.root, "unknown-format", `This is not a webpbn file: its root is ${quote(file.root.name)}.`);
  }
  if (isFinal) throw new PuzzleError("invalid-puzzle", "The set holds no <puzzle>.", file.placeOf(file.root));
  return sharedNotes(file.root);
}

function readBetween({ text, line, column = 1 }: Excerpt, isFinal: boolean): Notes {
  const whole = SET_START + text + (isFinal ? "" : SET_END);
  return sharedNotes(new XmlFile({ text: whole, line, column: column - SET_START.length }).root);
}

function sharedNotes(set: XmlElement): Notes {
  const [author, copyright] = [noteIn(set, "author"), noteIn(set, "copyright")];
  return { ...(author && { author }), ...(copyright && { copyright }) };
}

interface Part extends Excerpt {
  readonly isPuzzle: boolean;
  readonly isFinal: boolean;
}

/** Gives what is outside a puzzle and what is inside by turns. Comments and the like hide the tags in them. */
function cutter(): (chunk: string, isLast: boolean) => Generator<Part> {
  const marks = /<!--|<!\[CDATA\[|<\?|<puzzle(?:\s{0,9}\/>|[\s>])|<\/puzzle\s{0,9}>/g;
  let place = { line: 1, column: 1 };
  let text = "";
  let unread = "";
  let isPuzzle = false;
  let closer: string | undefined;
  const take = (length: number): void => {
    [text, unread] = [text + unread.slice(0, length), unread.slice(length)];
    if (text.length > MAX_PUZZLE_LENGTH) throw tooLarge(place.line);
  };
  const finish = (isFinal: boolean): Part => {
    const part = { text, ...place, isPuzzle, isFinal };
    [place, text, isPuzzle] = [placeAt(part, text.length), "", !isPuzzle];
    return part;
  };
  return function* (chunk, isLast) {
    unread += chunk;
    for (;;) {
      if (closer) {
        if (!unread.includes(closer)) break;
        take(unread.indexOf(closer) + closer.length);
      }
      marks.lastIndex = 0;
      closer = undefined;
      const match = marks.exec(unread);
      if (!match) break;
      const [mark] = match;
      const opens = !isPuzzle && mark.startsWith("<p");
      take(match.index);
      if (opens) yield finish(false);
      take(mark.length);
      if (isPuzzle && (mark.startsWith("</") || (opens && mark.endsWith("/>")))) yield finish(false);
      closer = CLOSERS[mark];
    }
    take(isLast ? unread.length : Math.max(unread.length - OVERLAP, 0));
    if (isLast && (text.trim() !== "" || place.line + place.column > 2)) yield finish(true);
  };
}
