import { execFileSync } from "node:child_process";
import { expect, onTestFinished, test, vi } from "vitest";
import { longTest, rounds } from "../../../test/support/long.js";
import { bruteForce, oddPuzzle, puzzleOf, randomPicture, sparsePuzzle } from "../../../test/support/nonogram.js";
import { Budget } from "../../core/budget.js";
import { Random } from "../../core/random.js";
import { count, solutions } from "../index.js";
import { Engine } from "../solve/engine.js";
import { toPuzzle } from "../validate.js";
import { CountByParts } from "./count.js";
import { Diagrams, UNSET } from "./diagrams.js";
import { PartCounter } from "./parts.js";
import { stretchesOf } from "./stretches.js";

const permutations = (size) => ({ rows: Array(size).fill([1]), columns: Array(size).fill([1]) });
const factorial = (size) => (size === 0 ? 1n : BigInt(size) * factorial(size - 1));

function byParts(puzzle, budget = new Budget()) {
  const counter = new CountByParts(toPuzzle(puzzle), budget);
  expect(counter.finishes(Infinity)).toBe(true);
  return Number(counter.product);
}

test("counting by parts equals brute force, with colours and givens", () => {
  for (let seed = 0; seed < rounds(4000); seed++) {
    const puzzle = seed % 2 ? oddPuzzle(seed) : sparsePuzzle(seed);
    const { length } = bruteForce(puzzle);
    if (length > 0) expect(byParts(puzzle), `seed ${seed}`).toBe(length);
  }
});

test("counting by parts equals listing on puzzles too large for brute force", () => {
  for (let seed = 0; seed < rounds(100); seed++) {
    const puzzle = puzzleOf(randomPicture(new Random(seed), 12, 11, 0.42, seed % 3 ? "#" : "#rg"));
    expect(byParts(puzzle), `seed ${seed}`).toBe([...solutions(puzzle)].length);
  }
});

test("beside a large search, counting by parts starts no other, and still equals brute force", () => {
  const searches = vi.spyOn(Engine.prototype, "solutions");
  onTestFinished(() => searches.mockRestore());
  const budget = new Budget();
  budget.reserve(2 ** 27);
  for (let seed = 0; seed < rounds(2000); seed++) {
    const puzzle = seed % 2 ? oddPuzzle(seed) : sparsePuzzle(seed);
    const { length } = bruteForce(puzzle);
    if (length > 0) expect(byParts(puzzle, budget), `seed ${seed}`).toBe(length);
  }
  expect(searches).not.toHaveBeenCalled();
});

test("is exact past 2^53, and gives the nearest number", () => {
  const exact = factorial(25);
  expect(count(permutations(25))).toMatchObject({ count: Number(exact), exact: String(exact), complete: true });
});

test("multiplies independent parts, also past the largest number", () => {
  // Each 2×2 square can be filled in two ways, whatever the others hold.
  const band = ["#.#.", ".##.", "###.", "...."].map((row) => row.replace(/#\.$/, ".r").repeat(33));
  const picture = Array(33)
    .fill(band.with(2, "r".repeat(132)).slice(0, 3))
    .flat();
  const givens = picture.map((row, at) => (at % 3 === 2 ? row : "??.r".repeat(33)));
  const result = count({ ...puzzleOf(picture), givens });
  expect(result).toMatchObject({ count: Number.MAX_VALUE, exact: String(2n ** 1089n), complete: true });
});

test.each([
  [5039, 5039, undefined],
  [5040, 5040, "5040"],
  [5041, 5040, "5040"],
])("with the limit %i", (limit, found, exact) => {
  const result = count(permutations(7), { limit });
  expect([result.count, result.complete, result.exact]).toEqual([found, exact !== undefined, exact]);
});

test("goes on listing where the parts are too large for the memory or the time", () => {
  const tangled = puzzleOf(randomPicture(new Random(1), 20, 20, 0.15));
  expect(count(tangled, { limit: 400, maxMemoryMb: 1.5 })).toMatchObject({ count: 400, complete: false });
  const { count: found, reason } = count(tangled, { maxWork: 3e6 });
  expect([found > 20, reason.kind]).toEqual([true, "work-limit"]);
});

test("spends little on parts where listing soon reaches the limit", () => {
  const counter = vi.spyOn(CountByParts.prototype, "finishes");
  onTestFinished(() => counter.mockRestore());
  expect(count(permutations(40), { limit: 100 })).toMatchObject({ count: 100, complete: false });
  expect(counter).not.toHaveBeenCalled();
  expect(count(permutations(12), { limit: 1e8, maxWork: 5e6 })).toMatchObject({ count: 1e8 });
});

test("charges the parts that wait for their counts to the budget of memory", () => {
  const budget = new Budget({ maxMemoryMb: 1 });
  const [diagrams, puzzle] = [new Diagrams(new Budget()), toPuzzle(permutations(70))];
  const counter = new PartCounter(diagrams, 2, 70 * 70, budget);
  const [part] = counter.partsOf(stretchesOf(puzzle, [".", "#"], new Uint8Array(70 * 70).fill(UNSET), diagrams));
  expect(() => counter.count(part)).toThrow(expect.objectContaining({ code: "memory-limit" }));
});

longTest("gives up on a huge part long before the budget of memory ends", () => {
  const budget = new Budget();
  budget.reserve(2 ** 27);
  let most = 0;
  const reserve = budget.reserve.bind(budget);
  budget.reserve = (bytes) => {
    reserve(bytes);
    most = Math.max(most, budget.reservedBytes);
  };
  expect(new CountByParts(toPuzzle(permutations(1000)), budget).finishes(Infinity)).toBe(false);
  expect(most).toBeLessThan(2 ** 29);
});

test("counts the longest lines on a stack smaller than a browser's worker has", () => {
  const script = `require("./dist/nonogram.cjs").count({ goal: ["#..".repeat(333), ".#.".repeat(333)] }).exact`;
  const printed = execFileSync(process.execPath, ["--stack-size=300", "-p", script], { encoding: "utf8" });
  expect(printed.trim()).toBe(String(2n ** 333n));
});
