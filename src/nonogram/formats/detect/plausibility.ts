// Where the layout of a file leaves a doubt, its clues can speak for or against a reading.
import { solve } from "../../solve/verbs.js";
import { type Lengths, sumOf, totalOf } from "../parts/clue-line.js";

/** Enough for line logic on a large puzzle, and a fraction of a second. */
const WORK_TO_TELL = 300_000;

export interface Clues {
  readonly rows: readonly Lengths[];
  readonly columns: readonly Lengths[];
}

/** One for each clue that is too long for its line, and one if the totals differ. */
export function flawsOf({ rows, columns }: Clues): number {
  const tooLong = (clues: readonly Lengths[], room: number): number =>
    clues.filter((clue) => sumOf(clue) + clue.length - 1 > room).length;
  return tooLong(rows, columns.length) + tooLong(columns, rows.length) + Number(totalOf(rows) !== totalOf(columns));
}

/** False only if a short search shows that there is no solution. */
export function mayHaveSolution(clues: Clues): boolean {
  return flawsOf(clues) === 0 && solve(clues, { maxWork: WORK_TO_TELL }).verdict !== "none";
}
