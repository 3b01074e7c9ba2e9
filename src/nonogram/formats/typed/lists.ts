// Typed clues, sorted into two lists but not yet read.
import { PuzzleError } from "../../../core/errors.js";
import type { TextLine } from "../../../core/text/lines.js";
import { isBlank } from "../parts/clue-line.js";
import type { Kind } from "./headings.js";

/** Where in a file the clues stand. Blank lines may stand among them. */
export interface Lists extends Readonly<Record<Kind, readonly TextLine[]>> {
  /** What stands above this line is a title. */
  readonly firstLine: number;
  /** True if headings or the places of the lists say which is which. */
  readonly isNamed?: boolean;
  /** True if the lists have names, and neither is known. They are then taken in their order, but not on a guess. */
  readonly hasStrangeNames?: boolean;
  /** A line with numbers that are in neither list. */
  readonly leftover?: TextLine;
  /** How many lines the file says that there are. */
  readonly sizes?: Partial<Record<Kind, number>>;
}

export function leftoverError({ number }: TextLine): PuzzleError {
  const message = "This line has numbers that are among neither the rows nor the columns, and the clues do not add up.";
  return new PuzzleError("syntax", message, { line: number });
}

/** Without the blank lines at either end. */
export function trimmed(lines: readonly TextLine[]): readonly TextLine[] {
  const isWritten = ({ text }: TextLine): boolean => !isBlank(text);
  return lines.slice(lines.findIndex(isWritten), lines.findLastIndex(isWritten) + 1);
}

/** Spaces in place of a part, so that the columns in messages stay true. */
export function blanked(part: string): string {
  return " ".repeat(part.length);
}

/** The lists without a last line or two that stand apart, such as a page number. Empty if there are none. */
export function withoutFooter(lists: Lists): Lists[] {
  const kind = lists.rows[0]?.number > lists.columns[0]?.number ? "rows" : "columns";
  const lines = trimmed(lists[kind]);
  const gap = lines.findIndex(({ text }) => isBlank(text));
  const footer = trimmed(lines.slice(gap));
  const isFooter = gap > 1 && footer.length <= 2 && footer.every(({ text }) => /[1-9\p{L}]/u.test(text));
  return isFooter ? [{ ...lists, [kind]: lines.slice(0, gap), leftover: footer[0] }] : [];
}
