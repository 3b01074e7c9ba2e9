import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { explain, grade, parse, verify } from "gridwright/nonogram";
import { checkLanguages } from "./languages.js";

/** For the ambiguous puzzles, some of which take very long. */
const MOST_WORK = 20_000_000;

export function* explanationChecks(corpus) {
  const folder = join(corpus, "nonogram");
  const tally = { steps: 0, unnamed: 0, grades: new Set() };
  for (const [name, all] of Object.entries(JSON.parse(readFileSync(join(folder, "expected.json"), "utf8")))) {
    for (const [index, { verdict, lineSolvable }] of all.entries()) {
      const puzzle = () => parse(readFileSync(join(folder, name)))[index];
      if (verdict === "multiple") {
        yield [`explaining ${name} in each language`, () => checkLanguages(explain(puzzle(), { maxWork: MOST_WORK }))];
      }
      if (verdict !== "unique") continue;
      yield [`explaining ${name}`, () => checkPuzzle(puzzle(), lineSolvable, tally)];
    }
  }
  yield ["nine steps in ten have a named technique", () => assert.ok(tally.unnamed < tally.steps / 10)];
  yield [
    "line-solvable puzzles spread over three grades",
    () => assert.deepEqual([...tally.grades].sort(), ["easy", "hard", "medium"]),
  ];
}

function checkPuzzle(puzzle, lineSolvable, tally) {
  const explanation = explain(puzzle);
  const { steps, grid } = explanation;
  checkLanguages(explanation);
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
