import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { gridwright } from "./command.js";

/** One image of those with known clues may be misread, though never as `read`. */
const MOST_MISREAD = 1;

export function* scanChecks(corpus) {
  const folder = join(corpus, "scans");
  const expected = JSON.parse(readFileSync(join(folder, "expected.json"), "utf8"));
  const exact = new Set();
  const check = (name) => {
    const [{ rows, columns, verdict, error }] = gridwright(["nonogram", "scan", join(folder, name)]);
    if (!expected[name]) {
      assert.equal(error, undefined);
      assert.equal(gridwright(["nonogram", "check"], JSON.stringify({ rows, columns }))[0].verdict, "unique");
    } else if (isDeepStrictEqual([rows, columns], [expected[name].rows, expected[name].columns])) exact.add(name);
    else assert.notEqual(verdict, "read");
  };
  for (const name of readdirSync(folder)) if (!name.endsWith(".json")) yield [`scan ${name}`, () => check(name)];
  yield [
    "scans are exact",
    () => {
      const misread = Object.keys(expected).filter((name) => !exact.has(name));
      assert.ok(misread.length <= MOST_MISREAD, `Misread: ${misread.join(", ")}`);
    },
  ];
}
