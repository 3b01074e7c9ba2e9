import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { puzzleOf } from "../support/nonogram.js";
import { gridwright } from "./command.js";

export function* nonogramChecks(corpus) {
  const folder = join(corpus, "nonogram");
  for (const [name, expected] of Object.entries(JSON.parse(readFileSync(join(folder, "expected.json"), "utf8")))) {
    const isReadable = name.endsWith(".json") || (name.endsWith(".non") && expected[0].colors === 1);
    if (isReadable) yield [name, () => checkFile(join(folder, name), expected)];
  }
  for (const name of readdirSync(join(folder, "tournament"))) {
    yield [name, () => checkTournament(join(folder, "tournament", name))];
  }
}

function checkFile(path, expected) {
  const results = gridwright(["nonogram", "check", path, "--timeout", "120"]);
  assert.equal(results.length, expected.length);
  results.forEach(({ verdict, solutions, error }, index) => {
    assert.equal(error, undefined);
    const { width, height, colors, filledPerRow } = expected[index];
    assert.equal(verdict, expected[index].verdict);
    assert.equal(new Set(solutions.map(String)).size, verdict === "unique" ? 1 : 2);
    for (const grid of solutions) {
      const filled = grid.map((row) => row.replaceAll(".", ""));
      assert.deepEqual([grid[0].length, grid.length, new Set(filled.join("")).size], [width, height, colors]);
      assert.deepEqual(
        filled.map((row) => row.length),
        filledPerRow,
      );
      assert.deepEqual(puzzleOf(grid), puzzleOf(solutions[0]));
    }
  });
}

/** Reads the clues afresh, so that the command's reader and verifier are not taken on trust. */
function checkTournament(path) {
  const entries = readFileSync(path, "utf8")
    .split(/^\$\d+\r?\n/m)
    .slice(1);
  const results = gridwright(["nonogram", "solve", path, "--timeout", "120"]);
  assert.equal(results.length, entries.length);
  results.forEach(({ verdict, solutions, number }, index) => {
    assert.deepEqual([number, verdict], [index + 1, "solved"]);
    const clues = entries[index].split("\n").map((line) => (line.match(/\d+/g) ?? []).map(Number));
    assert.deepEqual(puzzleOf(solutions[0]), { columns: clues.slice(0, 25), rows: clues.slice(25, 50) });
  });
}
