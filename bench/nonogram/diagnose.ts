// How often, and how soon, `diagnose` names the line that has a slip.
import { diagnose } from "gridwright/nonogram";
import { Random } from "../../src/core/random.js";
import { lineSolvablePuzzle, mistyped, SLIPS } from "../../test/support/slips.js";
import { median, printTable } from "../measure.js";

const TRIALS = 100;

export function run(): void {
  const random = new Random(1);
  printTable(
    Object.keys(SLIPS).map((slip) => {
      const ranks: number[] = [];
      const times: number[] = [];
      while (ranks.length < TRIALS) {
        const { puzzle, line } = mistyped(
          random,
          lineSolvablePuzzle(random, 15 + random.below(16), 15 + random.below(16)),
          slip,
        );
        const { verdict, suspects, ms } = diagnose(puzzle);
        if (verdict === "solved") continue;
        ranks.push(
          1 + suspects.findIndex((suspect) => suspect.line.kind === line.kind && suspect.line.index === line.index),
        );
        times.push(ms);
      }
      const percentWithin = (most: number): number =>
        (100 * ranks.filter((rank) => rank > 0 && rank <= most).length) / TRIALS;
      return {
        "A number": slip,
        "First, %": percentWithin(1),
        "Among the first three, %": percentWithin(3),
        "Median, ms": median(times),
        "Slowest, ms": Math.max(...times),
      };
    }),
  );
}
