import { expect, test } from "vitest";
import { rounds } from "../../../test/support/long.js";
import { oddPuzzle, puzzleOf } from "../../../test/support/nonogram.js";
import { LARGE_SLIPS, lineSolvablePuzzle } from "../../../test/support/slips.js";
import { Budget } from "../../core/budget.js";
import { Random } from "../../core/random.js";
import { check, diagnose, solve, verify } from "../index.js";
import { Engine } from "../solve/engine.js";

const cluesIn = ({ rows, columns }) => ({ rows, columns });
const PICTURE = ["##....", "####..", "#.####", "#...#.", "##..##", "#....."];
const puzzle = puzzleOf(PICTURE);
const exchanged = { rows: puzzle.columns, columns: puzzle.rows };

test.each(Object.keys(LARGE_SLIPS))("%s is undone, with evidence", (slip) => {
  const random = new Random(1);
  for (let trials = 0; trials < rounds(60); ) {
    const original = lineSolvablePuzzle(random, 8 + random.below(8), 8 + random.below(8));
    const { verdict, largeSlips } = diagnose(LARGE_SLIPS[slip](original, random));
    if (verdict === "solved") continue;
    trials++;
    for (const found of largeSlips) expect(verify(found.puzzle, found.solution).valid).toBe(true);
    // The other clues may allow a missing line more than one clue, so only its place is demanded.
    const restored = largeSlips.map(({ slip: kind, line, puzzle: corrected }) => {
      if (kind !== "missing-line") return cluesIn(corrected);
      const side = `${line.kind}s`;
      return { ...cluesIn(corrected), [side]: corrected[side].with(line.index, original[side][line.index]) };
    });
    expect(restored).toContainEqual(cluesIn(original));
  }
});

test("every large slip of any puzzle comes with a solution, and only a lone correction says should", () => {
  for (let seed = 0; seed < rounds(600); seed++) {
    const { suspects, largeSlips } = diagnose(oddPuzzle(seed));
    for (const found of largeSlips) expect(verify(found.puzzle, found.solution).valid).toBe(true);
    const texts = [...suspects.filter(({ also }) => !also), ...largeSlips].map(({ text }) => text);
    if (texts.length > 1) for (const text of texts) expect(text).toMatch(/\bmay\b/);
  }
});

test("a missing line of a colour puzzle gets its clue back", () => {
  const flag = puzzleOf(["rrrrr", "rr###", "r.g.#", "ggg##"]);
  expect(diagnose({ ...flag, rows: flag.rows.toSpliced(1, 1) }).largeSlips[0]).toMatchObject({
    slip: "missing-line",
    line: { kind: "row", index: 1 },
    text: "A row may be missing after row 1, with the clue 2r 3.",
  });
});

test("exchanged sides are found against givens or a goal, and are no fault without", () => {
  const found = { slip: "exchanged", solution: PICTURE };
  const givens = PICTURE.map((text, row) => (row < 3 ? text : "??????"));
  expect(diagnose({ ...exchanged, givens })).toMatchObject({ verdict: "none", largeSlips: [found] });
  expect(diagnose({ ...exchanged, goal: PICTURE })).toMatchObject({ verdict: "solved", largeSlips: [found] });
  expect(diagnose(exchanged)).toMatchObject({ verdict: "solved", largeSlips: [] });
});

test("a goal tells reversed numbers from reversed lines", () => {
  const typed = { ...puzzle, columns: puzzle.columns.map((clue) => clue.toReversed()), goal: PICTURE };
  expect(diagnose(typed).largeSlips[0].text).toBe("The numbers of each column may be reversed.");
});

test.each([solve, check])("%o names a reversed side, at no cost to its work or verdict", (verb) => {
  const typed = { ...puzzle, rows: puzzle.rows.toReversed() };
  const budget = new Budget();
  new Engine(typed, budget).first();
  const { work } = budget;
  expect(verb(typed)).toMatchObject({
    verdict: "none",
    work,
    reason: { message: expect.stringContaining("rows reversed") },
  });
  expect(verb(typed, { maxWork: work })).toMatchObject({
    verdict: "none",
    work,
    reason: { kind: "line-contradiction" },
  });
  expect(verb({ rows: [[2], []], columns: [[2], []] }).reason.message).not.toContain("reversed");
});
