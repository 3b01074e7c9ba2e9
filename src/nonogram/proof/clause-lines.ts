// Reads the clauses of a formula or a proof, one to a line, from text that may come in pieces.
import type { Budget } from "../../core/budget.js";
import { PuzzleError, quote } from "../../core/errors.js";
import { pastLimit } from "../../core/values.js";

/** The clause that excludes a solution of the largest puzzle takes about a third of this. */
const LONGEST_LINE = 2 ** 25;
const COMMENT_OR_HEADER = /^(?:c|p\s|$)/;
const LITERAL = /^-?[1-9]\d{0,9}$/;

export interface ClauseLine {
  readonly literals: number[];
  readonly isDeleted: boolean;
  readonly line: number;
}

/** An error has the `part` as its path. */
export function* clauseLines(
  text: string | Iterable<string>,
  part: string,
  budget: Budget,
): Generator<ClauseLine, void> {
  let line = 0;
  for (const content of linesOf(typeof text === "string" ? [text] : text, part)) {
    line++;
    budget.spend(1 + content.length);
    if (COMMENT_OR_HEADER.test(content)) continue;
    const words = content.split(/\s+/);
    const isDeleted = words[0] === "d" && words.shift() !== undefined;
    const isEnded = words.at(-1) === "0" && words.pop() !== undefined;
    const stray = words.find((word) => !LITERAL.test(word));
    if (stray !== undefined || !isEnded) {
      const fault =
        stray === undefined ? "This one has no 0; the file may be cut short." : `This one has ${quote(stray)}.`;
      throw new PuzzleError("syntax", `A clause is a line of whole numbers that ends in 0. ${fault}`, {
        line,
        path: [part],
      });
    }
    yield { literals: words.map(Number), isDeleted, line };
  }
}

function* linesOf(pieces: Iterable<string>, part: string): Generator<string, void> {
  let begun = "";
  for (const piece of pieces) {
    if (typeof piece !== "string") {
      throw new PuzzleError("invalid-answer", `"${part}" must be text, or pieces of text.`, { path: [part] });
    }
    for (let start = 0; start < piece.length; ) {
      const end = piece.indexOf("\n", start);
      begun += piece.slice(start, end < 0 ? undefined : end);
      if (begun.length > LONGEST_LINE) throw pastLimit("A line has", LONGEST_LINE, "characters", { path: [part] });
      if (end < 0) break;
      yield begun.trim();
      [begun, start] = ["", end + 1];
    }
  }
  yield begun.trim();
}
