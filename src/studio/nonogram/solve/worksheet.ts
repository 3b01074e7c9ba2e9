// Typed clues, with what belongs to them: the puzzle that they came from, marks, and a correction in doubt.
import * as v from "valibot";
import type { Position } from "../../../board/play/position.js";
import type { Puzzle } from "../../../nonogram/index.js";
import type { Correction } from "./review.js";
import { readLines, textOf, withClue } from "./typed.js";

/** As typed. */
interface Sides {
  readonly rows: string;
  readonly columns: string;
}

export interface Worksheet extends Sides, Partial<Position> {
  /** The puzzle that was opened, for its title, colours and givens. */
  readonly source?: Puzzle;
  /** The clues to which the source and the marks belong, if not the source's own. */
  readonly basis?: Sides;
  /** The clues after a doubtful scan, or a correction that was one of several. */
  readonly guess?: Sides;
}

const GRID = v.array(v.string());
const SIDES = v.object({ rows: v.string(), columns: v.string() });
export const WORKSHEET = v.object({
  ...SIDES.entries,
  source: v.optional(v.unknown()),
  marks: v.optional(GRID),
  pencil: v.optional(GRID),
  basis: v.optional(SIDES),
  guess: v.optional(SIDES),
});

export function sidesOf({ rows, columns }: Puzzle): Sides {
  return { rows: textOf(rows), columns: textOf(columns) };
}

/** Without the source and the marks while half of the clues, or more, are others. They return with their clues. */
export function inForce(sheet: Worksheet): Worksheet {
  const basis = sheet.basis ?? (sheet.source && sidesOf(sheet.source));
  if (!basis) return sheet;
  const [before, after] = [cluesIn(basis), cluesIn(sheet)];
  // Counting from either end allows for a line that was added or taken out.
  const kept = before.flatMap((clues, side) =>
    clues.filter((clue, at) => clue === after[side][at] || clue === after[side].at(at - clues.length)),
  );
  const isSame = kept.length > Math.max(before.flat().length, after.flat().length) / 2;
  return isSame ? sheet : { rows: sheet.rows, columns: sheet.columns };
}

export function isGuess(sheet: Worksheet): boolean {
  return sheet.guess !== undefined && String(cluesIn(sheet.guess)) === String(cluesIn(sheet));
}

export function withMarks(sheet: Worksheet, marks: Position): Worksheet {
  return { ...inForce(sheet), ...marks, guess: sheet.guess, basis: { rows: sheet.rows, columns: sheet.columns } };
}

export function corrected(sheet: Worksheet, correction: Correction, hasRivals: boolean): Worksheet {
  let sides: Sides = { rows: sheet.rows, columns: sheet.columns };
  if ("puzzle" in correction) sides = sidesOf(correction.puzzle);
  else {
    for (const { line, clue } of correction.also ? [correction, correction.also] : [correction]) {
      const side = `${line.kind}s` as const;
      sides = { ...sides, [side]: withClue(sides[side], line.index, clue) };
    }
  }
  return { ...inForce(sheet), ...sides, basis: sides, guess: hasRivals ? sides : undefined };
}

function cluesIn({ rows, columns }: Sides): string[][] {
  return [rows, columns].map((text) => readLines(text).map(({ clue }) => JSON.stringify(clue)));
}
