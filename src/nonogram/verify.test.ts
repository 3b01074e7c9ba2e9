import { expect, test } from "vitest";
import { verify } from "./verify.js";

const puzzle = { rows: [[1, [1, "r"]], [1]], columns: [[2], [[1, "r"]], []], givens: ["???", "#??"] };

test("accepts any picture that fits the clues, whatever the goal", () => {
  const twoWays = { rows: [[1], [1]], columns: [[1], [1]], goal: ["#.", ".#"] };
  expect(verify(twoWays, [".#", "#."])).toEqual({ valid: true, failures: [] });
  expect(
    verify(twoWays, [
      [true, false],
      [false, true],
    ]).valid,
  ).toBe(true);
  expect(verify(puzzle, ["#r.", "#.."]).valid).toBe(true);
});

test.each([
  [
    ["##.", "#.."],
    ["Row 1 reads 2, but its clue is 1 1r.", "Column 2 reads 1, but its clue is 1r."],
  ],
  [["#r?", "#.."], ["Row 1, column 3 is still open."]],
  [
    ["#r.", "..#"],
    [
      'Row 2, column 1 is given as "#", but is ".".',
      "Column 1 reads 1, but its clue is 2.",
      "Column 3 reads 1, but its clue is 0.",
    ],
  ],
])("names the lines that fail in %j", (answer, messages) => {
  const { valid, failures } = verify(puzzle, answer);
  expect(valid).toBe(false);
  expect(failures.map((failure) => failure.message)).toEqual(messages);
});

test.each([[["#r."]], [["#r.", "#."]], [["#r.", "#.!"]], ["#r."], [null]])("refuses the answer %j", (answer) => {
  expect(() => verify(puzzle, answer)).toThrow(expect.objectContaining({ code: "invalid-answer" }));
});
