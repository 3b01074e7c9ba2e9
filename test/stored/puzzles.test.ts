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

test("an Interlock puzzle with labels and the number of its problem opens whole", () => {
  const text = readFileSync("test/stored/v1/interlock-labels.json", "utf8");
  expect(interlock.parse(text)).toEqual([JSON.parse(text)]);
});

test.each([
  ["nonogram", nonogram],
  ["interlock", interlock],
  ["magic-board", magicBoard],
])("a game of %s with its progress is read as its puzzle", (name, { parse }) => {
  const [game, puzzle] = ["progress-v1", "v1"].map((folder) => readFileSync(`test/stored/${folder}/${name}.json`));
  expect(parse(game)).toEqual(parse(puzzle));
});

// A proof is valid only for the very same clauses, so this also holds the encoding fixed.
test("a stored proof still proves its puzzle unique", () => {
  const [puzzle] = nonogram.parse(readFileSync("test/stored/v1/nonogram.json"));
  const [cnf, drat] = ["cnf", "drat"].map((part) => readFileSync(`test/stored/proof-v1/nonogram.${part}`, "utf8"));
  expect(nonogram.verifyProof(puzzle, { cnf, drat })).toMatchObject({ proves: "unique", solutions: [puzzle.goal] });
});
