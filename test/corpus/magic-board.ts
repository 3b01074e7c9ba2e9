import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { diamondsOf, isLegal } from "../support/magic-board.js";
import { gridwright } from "./command.js";

export function* magicBoardChecks(corpus) {
  const path = join(corpus, "magic-board", "judge-cases.json");
  const results = gridwright(["magic-board", "solve", path]);
  for (const [index, { board, expected }] of JSON.parse(readFileSync(path, "utf8")).entries()) {
    yield [`judge case ${index + 1}`, () => checkCase(board, expected, results[index])];
  }
}

function checkCase(board, expected, { verdict, sequence }) {
  assert.equal(verdict, expected === "YES" ? "unlockable" : "locked");
  if (verdict === "locked") return;
  assert.ok(isLegal(sequence));
  assert.deepEqual(sequence.map(String).sort(), diamondsOf(board).map(String).sort());
}
