// An independent SAT solver must agree with our verdicts, and our proofs must pass the checker.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { check, parse, verifyProof } from "gridwright/nonogram";
import { Random } from "../../src/core/random.js";
import { writeCnf } from "../../src/nonogram/formats/cnf.js";

const MOST_CELLS = 1200;
const LONGEST_SIDE_PROVED = 100;
const [SATISFIABLE, UNSATISFIABLE] = [10, 20];

export function* cnfChecks(corpus) {
  const folder = join(corpus, "nonogram");
  for (const [name, expected] of Object.entries(JSON.parse(readFileSync(join(folder, "expected.json"), "utf8")))) {
    const puzzleAt = (index) => parse(readFileSync(join(folder, name)))[index];
    if (expected[0].width * expected[0].height <= MOST_CELLS)
      yield [`cadical on ${name}`, () => checkWithCadical(puzzleAt(0))];
    for (const [index, { width, height, verdict }] of expected.entries()) {
      if (verdict !== "unique" || Math.max(width, height) > LONGEST_SIDE_PROVED) continue;
      yield [`proof of ${name} #${index + 1}`, () => checkProof(puzzleAt(index))];
    }
  }
}

function checkProof(puzzle) {
  assert.equal(verifyProof(puzzle, check(puzzle, { proof: true }).proof).proves, "unique");
}

/** The puzzle itself, and a copy with two rows exchanged, which keeps the totals and seldom has a solution. */
function checkWithCadical(puzzle) {
  const row = 1 + new Random(puzzle.rows.length).below(puzzle.rows.length - 1);
  const spoiled = { ...puzzle, rows: puzzle.rows.with(0, puzzle.rows[row]).with(row, puzzle.rows[0]) };
  for (const subject of [puzzle, spoiled]) {
    const { verdict, solutions } = check(subject);
    assert.equal(cadical(writeCnf(subject)), verdict === "none" ? UNSATISFIABLE : SATISFIABLE);
    if (verdict === "none") continue;
    assert.equal(cadical(writeCnf(subject, solutions[0])), verdict === "unique" ? UNSATISFIABLE : SATISFIABLE);
  }
}

function cadical(formula) {
  const { status, error } = spawnSync("cadical", ["-q", "-n"], { input: formula });
  if (error) throw new Error(`cadical did not run (${error.message}). Debian has it as the package cadical.`);
  return status;
}
