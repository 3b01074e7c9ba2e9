// A PDF shows glyphs from left to right as they come. The font's layout turns a Hebrew or Arabic word round and joins
// its letters, but the order of the words, and the way that brackets face, are left to us.
import type { Bidi } from "bidi-js";

const MAY_RUN_LEFTWARD =
  /[\u0590-\u08ff\u200f\u202b\u202e\u2067\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;
const WORD_OR_SIGN = /\p{L}(?:[\p{L}\p{M}]|\p{Join_Control})*|./gsu;

/** The parts of a line in the order in which they stand, from the left. Each is to be laid out on its own. */
export function partsFromLeft(line: string, bidi: Bidi): string[] {
  if (!MAY_RUN_LEFTWARD.test(line)) return [line];
  const embedding = bidi.getEmbeddingLevels(line);
  const { levels } = embedding;
  const partAt = new Map<number, string>();
  for (let start = 0, end = 0; start < line.length; start = end) {
    while (end < line.length && levels[end] === levels[start]) end++;
    for (const { 0: part, index } of line.slice(start, end).matchAll(WORD_OR_SIGN)) {
      const mirrored = levels[start] % 2 === 1 ? bidi.getMirroredCharacter(part) : null;
      if (!/\p{Bidi_Control}/u.test(part)) partAt.set(start + index, mirrored ?? part);
    }
  }
  return bidi.getReorderedIndices(line, embedding).flatMap((index) => partAt.get(index) ?? []);
}
