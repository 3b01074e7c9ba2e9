import { expect, test } from "vitest";
import { finishedBlocks, formatSolution, hint, isWin, verify } from "./index.js";

const puzzle = { goal: ["#r.", "#.."] };
const takers = { finishedBlocks, formatSolution, hint, isWin, verify };

test.each(Object.entries(takers))("%s reads lists of cells as it reads strings", (_, take) => {
  for (const rows of [puzzle.goal, ["#??", "???"], ["??#", "#.?"]]) {
    const lists = rows.map((row) => [...row]);
    expect(take(puzzle, lists)).toEqual(take(puzzle, rows));
    expect(take(puzzle, [rows[0], lists[1]])).toEqual(take(puzzle, rows));
  }
});

test.each([
  [["#", null, "."], [1, 1], /^Row 2, column 2 of the \w+ is null; a cell is one character/],
  [["#", "..", ""], [1, 1], /^Row 2, column 2 of the \w+ is "\.\."/],
  [["#", ".", 1], [1, 2], /^Row 2, column 3 of the \w+ is 1;/],
  [["#", " ", "."], [1, 1], /^Row 2, column 2 of the \w+ is " "/],
  [Object.assign(Array(3), ["#"]), [1, 1], /^Row 2, column 2 of the \w+ is undefined/],
  [["#", "."], [1], /^Row 2 of the \w+ has 2 cells, but the puzzle has 3 columns/],
  [7, [1], /^Row 2 of the \w+ must be a string or a list of cells, not 7/],
])("the row %j is refused with its place", (row, path, message) => {
  for (const take of Object.values(takers)) {
    expect(() => take(puzzle, ["#r.", row])).toThrow(
      expect.objectContaining({ code: "invalid-answer", path, message: expect.stringMatching(message) }),
    );
  }
});
