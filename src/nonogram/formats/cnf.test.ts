import { expect, test } from "vitest";
import { rounds } from "../../../test/support/long.js";
import { bruteForce, oddPuzzle } from "../../../test/support/nonogram.js";
import { toPuzzle } from "../validate.js";
import { writeCnf } from "./cnf.js";

/** By splitting on variables, those of the shortest clause first. */
function countModels(text) {
  const lines = text
    .trimEnd()
    .split("\n")
    .filter((line) => !line.startsWith("c"));
  const [variables, count] = lines[0].split(" ").slice(2).map(Number);
  const all = lines.slice(1).map((line) => line.split(" ").slice(0, -1).map(Number));
  expect(all).toHaveLength(count);
  const models = (clauses, free) => {
    if (clauses.length === 0) return 2 ** free;
    const [split] = clauses.reduce((shortest, clause) => (clause.length < shortest.length ? clause : shortest));
    if (split === undefined) return 0;
    const given = (literal) =>
      clauses
        .filter((clause) => !clause.includes(literal))
        .map((clause) => clause.filter((other) => other !== -literal));
    return models(given(split), free - 1) + models(given(-split), free - 1);
  };
  return models(all, variables);
}

test("has as many solutions as the puzzle, and one fewer with one excluded", () => {
  for (let seed = 0; seed < rounds(200); seed++) {
    const puzzle = toPuzzle(oddPuzzle(seed, 4));
    const truth = bruteForce(puzzle);
    expect(countModels(writeCnf(puzzle)), JSON.stringify(puzzle)).toBe(truth.length);
    if (truth.length > 0) expect(countModels(writeCnf(puzzle, truth[0]))).toBe(truth.length - 1);
  }
});

test("refuses a formula that would not fit in memory", () => {
  const clues = Array(1000).fill(Array(100).fill(1));
  expect(() => writeCnf({ rows: clues, columns: clues })).toThrow(expect.objectContaining({ code: "too-large" }));
});
