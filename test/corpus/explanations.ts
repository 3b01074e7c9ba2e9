import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { explain, grade, parse, verify } from "gridwright/nonogram";

export function* explanationChecks(corpus) {
  const folder = join(corpus, "nonogram");
  const tally = { steps: 0, unnamed: 0, grades: new Set() };
  for (const [name, all] of Object.entries(JSON.parse(readFileSync(join(folder, "expected.json"), "utf8")))) {
    for (const [index, { verdict, lineSolvable }] of all.entries()) {
      if (verdict !== "unique") continue;
      yield [
        `explaining ${name}`,
        () => checkPuzzle(parse(readFileSync(join(folder, name)))[index], lineSolvable, tally),
      ];
    }
  }
  yield ["nine steps in ten have a named technique", () => assert.ok(tally.unnamed < tally.steps / 10)];
  yield [
    "line-solvable puzzles spread over three grades",
    () => assert.deepEqual([...tally.grades].sort(), ["easy", "hard", "medium"]),
  ];
}

function checkPuzzle(puzzle, lineSolvable, tally) {
  const { steps, grid } = explain(puzzle);
  const rating = grade(puzzle);
  assert.ok(verify(puzzle, grid).valid);
  assert.equal(rating.lineSolvable, lineSolvable);
  assert.equal(
    steps.every(({ earliest }) => earliest !== undefined),
    lineSolvable,
  );
  if (!lineSolvable) return;
  tally.steps += steps.length;
  tally.unnamed += steps.filter(({ technique }) => technique === "line-logic").length;
  tally.grades.add(rating.grade);
}
