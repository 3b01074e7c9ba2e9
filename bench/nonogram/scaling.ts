// What grows, and what must not: a second thread's gain, and memory against a batch's length and a picture's size.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { convert, type Puzzle } from "gridwright/nonogram";
import { Random } from "../../src/core/random.js";
import { puzzleOf, randomPicture } from "../../test/support/nonogram.js";
import { blobs } from "../../test/support/pictures.js";
import { printTable } from "../measure.js";
import { GRIDWRIGHT, measured, type Run, SCRATCH } from "../process.js";
import { loadSet } from "./sets.js";

/** The arguments are sets or files on which to time the threads. */
export function run(names: string[]): void {
  printTable(
    (names.length > 0 ? names : ["tournament"]).map((name) => {
      const set = loadSet(name, {});
      const [one, two] = [1, 2].map((jobs) => solveAll(set.puzzles, jobs).wallSeconds);
      return { Set: set.name, "One thread, s": one, "Two threads, s": two, Gain: one / two };
    }),
  );
  const random = new Random(1);
  const batch = Array.from({ length: 100_000 }, () => puzzleOf(randomPicture(random, 10, 10, 0.5)));
  const pictures = [316, 1000].map((side) => [puzzleOf(blobs(random, side))]);
  const growth = (
    what: string,
    [small, large]: readonly (readonly Puzzle[])[],
    jobs: number,
  ): Record<string, string | number> => {
    const [before, after] = [small, large].map((puzzles) => solveAll(puzzles, jobs).peakMb);
    return { "Ten times as much": what, "Peak before, MB": before, "After, MB": after, Ratio: after / before };
  };
  printTable([
    growth("10,000 to 100,000 puzzles, one thread", [batch.slice(0, 10_000), batch], 1),
    growth("The same on two threads", [batch.slice(0, 10_000), batch], 2),
    growth("A line-solvable picture, 316 to 1,000 cells square", pictures, 1),
  ]);
}

/** One thread gets one core. */
function solveAll(puzzles: readonly Puzzle[], jobs: number): Run {
  const path = join(SCRATCH, "set.jsonl");
  writeFileSync(path, convert(puzzles, "jsonl"));
  const result = measured(`${GRIDWRIGHT} nonogram solve ${path} --json --jobs ${jobs}`, { isPinned: jobs === 1 });
  if (result.stdout.match(/"verdict":"solved"/g)?.length !== puzzles.length)
    throw new Error("Not every puzzle was solved.");
  return result;
}
