// The files in the folders beside this were written by a release. They are never edited.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import * as interlock from "../../src/interlock/index.js";
import * as magicBoard from "../../src/magic-board/index.js";
import * as nonogram from "../../src/nonogram/index.js";

test.each([
  ["nonogram", nonogram, "solved"],
  ["interlock", interlock, "separable"],
  ["magic-board", magicBoard, "unlockable"],
])("a %s puzzle of version 1 opens whole", (name, { parse, solve }, verdict) => {
  const text = readFileSync(`test/stored/v1/${name}.json`, "utf8");
  expect(parse(text)).toEqual([JSON.parse(text)]);
  expect(solve(parse(text)[0]).verdict).toBe(verdict);
});

test("an Interlock problem of version 1 opens whole", () => {
  const text = readFileSync("test/stored/v1/interlock-problem.json", "utf8");
  expect(interlock.parseProblems(text)).toEqual([JSON.parse(text)]);
});
