import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import shippedBytes from "#kernel";
import { BUILDS, provedVerdict, trial } from "../../../test/support/kernel.js";
import { rounds } from "../../../test/support/long.js";
import { domino, puzzleOf, randomPicture } from "../../../test/support/nonogram.js";
import { randomSettings, SETTINGS } from "../../../test/support/settings.js";
import { Budget } from "../../core/budget.js";
import { Random } from "../../core/random.js";
import { check, parse } from "../index.js";
import { Engine } from "./engine.js";
import { KernelPool } from "./kernel-pool.js";

const RESTLESS = { restartConflicts: 5, firstForgetting: 20, forgettingGrowth: 3 };
const stepsOf = (proof) => proof.drat.split("\n");

test("every setting has a range, which holds its default", () => {
  const { kernel } = new KernelPool(BUILDS.fast).take(new Budget());
  const declared = ["src/sat/tuning.ts", "src/nonogram/solve/kernel/tuning.ts"].map((path) =>
    readFileSync(path, "utf8"),
  );
  expect(SETTINGS).toHaveLength(declared.join().match(/^export /gm).length);
  expect(
    SETTINGS.filter(({ name, least, most }) => !(least <= kernel[name].value && kernel[name].value <= most)),
  ).toEqual([]);
});

test("the checked build traps where the fast one reads on", () => {
  const decisionIn = (bytes) => () => {
    const kernels = new KernelPool(bytes);
    new Engine(domino(2), new Budget(), kernels).first();
    return kernels.take(new Budget()).kernel.decisionAt(1000);
  };
  expect(decisionIn(BUILDS.fast)).not.toThrow();
  expect(decisionIn(BUILDS.checked)).toThrow(WebAssembly.RuntimeError);
});

test("only a pool's first instance starts with much memory", () => {
  const kernels = new KernelPool(shippedBytes);
  const sizeOfNext = () => kernels.take(new Budget()).kernel.memory.buffer.byteLength;
  expect([sizeOfNext(), sizeOfNext(), sizeOfNext()]).toEqual([2 ** 25, 2 ** 16, 2 ** 16]);
});

test("agrees with brute force under random settings", () => {
  const verdicts = Array.from({ length: rounds(8000, 1000) }, (_, seed) => trial(seed));
  expect(new Set(verdicts).size).toBe(3);
});

describe.each(["fast", "checked"])("proofs that take thousands of conflicts, by the %s build", (build) => {
  test.each([{}, RESTLESS])("of n-Dom, with the settings %j", (settings) => {
    const { verdict, proof } = provedVerdict(domino(10), new KernelPool(BUILDS[build], settings));
    expect(verdict).toBe("unique");
    expect(stepsOf(proof).filter((step) => step.startsWith("d")).length).toBeGreaterThan(500);
  });

  test("of n-Dom with a wrong given or a second colour, under random settings", () => {
    const [picture] = check(domino(8)).solutions;
    const proofs = Array.from({ length: rounds(40, 6) }, (_, seed) => {
      const random = new Random(seed);
      const [row, column] = [random.below(picture.length), random.below(picture.length)];
      const withCell = (grid, symbol) => grid.with(row, [...grid[row]].with(column, symbol).join(""));
      const open = picture.map((text) => "?".repeat(text.length));
      const puzzle =
        seed % 2
          ? puzzleOf(withCell(picture, "r"))
          : { ...domino(8), givens: withCell(open, picture[row][column] === "#" ? "." : "#") };
      const settings = { ...randomSettings(random), ...RESTLESS, guidedConflicts: seed % 3, proofEffort: 10 };
      return provedVerdict(puzzle, new KernelPool(BUILDS[build], settings)).proof;
    });
    expect(proofs.flatMap((proof) => (proof ? stepsOf(proof) : [])).length).toBeGreaterThan(5000);
  });
});

test("all builds take the same steps", () => {
  const puzzle = puzzleOf(randomPicture(new Random(2), 16, 16, 0.36));
  const [shipped, ...others] = [shippedBytes, ...Object.values(BUILDS)].map((bytes) => {
    const budget = new Budget();
    return [new Engine(puzzle, budget, new KernelPool(bytes)).certain(), budget.work];
  });
  expect(others).toEqual([shipped, shipped]);
});

describe("consensus", () => {
  const workOn = (puzzles, bytes, settings) => {
    const [kernels, budget] = [new KernelPool(bytes, settings), new Budget()];
    for (const puzzle of puzzles) expect(new Engine(puzzle, budget, kernels).first()).toBeDefined();
    return budget.work;
  };
  const randomPuzzles = (count, width, height, fill) =>
    Array.from({ length: count }, (_, seed) => puzzleOf(randomPicture(new Random(seed), width, height, fill)));

  test("saves much of the work on random grids", () => {
    const puzzles = randomPuzzles(8, 43, 40, 0.46);
    const without = workOn(puzzles, BUILDS.fast, { firstRounds: 0, consensusEffort: 0 });
    expect(workOn(puzzles, BUILDS.fast, {})).toBeLessThan(0.6 * without);
  });

  test("takes the same steps in both builds, where lines of two lengths share a band", () => {
    const puzzles = [
      ...randomPuzzles(5, 31, 11, 0.35),
      ...randomPuzzles(5, 5, 60, 0.4),
      ...randomPuzzles(20, 3, 4, 0.3),
    ];
    const [fast, checked] = Object.values(BUILDS).map((bytes) => workOn(puzzles, bytes, { cheapRound: 5 }));
    expect(checked).toBe(fast);
  });
});

// A change to the search shows here. If it is meant, `npm test -- kernel -u` records it.
test("the work on the examples", () => {
  const folder = "examples/nonogram";
  const files = readdirSync(folder).filter((name) => /\.(json|non|xml|g|nin)$/.test(name));
  const puzzles = [
    ...files.map((name) => [name, parse(readFileSync(`${folder}/${name}`))[0]]),
    ["9-Dom", domino(9)],
    ["random 25 × 25", puzzleOf(randomPicture(new Random(2), 25, 25, 0.36))],
    ["random 20 × 20 in colour", puzzleOf(randomPicture(new Random(2), 20, 20, 0.25, "#rg"))],
  ];
  expect(Object.fromEntries(puzzles.map(([name, puzzle]) => [name, check(puzzle).work]))).toMatchInlineSnapshot(`
    {
      "9-Dom": 1822747,
      "ambiguous.json": 818,
      "boat.json": 478,
      "cat.json": 1394,
      "lighthouse.non": 3644,
      "random 20 × 20 in colour": 26071,
      "random 25 × 25": 20852,
      "toadstool.json": 1023,
    }
  `);
});
