import { expect, test } from "vitest";
import { rounds } from "../../../test/support/long.js";
import { oddPuzzle, puzzleOf } from "../../../test/support/nonogram.js";
import { lineSolvablePuzzle, mistyped, SLIPS } from "../../../test/support/slips.js";
import { Random } from "../../core/random.js";
import { diagnose, solve, verify } from "../index.js";

const corrected = (puzzle, { line, clue }) => ({
  ...puzzle,
  [`${line.kind}s`]: puzzle[`${line.kind}s`].with(line.index, clue),
});

function expectEvidence(puzzle, suspects) {
  for (const suspect of suspects) {
    const mended = [suspect, ...(suspect.also ? [suspect.also] : [])].reduce(corrected, puzzle);
    expect(verify(mended, suspect.solution).valid).toBe(true);
  }
}

test.each(Object.keys(SLIPS))("a number %s puts its line among the first three, 9 times in 10", (slip) => {
  const random = new Random(1);
  let hits = 0;
  for (let trials = 0; trials < 30; ) {
    const { puzzle, line } = mistyped(random, lineSolvablePuzzle(random, 15, 17), slip);
    const { verdict, suspects } = diagnose(puzzle);
    if (verdict === "solved") continue;
    trials++;
    expectEvidence(puzzle, suspects);
    if (suspects.slice(0, 3).some((suspect) => JSON.stringify(suspect.line) === JSON.stringify(line))) hits++;
  }
  expect(hits).toBeGreaterThanOrEqual(27);
});

test("every suspect of any puzzle comes with a solution, and a solvable puzzle has none", () => {
  for (let seed = 0; seed < rounds(600); seed++) {
    const puzzle = oddPuzzle(seed);
    const { verdict, suspects } = diagnose(puzzle);
    expect(verdict).toBe(solve(puzzle).verdict);
    expectEvidence(puzzle, suspects);
    if (verdict === "solved") expect(suspects).toEqual([]);
  }
});

const flag = puzzleOf(["############", "rrr.........", "#.##........", "###########."]);

test.each([
  [2, [12], "run-together"],
  [0, [1, 2], "split"],
  [1, [3], "color"],
  [2, [5, 1, 9, 9], "rewritten"],
])("row %i typed as %j is %s", (index, clue, slip) => {
  const line = { kind: "row", index };
  expect(diagnose(corrected(flag, { line, clue })).suspects[0]).toMatchObject({ line, clue: flag.rows[index], slip });
});

test("finds two slips at once", () => {
  const puzzle = lineSolvablePuzzle(new Random(2), 15, 15);
  const [row, column] = [
    { kind: "row", index: 3 },
    { kind: "column", index: 9 },
  ];
  const typed = corrected(corrected(puzzle, { line: row, clue: [16] }), { line: column, clue: [16] });
  expect(diagnose(typed).suspects[0]).toMatchObject({ line: row, also: { line: column } });
});

test("keeps its verdict when the budget ends", () => {
  const typed = { ...flag, rows: flag.rows.with(0, [11]) };
  expect(diagnose(typed, { maxWork: 50 })).toMatchObject({ verdict: "none", reason: { kind: "work-limit" } });
});
