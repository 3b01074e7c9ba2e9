import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { cluesOf } from "../../src/nonogram/clues.js";
import { longTest } from "../support/long.js";
import { AMBIGUOUS, IMPOSSIBLE, jsonLines, UNIQUE, workspace } from "./command.js";

const FILES = { "u.json": UNIQUE, "a.json": AMBIGUOUS, "i.json": IMPOSSIBLE };

test.each([
  ["???\n???\n???\n???\n", "step"],
  ["??#\n???\n???\n???\n", "mistake"],
  ["##?\n#??\n???\n#?#\n", "solved"],
])("hint on the marks %j", (marks, kind) => {
  const { status, stdout } = workspace({ ...FILES, marks }).run("nonogram hint u.json --marks marks --json");
  expect([status, jsonLines(stdout)[0].kind]).toEqual([0, kind]);
});

test("hint gives away no more than is asked", () => {
  expect(workspace(FILES).run("nonogram hint u.json --reveal technique").stdout).toBe(
    "Look at row 3.\nUse empty line.\n",
  );
});

test.each([
  ["???\n??\n???\n???\n", /^marks:2: /],
  ["???\n???\n?!?\n???\n", /^marks:3:2: /],
])("bad marks %j get their place", (marks, stderr) => {
  expect(workspace({ ...FILES, marks }).run("nonogram hint u.json --marks marks")).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(stderr),
  });
});

longTest("explain writes text, a page and a PDF", () => {
  const { run, read } = workspace(FILES);
  expect(run("nonogram explain u.json").stdout).toMatch(/1\. Empty line\. Row 3: .*Solved in \d+ steps/s);
  run("nonogram explain u.json -o steps.html");
  run("nonogram explain u.json -o steps.pdf");
  expect(read("steps.html")).toMatch(/^<!doctype html>.*<h2>1\. Empty line<\/h2>.*<svg/s);
  expect(read("steps.pdf")).toMatch(/^%PDF/);
});

test("only a unique puzzle has a grade", () => {
  const { status, stdout } = workspace(FILES).run("nonogram grade u.json a.json i.json --json");
  expect([status, ...jsonLines(stdout).map(({ grade }) => grade)]).toEqual([1, "easy", null, null]);
});

test("the verdict none points to diagnose, which proposes a clue", () => {
  const { run } = workspace(FILES);
  expect(run("nonogram solve i.json").stdout).toContain("gridwright nonogram diagnose i.json");
  const { status, stdout } = run("nonogram diagnose i.json --json");
  expect([status, jsonLines(stdout)[0].suspects[0]]).toMatchObject([
    0,
    { line: expect.anything(), clue: expect.any(Array) },
  ]);
});

test("solve and check name a reversed side, and diagnose a doubled line", () => {
  const { rows, columns } = cluesOf(JSON.parse(readFileSync("examples/nonogram/cat.json", "utf8")).goal);
  const { run } = workspace({
    "reversed.json": JSON.stringify({ rows: rows.toReversed(), columns }),
    "doubled.json": JSON.stringify({ rows: rows.toSpliced(2, 0, rows[2]), columns }),
  });
  expect(run("nonogram solve reversed.json").stdout).toContain("order of the rows reversed");
  expect(jsonLines(run("nonogram check reversed.json --json").stdout)[0].reason.message).toContain("reversed");
  expect(run("nonogram diagnose reversed.json").stdout).toContain("1. The order of the rows may be reversed.");
  const { status, stdout } = run("nonogram diagnose doubled.json");
  expect([status, stdout]).toEqual([0, expect.stringContaining("1. Row 4 may be row 3 typed twice.")]);
});
