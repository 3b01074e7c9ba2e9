// Lines of text, broken to fit a width.
import { type Point, PURE_BLACK, type Shape, type TextShape, text } from "./scene.js";

export const LINE_HEIGHT = 1.4;
/** How far letters may be squeezed and still be read with ease. */
export const NARROWEST = 0.7;
const BREAKING_SPACE = /[^\S\u00a0\u202f]+/;
/** A character, with the marks that may not end a line before it, and those that may not start one after it. */
const UNBREAKABLE = /[「（]?(?:\d{1,4}|.)[、。」）：・ー]{0,3}/gu;
const JAPANESE = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]/u;

/** The width of a line of text. */
export type Measure = (content: string, size: number) => number;

/** For a drawing whose font is not known: a little generous for DejaVu Sans, the widest that an SVG asks for. */
export function textWidth(content: string, size: number): number {
  let ems = 0;
  for (const character of content) {
    if (/[ !'(),./:;I[\]fijlrt|-]/.test(character)) ems += 0.4;
    else if (/[\da-z]/.test(character)) ems += /[mw]/.test(character) ? 0.98 : 0.64;
    else if (/[à-ÿа-яё]/.test(character)) ems += /[æжмфшщъыю]/.test(character) ? 0.99 : 0.71;
    else ems += /[A-LN-VX-Z]/.test(character) ? 0.78 : 1;
  }
  return ems * size;
}

/** Text broken at spaces to fit a width, hanging from its top left corner. */
export function paragraph(
  content: string,
  [x, y]: Point,
  width: number,
  size: number,
): { shapes: Shape[]; height: number } {
  const lines = wrap(content, width, size, textWidth);
  return {
    shapes: lines.map((line, index) =>
      text(line, [x, y + (index + 0.5) * LINE_HEIGHT * size], size, { anchor: "start" }),
    ),
    height: lines.length * LINE_HEIGHT * size,
  };
}

export function wrap(content: string, width: number, size: number, measure: Measure): string[] {
  const lines: string[] = [];
  let used = Infinity;
  for (const word of content.split(BREAKING_SPACE).filter(Boolean)) {
    // Japanese, and a word too long for any line, are broken between characters.
    const pieces = JAPANESE.test(word) || measure(word, size) > width ? (word.match(UNBREAKABLE) ?? []) : [word];
    pieces.forEach((piece, index) => {
      const addition = index === 0 ? ` ${piece}` : piece;
      used += measure(addition, size);
      if (used <= width) {
        lines[lines.length - 1] += addition;
      } else {
        lines.push(piece);
        used = measure(piece, size);
      }
    });
  }
  return lines;
}

/** One line in pure black, squeezed to fit its room, and then cut short. */
export function fittedLine(
  content: string,
  at: Point,
  room: number,
  size: number,
  measure: Measure,
  anchor: TextShape["anchor"] = "start",
): TextShape {
  const isTooLong = measure(content, size) * NARROWEST > room;
  const shown = isTooLong ? `${wrap(content, room / NARROWEST - size, size, measure)[0]}…` : content;
  return text(shown, at, size, { fill: PURE_BLACK, anchor, squeeze: Math.min(1, room / measure(shown, size)) });
}
