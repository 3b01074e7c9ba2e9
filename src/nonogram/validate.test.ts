import fc from "fast-check";
import { expect, test } from "vitest";
import { PuzzleError } from "../core/errors.js";
import { toPuzzle } from "./validate.js";

const one = { rows: [[1]], columns: [[1]] };

test("brings a puzzle into canonical form", () => {
  const input = { rows: [[[1, "#"]], [0]], columns: [[1]], colors: { ".": { rgb: "FfE" } }, later: true };
  expect(toPuzzle(input)).toEqual({ version: 1, rows: [[1], []], columns: [[1]], colors: { ".": { rgb: "#ffffee" } } });
});

test("reads the clues off a goal", () => {
  expect(toPuzzle({ goal: ["##r", "..."] })).toMatchObject({
    rows: [[2, [1, "r"]], []],
    columns: [[1], [1], [[1, "r"]]],
  });
});

test.each([
  [{ ...one, rows: [[1, -2]] }, "invalid-puzzle", ["rows", 0, 1]],
  [{ ...one, columns: [[1], [1.5]] }, "invalid-puzzle", ["columns", 1, 0]],
  [{ ...one, rows: [[1, 0]] }, "invalid-puzzle", ["rows", 0, 1]],
  [{ ...one, rows: [[[1, "?"]]] }, "invalid-puzzle", ["rows", 0, 0]],
  [{ ...one, rows: [1] }, "invalid-puzzle", ["rows", 0]],
  [{ ...one, rows: [] }, "invalid-puzzle", ["rows"]],
  [{ rows: [[1]] }, "invalid-puzzle", []],
  [{ ...one, givens: ["??"] }, "invalid-puzzle", ["givens", 0]],
  [{ goal: ["#?"] }, "invalid-puzzle", ["goal", 0, 1]],
  [{ ...one, colors: { r: { rgb: "url(x)" } } }, "invalid-puzzle", ["colors", "r", "rgb"]],
  [{ ...one, version: 2 }, "newer-version", ["version"]],
  [{ ...one, rows: Array(1001).fill([]) }, "too-large", ["rows"]],
  [{ goal: ["abcdefghijklmnopqrstuvwxyz01234"] }, "too-large", ["rows"]],
])("refuses case %#", (input, code, path) => {
  expect(() => toPuzzle(input)).toThrow(expect.objectContaining({ code, path }));
});

test("any value gives a puzzle that reads back the same, or a PuzzleError", () => {
  const field = fc.constantFrom("rows", "columns", "goal", "givens", "colors", "title", "version");
  const property = fc.property(field, fc.anything(), (name, value) => {
    let puzzle = null;
    try {
      puzzle = toPuzzle({ ...one, [name]: value });
    } catch (error) {
      expect(error).toBeInstanceOf(PuzzleError);
    }
    if (puzzle) expect(toPuzzle(JSON.parse(JSON.stringify(puzzle)))).toEqual(puzzle);
  });
  fc.assert(property, { seed: 1, numRuns: 1000 });
});

test("a goal stands in for whichever clues are absent, and for no others", () => {
  expect(toPuzzle({ goal: ["#r"], rows: [[[2, "#"]]], columns: null })).toMatchObject({
    rows: [[2]],
    columns: [[1], [[1, "r"]]],
  });
});
