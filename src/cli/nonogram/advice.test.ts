import { expect, test } from "vitest";
import { puzzleOf } from "../../../test/support/nonogram.js";
import { lineSolvablePuzzle } from "../../../test/support/slips.js";
import { Random } from "../../core/random.js";
import { diagnose, grade } from "../../nonogram/index.js";
import { verb as diagnoseVerb } from "./diagnose.js";
import { verb as gradeVerb } from "./grade.js";

const textOf = (verb, result) =>
  verb.text({ subject: { rows: [[1]], columns: [[1]] }, source: "typed.txt", result, style: (_, text) => text });
const flag = puzzleOf(["#####", "###..", "#.#..", "####."]);
const typed = { ...flag, rows: flag.rows.with(0, [4]) };

test("grade points to diagnose when the clues have no solution", () => {
  expect(textOf(gradeVerb, grade(typed))).toContain("diagnose typed.txt");
});

test("a diagnosis that was cut short does not claim that there is no correction", () => {
  const text = textOf(diagnoseVerb, diagnose(typed, { maxWork: 10 }));
  expect(text).toContain("cut short");
  expect(text).not.toContain("No correction");
});

test("a correction of two lines is listed once", () => {
  const { rows, columns } = lineSolvablePuzzle(new Random(2), 15, 15);
  const result = diagnose({ rows: rows.with(3, [16]), columns: columns.with(9, [16]) });
  expect(result.suspects).toHaveLength(2);
  expect(textOf(diagnoseVerb, result).match(/^ +\d+\. /gm)).toHaveLength(1);
});
