import { PuzzleError, quote } from "../../core/errors.js";
import { type Excerpt, linesOf } from "../../core/text/lines.js";
import type { Cell } from "../../magic-board/index.js";
import type { Claim } from "../../magic-board/internal.js";

export const VERDICT_START = /^(?:YES$|NO$|It takes \d|Unknown\.)/;

/** What `solve` or `strokes` prints: a verdict, and the board with each diamond's stroke and step. */
export function readPrinted(excerpt: Excerpt): Claim {
  const [{ text: verdict }, ...rows] = linesOf(excerpt);
  if (verdict === "NO") return { verdict: "locked" };
  if (!/^(?:YES$|It takes \d)/.test(verdict)) fail("The answer has no verdict to check.", excerpt.line);
  const strokes = new Map<string, Map<number, Cell>>();
  rows.forEach(({ text, number }, row) => {
    text.match(/\S+/g)?.forEach((label, column) => {
      if (label === "." || label === "#") return;
      const [, stroke, step] = /^([A-Z]*)(\d+)$/.exec(label) ?? fail(`${quote(label)} is no step.`, number);
      const steps = strokes.get(stroke) ?? new Map<number, Cell>();
      if (steps.has(Number(step))) fail(`Step ${label} is there twice.`, number);
      strokes.set(stroke, steps.set(Number(step), [row, column]));
    });
  });
  const sequences = [...strokes]
    .sort(([one], [other]) => one.length - other.length || (one < other ? -1 : 1))
    .map(([stroke, steps]) =>
      Array.from(steps, (_, at) => steps.get(at + 1) ?? fail(`Step ${stroke}${at + 1} is missing.`, excerpt.line)),
    );
  if (verdict !== "YES") return { strokes: sequences };
  return sequences.length > 1 ? fail("YES takes one sequence.", excerpt.line) : { sequence: sequences[0] ?? [] };
}

function fail(message: string, line: number): never {
  throw new PuzzleError("invalid-answer", message, { line });
}
