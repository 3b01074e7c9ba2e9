// What `solve` prints for a person, read back as answers: one result, or several under their headings.
import { stripVTControlCharacters } from "node:util";
import type { Layout, Piece } from "../../core/input/format.js";
import { decoding, eachLine, MAX_PUZZLE_LENGTH, tooLarge } from "../../core/input/splitters.js";

export const PRINTED = "printed";
/** "set.jsonl #2: Title" */
const HEADING = /^(\S.*?) #(\d+)(?:: .*)?$/s;

/** The puzzle to which a result belongs. */
export interface Heading {
  readonly source: string;
  readonly number: number;
}

/** `start` matches the first line of a result that is alone, and so has no heading. */
export function printedResults(start: RegExp): Layout<Heading> {
  return {
    name: PRINTED,
    recognizes({ text, isFinal }) {
      const [first, second] = text.split("\n", 2).map(stripVTControlCharacters);
      return (isFinal || second !== undefined) && (HEADING.test(first) || start.test(first));
    },
    splitter() {
      const split = eachLine();
      let piece: Piece<Heading> | undefined;
      let isAfterGap = true;
      return decoding(function* (chunk, isLast) {
        for (const { text: styled, line, fault } of split(chunk, isLast)) {
          const text = stripVTControlCharacters(styled);
          const heading = isAfterGap && HEADING.exec(text);
          isAfterGap = text === "";
          if (heading) {
            if (piece) yield piece;
            piece = { text: "", line: line + 1, context: { source: heading[1], number: Number(heading[2]) } };
          } else {
            piece = { line, ...piece, text: `${piece?.text ?? ""}${text}\n` };
            if (fault || piece.text.length > MAX_PUZZLE_LENGTH) throw tooLarge(piece.line);
          }
        }
        if (isLast && piece) yield piece;
      });
    },
  };
}
