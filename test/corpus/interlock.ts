import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { canSlideApart, parse, piecesOf } from "../../src/interlock/index.js";
import { replay } from "../support/interlock.js";
import { gridwright } from "./command.js";

/** The first level, the number of assemblies, and what may stay together. */
const BURRTOOLS = {
  AlPackino: [1, 1, []],
  CubeInCage: [4, 1, [["1", "2", "3"]]],
  DraculasDentalDesaster: [3, 1, []],
  PelikanBurr: [98, 1, []],
  SolidSixPieceBurrs: [1, 314, []],
};

export function* interlockChecks(corpus) {
  const path = join(corpus, "interlock", "two-piece-cases.json");
  const results = gridwright(["interlock", "solve", path]);
  for (const [index, { grid, expected }] of JSON.parse(readFileSync(path, "utf8")).entries()) {
    yield [
      `two-piece case ${index + 1}`,
      () =>
        assert.deepEqual([canSlideApart(grid), results[index].verdict], [expected, expected ? "separable" : "locked"]),
    ];
  }
  const pathOf = (name) => join(corpus, "interlock", "burrtools", `${name}.xmpuzzle`);
  for (const [name, expected] of Object.entries(BURRTOOLS)) yield [name, () => checkFile(pathOf(name), expected)];
  yield [
    "DemoMirrorParadox",
    () =>
      assert.match(
        gridwright(["interlock", "solve", pathOf("DemoMirrorParadox")])[0].error.message,
        /no stored assembly/,
      ),
  ];
}

function checkFile(path, [first, count, together]) {
  const results = gridwright(["interlock", "solve", path]);
  assert.equal(results.length, count);
  for (const [index, puzzle] of parse(readFileSync(path)).entries()) {
    const { verdict, level, stuck, moves } = results[index];
    assert.deepEqual([verdict, level[0], stuck], ["separable", first, []]);
    const pieces = piecesOf(puzzle).map(({ name, cells }) => ({
      name,
      cells: cells.map(({ row, column, layer }) => [column, row, layer]),
    }));
    assert.deepEqual(replay(pieces, moves), together);
  }
}
