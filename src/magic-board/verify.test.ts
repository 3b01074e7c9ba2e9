import { expect, test } from "vitest";
import { solve, strokes, verify } from "./index.js";

const board = ["##", ".#"];
const cells = (text) => text.split(" ").map((pair) => [...pair].map(Number));

test.each([
  ["00 01 11", undefined],
  ["00 01", { kind: "diamond-left", step: 2, cell: [1, 1] }],
  ["11 10", { kind: "not-a-diamond", step: 1 }],
  ["00 05", { kind: "not-a-diamond", step: 1 }],
  ["00 00", { kind: "taken-twice", step: 1 }],
  ["11 01 00", { kind: "wrong-line", step: 1, message: "Step 2, to row 1, column 2, should stay in row 2." }],
  ["01 00 11", { kind: "wrong-line", step: 2 }],
])("judges %s", (text, reason) => {
  expect(verify(board, cells(text))).toMatchObject(reason ? { valid: false, reason } : { valid: true });
});

test("checks a claim that the board is locked, and its reason", () => {
  const apart = ["#.", ".#"];
  const isValid = (rows, reason) => verify(rows, { verdict: "locked", reason }).valid;
  expect(isValid(apart, solve(apart).reason)).toBe(true);
  expect(isValid(apart, undefined)).toBe(true);
  expect(isValid(board, undefined)).toBe(false);
  expect(isValid(["###"], { kind: "odd-lines", rows: [0], columns: [0] })).toBe(false);
  expect(
    isValid(["###"], {
      kind: "separate-groups",
      groups: [
        { rows: [0], columns: [0] },
        { rows: [], columns: [1] },
      ],
    }),
  ).toBe(false);
});

test("checks that strokes are the fewest, if they come with a cut", () => {
  const wasteful = [cells("00 01"), cells("11")];
  expect(verify(board, { strokes: wasteful }).valid).toBe(true);
  expect(verify(board, { ...strokes(board), strokes: wasteful }).reason.kind).toBe("not-fewest");
});

test.each([[null], [{}], [[[0]]], [[[0, 0.5]]], [{ sequence: "00" }]])("refuses the answer %j", (answer) => {
  expect(() => verify(board, answer)).toThrow(expect.objectContaining({ code: "invalid-answer" }));
});
