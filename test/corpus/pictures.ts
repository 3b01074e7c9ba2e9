import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { gridwright } from "./command.js";

export function* pictureChecks(corpus) {
  const folder = join(corpus, "pictures");
  for (const name of readdirSync(folder)) yield [name, () => checkPicture(join(folder, name))];
}

function checkPicture(path) {
  const [made] = gridwright(["nonogram", "make", path]);
  const [{ lineSolvable }] = gridwright(["nonogram", "grade"], JSON.stringify(made));
  assert.equal(lineSolvable, true);
}
