// Lines of text laid out without the font, by widths that are a little generous for DejaVu Sans, its widest choice.
import { type Point, type Shape, text } from "./scene.js";

const LINE_HEIGHT = 1.4;

export function textWidth(content: string, size: number): number {
  let ems = 0;
  for (const character of content) {
    if (/[ !'(),./:;I[\]fijlrt|-]/.test(character)) ems += 0.4;
    else if (/[\da-z]/.test(character)) ems += /[mw]/.test(character) ? 0.98 : 0.64;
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
  for (const word of content.split(/\s+/).filter(Boolean)) {
    // A word too long for any line is broken between its characters.
    const pieces = textWidth(word, 1) > ems ? [...word] : [word];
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
