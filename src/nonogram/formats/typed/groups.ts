// Typed clues, sorted into rows and columns but not yet read.
import { PuzzleError } from "../../../core/errors.js";
import type { TextLine } from "../../../core/text/lines.js";
import { MAX_SIDE } from "../../puzzle.js";
import { type Clues, mayHaveSolution } from "../detect/plausibility.js";
import { isBlank, type Lengths, readLengths } from "../parts/clue-line.js";
import { tooMany } from "../parts/refusals.js";
import type { Kind } from "./headings.js";

/** A line for each clue. Blank ones may stand among them. */
export type Groups = Readonly<Record<Kind, readonly TextLine[]>>;

/** A blank line among the clues is spacing or an empty line. If the file does not show which, the clues may. */
export function readGroups(groups: Groups): Clues {
  const [rows, columns] = [trimmed(groups.rows), trimmed(groups.columns)];
  const spaced = { rows: readGroup("rows", rows), columns: readGroup("columns", columns) };
  const blank = [rows, columns]
    .filter((group) => !isDoubleSpaced(group))
    .flat()
    .find(({ text }) => isBlank(text));
  const writesEmptyLines = [...spaced.rows, ...spaced.columns].some((clue) => clue.length === 0);
  if (!blank || writesEmptyLines || Math.max(rows.length, columns.length) > MAX_SIDE) return spaced;
  const literal = { rows: rows.map(readTypedClue), columns: columns.map(readTypedClue) };
  const possible = [spaced, literal].filter(mayHaveSolution);
  if (possible.length === 1) return possible[0];
  if (isSpacedInFives(rows) && isSpacedInFives(columns)) return spaced;
  const message = "This blank line may be spacing or a clue. Write 0 for an empty line, or take the blank lines out.";
  throw new PuzzleError("syntax", message, { line: blank.number });
}

/** A clue may have a bullet or its number before it and brackets around it. A dash alone is an empty line. */
export function readTypedClue({ text, number }: TextLine): Lengths {
  const blanked = (part: string): string => " ".repeat(part.length);
  const bare = text
    .replace(/^\s*(?:\d{1,4}(?::|\.(?= +[-\d[(])|\)(?= ))|[-*•](?= ))/, blanked)
    .replace(/[[\]()]/g, " ");
  return /^[ \t,;"]*[-–—][ \t,;"]*$/.test(bare) ? [] : readLengths({ text: bare, number });
}

function readGroup(kind: Kind, lines: readonly TextLine[]): Lengths[] {
  const written = lines.filter(({ text }) => !isBlank(text));
  if (written.length > MAX_SIDE) throw tooMany(kind, { line: written[MAX_SIDE].number });
  return written.map(readTypedClue);
}

function trimmed(lines: readonly TextLine[]): readonly TextLine[] {
  const isWritten = ({ text }: TextLine): boolean => !isBlank(text);
  return lines.slice(lines.findIndex(isWritten), lines.findLastIndex(isWritten) + 1);
}

/** With fewer lines, the same look may come from empty lines. */
function isDoubleSpaced(lines: readonly TextLine[]): boolean {
  return lines.length > 5 && hasBlankEvery(2, lines);
}

function isSpacedInFives(lines: readonly TextLine[]): boolean {
  return hasBlankEvery(6, lines);
}

function hasBlankEvery(step: number, lines: readonly TextLine[]): boolean {
  return lines.every(({ text }, index) => isBlank(text) === ((index + 1) % step === 0));
}
