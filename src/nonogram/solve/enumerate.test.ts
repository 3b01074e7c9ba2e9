import { expect, test } from "vitest";
import { BUILDS } from "../../../test/support/kernel.js";
import { rounds } from "../../../test/support/long.js";
import { bruteForce, puzzleOf, randomPicture } from "../../../test/support/nonogram.js";
import { Budget } from "../../core/budget.js";
import { Random } from "../../core/random.js";
import { eachSolution } from "./enumerate.js";
import { KernelPool } from "./kernel-pool.js";
import { LineLogic } from "./line-logic.js";
import { linesOf } from "./lines.js";
import { Search } from "./search.js";

const kernels = new KernelPool(BUILDS.checked, { restartConflicts: 2, firstForgetting: 3, forgettingGrowth: 1 });

function enumerate(puzzle, mostForbidden) {
  const budget = new Budget();
  const logic = new LineLogic(linesOf(puzzle, budget), budget);
  logic.run();
  const search = new Search(logic, kernels.take(budget), budget);
  const text = () => Array.from(search.solution(), (color) => logic.lines.symbols[color]).join("");
  return Array.from(eachSolution(search, false, mostForbidden), text).sort();
}

test("walking the tree finds each solution once, wherever it takes over", () => {
  for (let seed = 0; seed < rounds(200); seed++) {
    const puzzle = puzzleOf(randomPicture(new Random(seed), 8, 7, 0.25, seed % 3 ? "#" : "##r"));
    const truth = bruteForce(puzzle).map((grid) => grid.join(""));
    expect(enumerate(puzzle, seed % 4)).toEqual(truth.sort());
  }
});

test("walking the tree and forbidding solutions agree on puzzles too large for brute force", () => {
  for (let seed = 0; seed < rounds(15); seed++) {
    const puzzle = puzzleOf(randomPicture(new Random(seed), 15, 15, 0.42));
    expect(enumerate(puzzle, 0)).toEqual(enumerate(puzzle, Infinity));
  }
});
