// What holds for every family alike.
import { describe, expect, test } from "vitest";
import * as interlock from "./interlock/index.js";
import * as magicBoard from "./magic-board/index.js";
import * as nonogram from "./nonogram/index.js";

describe.each([
  ["nonogram", nonogram],
  ["magic-board", magicBoard],
  ["interlock", interlock],
])("%s", (_, { generate, parse, solve, verify, draw, PuzzleError }) => {
  const puzzle = generate({ width: 6, height: 5 }, { seed: 3 });

  test("what is generated repeats, reads back, and has an answer that verifies", () => {
    expect(generate({ width: 6, height: 5 }, { seed: puzzle.seed })).toEqual(puzzle);
    const [read] = parse(JSON.stringify(puzzle));
    expect(puzzle).toMatchObject(read);
    expect(verify(read, JSON.parse(JSON.stringify(solve(read)))).valid).toBe(true);
  });

  test("a budget that ends is unknown", () => {
    expect(solve(puzzle, { shouldStop: () => true })).toMatchObject({
      verdict: "unknown",
      reason: { kind: "stopped" },
    });
  });

  test("a drawing has the solution or not, as asked", () => {
    expect(draw(puzzle, { solution: true }).length).toBeGreaterThan(draw(puzzle, { solution: false }).length);
  });

  test.each([
    [() => solve(null), "invalid-puzzle"],
    [() => solve({ ...puzzle, version: 2 }), "newer-version"],
    [() => solve(puzzle, null), "invalid-option"],
    [() => verify(puzzle, 7), "invalid-answer"],
    [() => verify(puzzle, solve(puzzle, { maxWork: 0 })), "invalid-answer"],
    [() => parse(""), "syntax"],
  ])("bad input %# is a PuzzleError", (call, code) => {
    expect(call).toThrow(PuzzleError);
    expect(call).toThrow(expect.objectContaining({ code }));
  });
});

test("Interlock's verify does not call an answer wrong when its budget ends", () => {
  const verifying = () => interlock.verify(["AB"], interlock.solve(["AB"]), { maxWork: 0 });
  expect(verifying).toThrow(expect.objectContaining({ code: "work-limit" }));
});

test("a book's options and an explanation are checked", async () => {
  await expect(nonogram.book([{ goal: ["#"] }], null)).rejects.toMatchObject({ code: "invalid-option" });
  expect(() => nonogram.explanationPage({ goal: ["#"] })).toThrow(nonogram.PuzzleError);
});
