// The slips that move whole lines, and how to undo them. The totals rule out most ways before anything is solved.
import type { Budget } from "../../core/budget.js";
import { sum } from "../../core/numbers.js";
import { capitalized, counted } from "../../core/words.js";
import { type Clue, clueText, type Line, lineName, MAX_SIDE, type Puzzle } from "../puzzle.js";
import type { LargeSlip } from "../results.js";
import { arithmeticObstacle, totals } from "../solve/obstacles.js";
import { reversalsOf } from "../solve/reversals.js";
import { clueCalledFor } from "./missing-clue.js";
import { shortfallOf } from "./shortfall.js";

const KINDS = ["row", "column"] as const;
const CROSSING = { row: "column", column: "row" } as const;

export interface Rearrangement extends Pick<LargeSlip, "slip" | "line" | "text" | "puzzle"> {
  /** How unlikely the slip is, on the scale of a `Correction`. */
  readonly penalty: number;
}

/** Works out one way to undo a slip, which may take line logic, or finds that there is none. */
export type Candidate = () => Rearrangement | undefined;

/** The cheapest kinds come first. */
export function* candidatesFor(puzzle: Puzzle, budget: Budget): Generator<Candidate> {
  for (const turned of turnings(puzzle)) yield () => turned;
  // Givens and a goal vouch for the size.
  if (!puzzle.givens && !puzzle.goal) {
    yield* misdivisions(puzzle);
    for (const kind of KINDS) yield* doubledLines(puzzle, kind);
    for (const kind of KINDS) yield* missingLines(puzzle, kind, budget);
  }
  yield* swappedLines(puzzle);
}

/** The slips that turn or mirror a whole side. */
export function* turnings(puzzle: Puzzle): Generator<Rearrangement> {
  const { rows, columns, givens, goal } = puzzle;
  if (arithmeticObstacle(puzzle)) return;
  // With nothing to hold them against, exchanged sides only mirror the picture.
  if ((givens || goal) && rows.length === columns.length) {
    const text = "The rows and the columns may be exchanged.";
    yield { slip: "exchanged", text, puzzle: { ...puzzle, rows: columns, columns: rows }, penalty: 2 };
  }
  for (const { what, isTwofold, puzzle: corrected } of reversalsOf(puzzle)) {
    const text = `${capitalized(what)} may be reversed.`;
    yield { slip: "reversed", text, puzzle: corrected, penalty: isTwofold ? 5 : 3 };
  }
}

/** One long list, cut into sides at the wrong place, as when a file states its width and height the wrong way round. */
function* misdivisions(puzzle: Puzzle): Generator<Candidate> {
  for (const first of KINDS) {
    const second = CROSSING[first];
    const typedCut = puzzle[`${first}s`].length;
    const clues = [...puzzle[`${first}s`], ...puzzle[`${second}s`]];
    let excess = -cellsIn(clues);
    for (let cut = 1; cut < clues.length; cut++) {
      excess += 2 * cellsIn([clues[cut - 1]]);
      if (excess !== 0 || cut === typedCut || Math.max(cut, clues.length - cut) > MAX_SIDE) continue;
      const moved =
        cut < typedCut
          ? `last ${counted(typedCut - cut, first)} may belong before the ${second}s`
          : `first ${counted(cut - typedCut, second)} may belong after the ${first}s`;
      const isSizeExchanged = cut === clues.length - typedCut;
      yield () => ({
        slip: "misdivided",
        text: `The ${moved}${isSizeExchanged ? ", as if width and height were exchanged" : ""}.`,
        puzzle: { ...puzzle, [`${first}s`]: clues.slice(0, cut), [`${second}s`]: clues.slice(cut) },
        penalty: isSizeExchanged ? 3 : 6,
      });
    }
  }
}

function* doubledLines(puzzle: Puzzle, kind: Line["kind"]): Generator<Candidate> {
  const clues = puzzle[`${kind}s`];
  const excess = cellsIn(clues) - cellsIn(puzzle[`${CROSSING[kind]}s`]);
  const texts = clues.map(clueText);
  for (const [index, clue] of clues.entries()) {
    // Of a run of equal lines, the last stands for all.
    if (cellsIn([clue]) !== excess || texts[index + 1] === texts[index]) continue;
    const isBeside = texts[index - 1] === texts[index];
    const twin = isBeside ? index - 1 : texts.findIndex((text, other) => other !== index && text === texts[index]);
    if (twin < 0) continue;
    const line = { kind, index };
    yield () => ({
      slip: "doubled-line",
      line,
      text: `${lineName(line)} may be ${kind} ${twin + 1} typed twice.`,
      puzzle: { ...puzzle, [`${kind}s`]: clues.toSpliced(index, 1) },
      penalty: isBeside ? 4 : 10,
    });
  }
}

function* missingLines(puzzle: Puzzle, kind: Line["kind"], budget: Budget): Generator<Candidate> {
  const [clues, crossing] = [puzzle[`${kind}s`], puzzle[`${CROSSING[kind]}s`]];
  const missing = [...shortfallOf(clues, crossing).values()];
  const cells = sum(missing);
  if (clues.length === MAX_SIDE || cells > crossing.length || missing.some((count) => count < 0)) return;
  for (let index = 0; index <= clues.length; index++) {
    const line = { kind, index };
    const withLine = (clue: Clue): Puzzle => ({ ...puzzle, [`${kind}s`]: clues.toSpliced(index, 0, clue) });
    const place = index === 0 ? `before ${kind} 1` : `after ${kind} ${index}`;
    yield () => {
      const clue = cells === 0 ? [] : clueCalledFor(withLine([]), line, budget);
      if (!clue) return undefined;
      const text = `A ${kind} may be missing ${place}, with the clue ${clueText(clue)}.`;
      return { slip: "missing-line", line, text, puzzle: withLine(clue), penalty: 6 };
    };
  }
}

/** A row in the place of a column, and that column in the place of the row. */
function* swappedLines(puzzle: Puzzle): Generator<Candidate> {
  const { rows, columns } = puzzle;
  const excess = cellsIn(rows) - cellsIn(columns);
  const ofColumns = columns.map((clue) => cellsIn([clue]));
  for (const [row, clue] of rows.entries()) {
    const wanted = cellsIn([clue]) - excess / 2;
    for (const [column, cells] of ofColumns.entries()) {
      if (cells !== wanted || clueText(clue) === clueText(columns[column])) continue;
      yield () => ({
        slip: "swapped-lines",
        text: `Row ${row + 1} and column ${column + 1} may be exchanged.`,
        puzzle: { ...puzzle, rows: rows.with(row, columns[column]), columns: columns.with(column, clue) },
        penalty: row === column ? 9 : 12,
      });
    }
  }
}

function cellsIn(clues: readonly Clue[]): number {
  return sum([...totals(clues).values()]);
}
