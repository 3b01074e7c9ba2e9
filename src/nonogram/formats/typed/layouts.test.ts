import { describe, expect, test } from "vitest";
import { CLUE_LAYOUTS } from "../../../../test/support/clue-layouts.js";
import { rounds } from "../../../../test/support/long.js";
import { puzzleOf, randomPicture } from "../../../../test/support/nonogram.js";
import { PuzzleError } from "../../../core/errors.js";
import { Random } from "../../../core/random.js";
import { parse } from "../detect/table.js";

/** Writes seeded puzzles, fails on any that is read as another, and returns the share that is read. */
function shareRead(write, spoil = (_random, puzzle) => puzzle) {
  const outcomes = [];
  for (let seed = 0; seed < rounds(600, 60); seed++) {
    const random = new Random(seed);
    const height = 3 + random.below(seed % 2 ? 5 : 20);
    const width = seed % 3 ? 3 + random.below(seed % 2 ? 5 : 20) : height;
    const picture = randomPicture(random, width, height, 0.3 + 0.5 * random.fraction());
    const puzzle = spoil(random, puzzleOf(picture));
    const text = write(random, puzzle, picture);
    if (text === undefined) continue;
    try {
      expect(
        parse(text).map(({ rows, columns }) => ({ rows, columns })),
        text,
      ).toEqual([puzzle]);
      outcomes.push(true);
    } catch (error) {
      if (!(error instanceof PuzzleError)) throw error;
      outcomes.push(false);
    }
  }
  return outcomes.filter(Boolean).length / outcomes.length;
}

function mistyped(random, puzzle) {
  const kind = random.pick(["rows", "columns"]);
  const at = random.below(puzzle[kind].length);
  const [first = 0, ...others] = puzzle[kind][at];
  return { ...puzzle, [kind]: puzzle[kind].with(at, [first + 1, ...others]) };
}

describe.each(Object.entries(CLUE_LAYOUTS))("clues %s", (_, write) => {
  test("are read, and never as another puzzle", () => {
    expect(shareRead(write)).toBeGreaterThanOrEqual(0.98);
  });

  test("are read with their typo, and never as another puzzle", () => {
    expect(shareRead(write, mistyped)).toBeGreaterThanOrEqual(0.9);
  });
});
