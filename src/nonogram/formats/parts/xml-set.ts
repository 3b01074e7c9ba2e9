// What a <puzzleset> holds around its puzzles: the notes that count for them all.
import { quote } from "../../../core/errors.js";
import type { Splitter } from "../../../core/input/format.js";
import type { Excerpt } from "../../../core/text/lines.js";
import { elementsAt, errorAt, readXml, type XmlElement } from "../../../core/xml/read.js";
import type { Notes } from "./notes.js";
import { puzzleCutter } from "./xml-cut.js";

const [SET_START, SET_END] = ["<puzzleset>", "</puzzleset>"];

/** A piece's context is the notes that the set gives to all its puzzles. A puzzle outside any set has none. */
export function eachPuzzleElement(): Splitter<string, Notes> {
  const cut = puzzleCutter();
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
  const set = readXml({ ...part, text: isFinal ? part.text : `${part.text}</${root}>` });
  if (set.name !== "puzzleset") {
    throw errorAt(set, "unknown-format", `This is not a webpbn file: its root is ${quote(set.name)}.`);
  }
  if (isFinal) throw errorAt(set, "invalid-puzzle", "The set holds no <puzzle>.");
  return sharedNotes(set);
}

function readBetween({ text, line, column = 1 }: Excerpt, isFinal: boolean): Notes {
  const whole = SET_START + text + (isFinal ? "" : SET_END);
  return sharedNotes(readXml({ text: whole, line, column: column - SET_START.length }));
}

function sharedNotes(set: XmlElement): Notes {
  const [author, copyright] = [noteIn(set, "author"), noteIn(set, "copyright")];
  return { ...(author && { author }), ...(copyright && { copyright }) };
}
