// How long a player waits for a hint, and a setter for a grade.
import { check, explain, grade, hint } from "gridwright/nonogram";
import { Random } from "../../src/core/random.js";
import { replay } from "../../src/nonogram/explain/replay.js";
import { lineSolvablePuzzle } from "../../test/support/slips.js";
import { median, printTable, sideBySide } from "../measure.js";

const PUZZLES = 40;

export function run(): void {
  const random = new Random(1);
  const times = Array.from({ length: PUZZLES }, () => {
    const puzzle = lineSolvablePuzzle(random, 30, 30);
    const { before } = random.pick([...replay(puzzle, explain(puzzle).steps)].slice(0, -60));
    return sideBySide([() => check(puzzle), () => hint(puzzle, before), () => grade(puzzle), () => explain(puzzle)]);
  });
  printTable(
    ["check", "hint, part way through", "grade", "explain"].map((name, index) => ({
      "Line-solvable 30 × 30": name,
      "Median, ms": median(times.map((row) => row[index])),
      "Slowest, ms": Math.max(...times.map((row) => row[index])),
      "Times check": median(times.map((row) => row[index] / row[0])),
    })),
  );
}
