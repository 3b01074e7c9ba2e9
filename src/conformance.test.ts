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

  test("a seed may stand in the order, and gives way to one in the options", () => {
    expect(generate({ width: 6, height: 5, seed: 3 })).toEqual(puzzle);
    expect(generate({ width: 6, height: 5, seed: 4 }, { seed: 3 })).toEqual(puzzle);
  });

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

describe("a renderer keeps to the budget", () => {
  const stripes = { goal: Array(500).fill("#.".repeat(250)) };
  const explanation = { verdict: "unique", grid: stripes.goal, steps: [] };
  const line = { kind: "row", index: 0 };
  const cells = Array.from({ length: 30_000 }, (_, at) => ({
    row: at % 300,
    column: Math.floor(at / 300),
    value: "#",
  }));
  const trial = { assumption: cells[0], chain: [{ line, cells }] };
  explanation.steps.push({ kind: "step", technique: "search", line, text: "", cells: [], trials: [trial, trial] });
  const board = Array(250).fill("#".repeat(250));
  const checks = Array.from({ length: 200 }, (_, row) => (row % 2 ? "AB" : "BA").repeat(100));
  const alone = { solution: false };

  test.each([
    ["nonogram draw", (limit) => nonogram.draw(stripes, limit)],
    ["nonogram drawPdf", (limit) => nonogram.drawPdf(stripes, limit)],
    ["nonogram drawPng", (limit) => nonogram.drawPng({ goal: ["#r", "gb"] }, { ...limit, scale: 3500 })],
    ["explanationPage", (limit) => nonogram.explanationPage(stripes, explanation, limit)],
    ["explanationPdf", (limit) => nonogram.explanationPdf(stripes, explanation, limit)],
    ["book", (limit) => nonogram.book([stripes], { ...limit, maxWork: 0 })],
    ["magic-board draw", (limit) => magicBoard.draw(board, { ...limit, ...alone })],
    ["magic-board drawPdf", (limit) => magicBoard.drawPdf(board, { ...limit, ...alone })],
    ["interlock draw", (limit) => interlock.draw(checks, { ...limit, ...alone })],
    ["interlock drawPdf", (limit) => interlock.drawPdf(checks, { ...limit, ...alone })],
  ])("%s", async (_, render) => {
    await expect(async () => render({ shouldStop: () => true })).rejects.toMatchObject({ code: "stopped" });
  });

  test.each([
    [{ maxMemoryMb: 50 }, "memory-limit"],
    [{ timeoutMs: 0 }, "timeout"],
  ])("under %j", (limit, code) => {
    expect(() => nonogram.draw(stripes, limit)).toThrow(expect.objectContaining({ code }));
  });

  test("but a small drawing is finished under any limit", async () => {
    const limits = { timeoutMs: 0, maxWork: 0, maxMemoryMb: 0, shouldStop: () => true };
    const puzzle = { goal: Array(50).fill("#.".repeat(25)) };
    expect(nonogram.draw(puzzle, limits)).toContain("</svg>");
    expect(await nonogram.book([puzzle], limits)).toBeInstanceOf(Uint8Array);
    expect(magicBoard.draw(["##"], { ...limits, ...alone })).toContain("</svg>");
    expect(interlock.draw(["AB"], { ...limits, ...alone })).toContain("</svg>");
  });
});
