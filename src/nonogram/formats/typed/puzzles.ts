import type { Piece } from "../../../core/input/format.js";
import { linesOf } from "../../../core/text/lines.js";
import { isBlank } from "../parts/clue-line.js";
import { headingOf, type Kind } from "./headings.js";

/** Cuts a file in which the headings for rows and columns come round again. A title goes with the puzzle below it. */
export function puzzlesIn(whole: Piece<never>): Piece<never>[] {
  const starts = [{ offset: 0, line: whole.line }];
  const filled = new Set<Kind>();
  let kind: Kind | undefined;
  let [offset, afterClues] = [0, starts[0]];
  for (const { text, number } of linesOf(whole)) {
    const heading = /\p{L}/u.test(text) ? headingOf(text) : undefined;
    offset += text.length + 1;
    if (heading && isBlank(heading.rest) && filled.size === 2) {
      starts.push(afterClues);
      filled.clear();
    }
    if (heading) kind = isBlank(heading.rest) ? heading.kind : undefined;
    if (heading || !kind || !/\d/.test(text) || /\p{L}{2}/u.test(text)) continue;
    filled.add(kind);
    afterClues = { offset, line: number + 1 };
  }
  // Headings that do not come in pairs are a fault of one puzzle.
  if (filled.size < 2) return [whole];
  return starts.map(({ offset, line }, at) => ({ text: whole.text.slice(offset, starts[at + 1]?.offset), line }));
}
