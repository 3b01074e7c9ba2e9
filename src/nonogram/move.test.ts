import { expect, test } from "vitest";
import { applyMove, hint, isWin } from "./index.js";

const PUZZLE = { goal: ["##r", "#.."] };

test("a move changes its cells in a copy, and survives JSON", () => {
  const marks = Object.freeze(["#??", "???"]);
  const cells = [
    { row: 0, column: 0, value: "?" },
    { row: 0, column: 2, value: "r" },
    { row: 1, column: 1, value: "." },
  ];
  expect(applyMove(PUZZLE, marks, JSON.parse(JSON.stringify({ cells })))).toEqual(["??r", "?.?"]);
  expect(applyMove(PUZZLE, marks, cells)).toEqual(["??r", "?.?"]);
  expect(applyMove(PUZZLE, marks, cells[1])).toEqual(["#?r", "???"]);
});

test("the steps of hints are moves that win", () => {
  let marks = applyMove(PUZZLE, undefined, []);
  for (let steps = 0; steps < 6; steps++) marks = applyMove(PUZZLE, marks, hint(PUZZLE, marks));
  expect(isWin(PUZZLE, marks)).toBe(true);
});

test("a given stays", () => {
  const puzzle = { ...PUZZLE, givens: ["#??", "???"] };
  for (const value of ".?") expect(applyMove(puzzle, undefined, { row: 0, column: 0, value })).toEqual(puzzle.givens);
});

test.each([
  [null, /A move is an object with a list of "cells", not null/],
  [{ cells: "all" }, /not "all"/],
  [[7], /Cell 1 of the move must have a row/],
  [{ row: 2, column: 0, value: "#" }, /the row 2; the rows are 0 to 1/],
  [{ row: 0, column: -1, value: "#" }, /the column -1; the columns are 0 to 2/],
  [{ row: 0.5, column: 0, value: "#" }, /the row 0.5/],
  [{ row: 0, column: 0, value: "g" }, /the value "g"; in this puzzle it can be "\?", ".", "#" or "r"/],
])("the move %j is refused", (move, message) => {
  expect(() => applyMove(PUZZLE, undefined, move)).toThrow(
    expect.objectContaining({ name: "PuzzleError", code: "invalid-answer", message: expect.stringMatching(message) }),
  );
});
