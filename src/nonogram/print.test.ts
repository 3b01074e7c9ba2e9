import { expect, test } from "vitest";
import { formatPuzzle, formatSolution } from "./print.js";

const linesOf = (goal) => formatSolution({ goal }, goal).split("\n");

test("row clues stand to the right of the picture, and column clues below it", () => {
  const goal = [
    ".###....",
    "##.#....",
    ".###..##",
    "..##..##",
    "..######",
    "#.#####.",
    "######..",
    "....#...",
    "...##...",
  ];
  expect(linesOf(goal)).toEqual([
    "  ■ ■ ■         3",
    "■ ■   ■         2 1",
    "  ■ ■ ■     ■ ■ 3 2",
    "    ■ ■     ■ ■ 2 2",
    "    ■ ■ ■ ■ ■ ■ 6",
    "■   ■ ■ ■ ■ ■   1 5",
    "■ ■ ■ ■ ■ ■     6",
    "        ■       1",
    "      ■ ■       2",
    "1 3 1 7 5 3 4 3",
    "2 1 5 1",
  ]);
});

test("an unsolved puzzle has a box in every cell, and an empty line shows 0", () => {
  expect(formatPuzzle({ rows: [[1], []], columns: [[1], []] })).toBe("□ □ 1\n□ □ 0\n1 0");
});

test("cells widen for a column clue of two digits", () => {
  expect(linesOf([...Array(9).fill("#."), "##"]).slice(-3)).toEqual([" ■    1", " ■  ■ 2", "10  1"]);
});

test("colours show as their symbols", () => {
  expect(linesOf(["#r", ".r"])).toEqual([" ■  r 1 1r", "    r 1r", " 1 2r"]);
});

test("booleans and null are what the one-line answer returns", () => {
  const puzzle = { rows: [[1]], columns: [[], [1]] };
  expect(formatSolution(puzzle, [[false, true]])).toBe("  ■ 1\n0 1");
  expect(formatSolution(puzzle, null)).toBe("No solution");
  expect(() => formatSolution(puzzle, ["#"])).toThrow(expect.objectContaining({ code: "invalid-answer" }));
});
