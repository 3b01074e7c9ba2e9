// Lines of text laid out without the font, by widths that are a little generous for DejaVu Sans, its widest choice.
import { type Point, type Shape, text } from "./scene.js";

const LINE_HEIGHT = 1.4;
const BREAKING_SPACE = /[^\S\u00a0\u202f]+/;
/** A character, with the marks that may not end a line before it, and those that may not start one after it. */
const UNBREAKABLE = /[「（]?(?:\d{1,4}|.)[、。」）：・ー]{0,3}/gu;
const JAPANESE = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]/u;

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
  const lines = wrap(content, width / size);
  return {
    shapes: lines.map((line, index) =>
      text(line, [x, y + (index + 0.5) * LINE_HEIGHT * size], size, { anchor: "start" }),
    ),
    height: lines.length * LINE_HEIGHT * size,
  };
}

function wrap(content: string, ems: number): string[] {
  const lines: string[] = [];
  let used = Infinity;
  for (const word of content.split(BREAKING_SPACE).filter(Boolean)) {
    // Japanese, and a word too long for any line, are broken between characters.
    const pieces = JAPANESE.test(word) || textWidth(word, 1) > ems ? (word.match(UNBREAKABLE) ?? []) : [word];
    pieces.forEach((piece, index) => {
      const addition = index === 0 ? ` ${piece}` : piece;
      used += textWidth(addition, 1);
      if (used <= ems) {
        lines[lines.length - 1] += addition;
      } else {
        lines.push(piece);
        used = textWidth(piece, 1);
      }
    });
  }
  return lines;
}
