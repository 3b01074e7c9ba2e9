// An independent SAT solver must agree with our verdicts.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { check, parse } from "gridwright/nonogram";
import { Random } from "../../src/core/random.js";
import { writeCnf } from "../../src/nonogram/formats/cnf.js";

const MOST_CELLS = 1200;
const [SATISFIABLE, UNSATISFIABLE] = [10, 20];

export function* cnfChecks(corpus) {
  const folder = join(corpus, "nonogram");
  for (const [name, [{ width, height }]] of Object.entries(
    JSON.parse(readFileSync(join(folder, "expected.json"), "utf8")),
  )) {
    if (!(width * height <= MOST_CELLS)) continue;
    yield [`cadical on ${name}`, () => checkWithCadical(parse(readFileSync(join(folder, name)))[0])];
  }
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
