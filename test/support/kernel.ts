// The two builds of the kernel that take settings, and one seeded trial of them against brute force.
import assert from "node:assert/strict";
import { compileKernel } from "../../scripts/compile-kernel.js";
import { Budget } from "../../src/core/budget.js";
import { Random } from "../../src/core/random.js";
import { Prover } from "../../src/nonogram/proof/prover.js";
import { verifyProof } from "../../src/nonogram/proof/verify-proof.js";
import { Engine } from "../../src/nonogram/solve/engine.js";
import { KernelPool } from "../../src/nonogram/solve/kernel-pool.js";
import { toPuzzle } from "../../src/nonogram/validate.js";
import { bruteForce, oddPuzzle, sharedCells, sparsePuzzle } from "./nonogram.js";
import { randomSettings } from "./settings.js";

const VERDICTS = ["none", "unique", "multiple"];

export const BUILDS = { fast: (await compileKernel("fast")).bytes, checked: (await compileKernel("checked")).bytes };

/** As `check` with a proof, on a kernel of the caller's choice. It returns what has been proved, once that is verified. */
export function provedVerdict(input, kernels) {
  const [puzzle, budget] = [toPuzzle(input), new Budget()];
  const prover = new Prover(puzzle, true, budget);
  const found = new Engine(puzzle, budget, kernels, prover.recorder).firstTwo();
  const verdict = VERDICTS[found.length];
  const { proof } = found.length < 2 ? prover.finish(found[0]) : {};
  if (proof) {
    const { proves, reason } = verifyProof(puzzle, proof);
    assert.deepEqual({ proves, reason }, { proves: verdict, reason: undefined });
  }
  return { verdict, proof };
}

const SEEDS_PER_SETTING = 20;
let pool = {};

/**
 * Throws unless the verdict is right, and if `isThorough`, also every solution, the shared cells and the proof. The seed
 * also picks the build and the settings.
 */
export function trial(seed, isThorough = true) {
  const round = Math.floor(seed / SEEDS_PER_SETTING);
  if (pool.round !== round) {
    pool = {
      round,
      kernels: new KernelPool(round % 4 ? BUILDS.checked : BUILDS.fast, randomSettings(new Random(round))),
    };
  }
  const clues = seed % 2 ? oddPuzzle(seed) : sparsePuzzle(seed);
  const truth = bruteForce(clues);
  const puzzle = toPuzzle({ ...clues, goal: seed % 3 ? undefined : truth.at(-1) });
  const engine = () => new Engine(puzzle, new Budget({ seed }), pool.kernels);
  const verdict = isThorough ? provedVerdict(puzzle, pool.kernels).verdict : VERDICTS[engine().firstTwo().length];
  assert.equal(verdict, VERDICTS[Math.min(truth.length, 2)], `the verdict of seed ${seed}`);
  if (!isThorough) return verdict;
  assert.deepEqual([...engine().solutions()].sort(), truth, `the solutions of seed ${seed}`);
  assert.deepEqual(engine().certain(), truth[0] && sharedCells(truth), `the shared cells of seed ${seed}`);
  return verdict;
}
