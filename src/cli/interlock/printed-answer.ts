import { PuzzleError, placing } from "../../core/errors.js";
import { type Excerpt, linesOf } from "../../core/text/lines.js";
import { type Claim, toClaim, VERDICT_WORDS } from "../../interlock/internal.js";

export const VERDICT_START = new RegExp(`^(${Object.values(VERDICT_WORDS).join("|")})\\.(?: Level ([\\d.]+),)?`);
const MOVE = /^\d+\. Slide (.+) (\w+) (?:by (\d+)|and away)$/;

/** What `solve` prints: a verdict and numbered moves. The pictures between them follow from the moves. */
export function readPrinted(excerpt: Excerpt): Claim {
  const [summary, ...lines] = linesOf(excerpt);
  const [, words, level] = VERDICT_START.exec(summary.text) ?? [];
  const captions = lines.filter(({ text }) => /^\d/.test(text));
  const moves = captions.map(({ text, number }) => {
    const [, pieces, direction, distance] = MOVE.exec(text) ?? [];
    if (pieces) return { pieces: pieces.split(/, | and /), direction, distance: distance ? Number(distance) : null };
    const message = 'A move reads like "1. Slide A and B left by 2" or "2. Slide A up and away".';
    throw new PuzzleError("invalid-answer", message, { line: number });
  });
  const [verdict] = Object.entries(VERDICT_WORDS).find(([, known]) => known === words) ?? ["unknown"];
  return placing(
    () => toClaim({ verdict, moves, level: level?.split(".").map(Number) }),
    ({ path }) => ({ line: (path?.[0] === "moves" ? captions[path[1] as number] : summary).number }),
  );
}
