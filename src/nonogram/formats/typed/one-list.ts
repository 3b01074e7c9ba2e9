// The clues of one side, copied with what stood around them: a title, a heading, numbers or brackets.
import type { TextLine } from "../../../core/text/lines.js";
import { plain } from "../../../core/text/plain.js";
import { isBlank } from "../parts/clue-line.js";
import { hasNestedLists, listsOfClues } from "./bracketed-lists.js";
import { headingOf, type Kind, kindIn } from "./headings.js";
import { withoutBareLabels, withoutMarkedLabels } from "./labels.js";
import { trimmed } from "./lists.js";

/** With fewer lines, a sheet's first cells may run on by chance. */
const FEWEST_NUMBERED = 4;

export interface OneList {
  /** If the text names it. */
  readonly kind?: Kind;
  /** A clue each, not yet read, so that a typo stays to be mended. */
  readonly lines: readonly string[];
}

/** Undefined if the text names or brackets more than one list. Throws if its numbers or brackets are at fault. */
export function oneListIn(text: string): OneList | undefined {
  const all = text.split(/\r\n?|\n/).map((line, at) => ({ text: plain(line), number: at + 1 }));
  if (hasNestedLists(text)) {
    const [list, other] = listsOfClues(all);
    return list && !other ? { kind: kindIn(list.label), lines: textsOf(list.clues) } : undefined;
  }
  const headings = all.map((line) => headingOf(line.text));
  const [kind, other] = new Set(headings.flatMap((heading) => heading?.kind ?? []));
  if (other) return undefined;
  const unheaded = all.map((line, at) => ({ ...line, text: headings[at]?.rest ?? line.text }));
  const start = kind
    ? headings.findIndex(Boolean)
    : all.findIndex((line) => !isBlank(line.text) && !/\p{L}{2}|\d ?[x×] ?\d|^\s*#/u.test(line.text));
  const lines = withoutMarkedLabels(trimmed(unheaded.slice(Math.max(start, 0))));
  const isSheet = lines.length >= FEWEST_NUMBERED && lines.every((line) => /^\w+\t/.test(line.text));
  return { kind, lines: textsOf((isSheet && withoutBareLabels(lines, 0)) || lines) };
}

function textsOf(lines: readonly TextLine[]): string[] {
  return lines.map(({ text }) => text.trim());
}
