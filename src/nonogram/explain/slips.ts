// The slips that people make when they type a clue, and how to undo them.
import { type Block, blockLength, blockSymbol, blockText, type Clue, makeBlock } from "../puzzle.js";

/** What went wrong with a clue. `rewritten` is anything more than one slip. */
export type Slip =
  "number-off" | "dropped" | "doubled" | "extra" | "swapped" | "run-together" | "split" | "color" | "rewritten";

export interface Correction {
  readonly clue: Clue;
  readonly slip: Slip;
  /** How unlikely the slip is: roughly the bits that it takes to name it. */
  readonly penalty: number;
  /** Such as "a 3 was left out". */
  readonly cause: string;
}

/** By symbol: how many more cells the line must fill for the totals to agree. No entry is 0. */
export type Shortfall = ReadonlyMap<string, number>;

/** Every way to undo one slip that makes up the shortfall. */
export function* correctionsOf(clue: Clue, shortfall: Shortfall): Generator<Correction> {
  const [first, second] = shortfall;
  if (shortfall.size === 0) yield* swaps(clue);
  if (shortfall.size === 1) yield* lengthSlips(clue, ...first);
  if (shortfall.size === 2 && first[1] === -second[1]) {
    const [[right, length], [wrong]] = first[1] > 0 ? [first, second] : [second, first];
    for (const [at, block] of clue.entries()) {
      if (blockSymbol(block) !== wrong || blockLength(block) !== length) continue;
      const cause = `the ${blockText(block)} has the wrong colour`;
      yield { clue: clue.with(at, makeBlock(length, right)), slip: "color", penalty: 2, cause };
    }
  }
}

/** For a clue that no single slip explains: the more numbers differ, the less likely. */
export function rewriting(typed: Clue, clue: Clue): Correction {
  const isSame = (one?: Block, other?: Block): boolean => String(one) === String(other);
  const shorter = Math.min(typed.length, clue.length);
  let [start, end] = [0, 0];
  while (start < shorter && isSame(typed[start], clue[start])) start++;
  while (start + end < shorter && isSame(typed.at(-1 - end), clue.at(-1 - end))) end++;
  const penalty = 6 + 2 * (Math.max(typed.length, clue.length) - start - end);
  return { clue, slip: "rewritten", penalty, cause: "the other clues call for this" };
}

function* swaps(clue: Clue): Generator<Correction> {
  for (let left = 0; left < clue.length; left++) {
    for (let right = left + 1; right < clue.length; right++) {
      if (String(clue[left]) === String(clue[right])) continue;
      yield {
        clue: clue.with(left, clue[right]).with(right, clue[left]),
        slip: "swapped",
        penalty: right === left + 1 ? 2 : 4,
        cause: `the ${blockText(clue[left])} and the ${blockText(clue[right])} were swapped`,
      };
    }
  }
}

function* lengthSlips(clue: Clue, symbol: string, missing: number): Generator<Correction> {
  const replaced = (at: number, count: number, ...lengths: number[]): Clue =>
    clue.toSpliced(at, count, ...lengths.map((length) => makeBlock(length, symbol)));
  const lengthAt = (at: number): number => (clue[at] && blockSymbol(clue[at]) === symbol ? blockLength(clue[at]) : 0);
  for (let at = 0; at <= clue.length; at++) {
    // Beside an equal number, both places give the same clue.
    if (missing > 0 && lengthAt(at - 1) !== missing) {
      const cause = `a ${blockText(makeBlock(missing, symbol))} was left out`;
      yield { clue: replaced(at, 0, missing), slip: "dropped", penalty: 2, cause };
    }
    const [length, next] = [lengthAt(at), lengthAt(at + 1)];
    if (length === 0) continue;
    const typed = blockText(clue[at]);
    if (length + missing > 0) {
      const penalty = 3 + Math.min(Math.abs(missing) - 1, 2);
      yield { clue: replaced(at, 1, length + missing), slip: "number-off", penalty, cause: `the ${typed} is off` };
    } else if (length + missing === 0 && next === length) {
      yield { clue: replaced(at, 1), slip: "doubled", penalty: 1.5, cause: `the ${typed} was typed twice` };
    } else if (length + missing === 0 && lengthAt(at - 1) !== length) {
      yield { clue: replaced(at, 1), slip: "extra", penalty: 5, cause: `the ${typed} is one number too many` };
    }
    if (next > 0 && Number(`${length}${next}`) === length + next + missing) {
      yield {
        clue: replaced(at, 2, length + next + missing),
        slip: "split",
        penalty: 2,
        cause: "a number was split in two",
      };
    }
    const digits = String(length);
    for (let cut = 1; cut < digits.length; cut++) {
      const [left, right] = [Number(digits.slice(0, cut)), Number(digits.slice(cut))];
      if (digits[cut] === "0" || left + right !== length + missing) continue;
      yield {
        clue: replaced(at, 1, left, right),
        slip: "run-together",
        penalty: 2,
        cause: "two numbers ran together",
      };
    }
  }
}
