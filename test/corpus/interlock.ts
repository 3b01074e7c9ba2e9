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

/** For each problem, as BurrTools has them: the assemblies, those that come apart, and the highest first level. */
const COUNTS = {
  "burrtools/AlPackino": [[1, 1, 1]],
  "burrtools/CubeInCage": [[96, 1, 4]],
  "burrtools/DemoMirrorParadox": [
    [1, 1, 1],
    [1, 1, 1],
  ],
  "burrtools/DraculasDentalDesaster": [[84, 1, 3]],
  "burrtools/PelikanBurr": [[12, 1, 98]],
  "burrtools/SolidSixPieceBurrs": [[588, 179, 1]],
  "puzzlecad/eyckmans.aracna": [[299_192, 1, 13]],
  "puzzlecad/eyckmans.gargamel": [[7680, 1, 62]],
  "puzzlecad/eyckmans.moiras-cube": [[700, 1, 43]],
  "puzzlecad/eyckmans.save-the-gorilla": [[9692, 1, 19]],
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
      assert.deepEqual(
        gridwright(["interlock", "solve", pathOf("DemoMirrorParadox")]).map(({ problem, verdict }) => [
          problem,
          verdict,
        ]),
        [
          [1, "separable"],
          [2, "separable"],
        ],
      ),
  ];
  for (const [name, expected] of Object.entries(COUNTS)) {
    const found = () =>
      gridwright(["interlock", "assemble", join(corpus, "interlock", `${name}.xmpuzzle`), "--keep", "1"]).map(
        ({ assemblies, separable, best }) => [assemblies, separable, best[0].level[0]],
      );
    yield [`assembling ${name}`, () => assert.deepEqual(found(), expected)];
  }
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
