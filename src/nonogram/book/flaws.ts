// The puzzles that a publisher should look at again. The book is made with them all the same.
import { quote } from "../../core/errors.js";
import { paletteOf } from "../colors.js";
import { blockLength, blockSymbol, type Puzzle } from "../puzzle.js";
import type { Chapter } from "./contents.js";

const COMPLAINTS = {
  multiple: "has more than one solution",
  none: "has no solution",
  unknown: "could not be graded within the budget",
  empty: "is empty",
};

export interface Flaw {
  /** The puzzle's place among those given. */
  readonly index: number;
  readonly kind: keyof typeof COMPLAINTS | "repeat";
  readonly message: string;
}

/** In the order of the book. `origins` says where each puzzle came from, such as its file. */
export function flawsOf(puzzles: readonly Puzzle[], chapters: readonly Chapter[], origins?: readonly string[]): Flaw[] {
  const flaws: Flaw[] = [];
  const firstNames = new Map<string, string>();
  for (const [place, { index, verdict }] of chapters.entries()) {
    const puzzle = puzzles[index];
    const labels = [puzzle.title && quote(puzzle.title), origins?.[index] ?? `number ${index + 1} as given`];
    const name = `${place + 1} of the book (${labels.filter(Boolean).join(", ")})`;
    const kind = verdict !== "none" && isEmpty(puzzle) ? "empty" : verdict;
    if (kind !== "unique") flaws.push({ index, kind, message: `Puzzle ${name} ${COMPLAINTS[kind]}.` });
    const key = printedForm(puzzle);
    const first = firstNames.get(key);
    if (first) flaws.push({ index, kind: "repeat", message: `Puzzle ${name} repeats puzzle ${first}.` });
    else firstNames.set(key, name);
  }
  return flaws;
}

function isEmpty({ rows, columns }: Puzzle): boolean {
  return [...rows, ...columns].every((clue) => clue.length === 0);
}

/** Colours count by their looks, since two formats may give one colour different symbols. */
function printedForm(puzzle: Puzzle): string {
  const palette = paletteOf(puzzle);
  const clues = [puzzle.rows, puzzle.columns].map((side) =>
    side.map((clue) => clue.map((block) => blockLength(block) + palette[blockSymbol(block)]).join()),
  );
  return JSON.stringify([clues, Array.from(puzzle.givens?.join("") ?? "", (symbol) => palette[symbol] ?? symbol)]);
}
