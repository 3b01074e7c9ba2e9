import { expect, test } from "vitest";
import { firstOverlap, strewn } from "../../../../test/support/interlock.js";
import { rounds } from "../../../../test/support/long.js";
import { Random } from "../../../core/random.js";
import { generate, piecesOf, solve, stepsOf } from "../../../interlock/index.js";
import { choreographyOf } from "./choreography.js";

test("no piece passes through another, not even through one that was taken away earlier", () => {
  const puzzles = [
    ...Array.from({ length: rounds(150) }, (_, seed) => strewn(new Random(seed), seed % 2 ? [4, 4, 1] : [3, 3, 3], 6)),
    ...[1, 2, 3]
      .slice(0, rounds(3))
      .map((seed) => generate({ width: 4, height: 4, depth: 4, pieces: 5, level: 2 }, { seed })),
  ];
  let splits = 0;
  for (const puzzle of puzzles) {
    const { moves, level } = solve(puzzle);
    const shots = choreographyOf(piecesOf(puzzle), stepsOf(puzzle, moves));
    expect(
      firstOverlap(
        piecesOf(puzzle),
        shots.map(({ offsets }) => offsets),
      ),
      JSON.stringify(puzzle),
    ).toBeUndefined();
    splits += level.length;
  }
  expect(splits).toBeGreaterThan(rounds(200));
});
