// npm run bench -- diagnose [--against MODULE] [--half 1|2] [PATH...]
// How often, and how soon, `diagnose` names the slip in drawn pictures: the examples, and the puzzles at each path.
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { parseArgs } from "node:util";
import { check, type DiagnoseResult, diagnose, type Puzzle } from "gridwright/nonogram";
import { Random } from "../../src/core/random.js";
import { likeliestFirst } from "../../src/nonogram/explain/likeliest-first.js";
import { LARGE_SLIPS, mistyped, SLIPS } from "../../test/support/slips.js";
import { median, printTable } from "../measure.js";
import { puzzlesAt } from "./sets.js";

const TRIALS_PER_PICTURE = 5;
const LARGE_TRIALS_PER_PICTURE = 1;
const [SHORTEST_SIDE, LONGEST_SIDE] = [5, 40];
const BUDGET = { maxWork: 20_000_000 };

interface Trial {
  readonly typed: Puzzle;
  /** Counted from 0, or -1 if the slip is not named. */
  rankIn(result: DiagnoseResult): number;
}

export async function run(args: string[]): Promise<void> {
  const { values, positionals } = parseArgs({
    args,
    options: { against: { type: "string" }, half: { type: "string" } },
    allowPositionals: true,
  });
  const other = values.against && (await import(pathToFileURL(resolve(values.against)).href));
  const pictures = ["examples/nonogram", ...positionals]
    .flatMap((path) => puzzlesAt(path))
    // A goal would give the answer away.
    .map(({ rows, columns }) => ({ rows, columns }))
    .filter(({ rows, columns }) =>
      [rows, columns].every(({ length }) => length >= SHORTEST_SIDE && length <= LONGEST_SIDE),
    )
    .filter((puzzle) => check(puzzle, { maxWork: 200_000 }).verdict === "unique")
    .filter((_, index) => !values.half || String(1 + (index % 2)) === values.half);
  console.log(`${pictures.length} pictures\n`);
  const random = new Random(1);
  const trialsOf = (count: number, make: (puzzle: Puzzle) => Trial | undefined): Trial[] =>
    pictures
      .flatMap((puzzle) => Array.from({ length: count }, () => make(puzzle) ?? []).flat())
      .filter(({ typed }) => check(typed, BUDGET).verdict === "none");
  printTable(
    Object.keys(SLIPS).map((slip) => {
      const trials = trialsOf(TRIALS_PER_PICTURE, (puzzle) => singleTrial(random, puzzle, slip));
      return {
        "A number": slip,
        Slips: trials.length,
        ...score(trials, diagnose),
        ...(other && score(trials, other.diagnose, "Other: ")),
      };
    }),
  );
  printTable(
    Object.entries(LARGE_SLIPS).map(([slip, apply]) => {
      const trials = trialsOf(LARGE_TRIALS_PER_PICTURE, (puzzle) => largeTrial(puzzle, apply(puzzle, random)));
      return { "Large slip": slip, Slips: trials.length, ...score(trials, diagnose) };
    }),
  );
}

function singleTrial(random: Random, puzzle: Puzzle, slip: string): Trial | undefined {
  const mistake = mistyped(random, puzzle, slip);
  if (!mistake) return undefined;
  const { kind, index } = mistake.line;
  return {
    typed: mistake.puzzle,
    rankIn: (result) =>
      likeliestFirst({ ...result, largeSlips: result.largeSlips ?? [] }).findIndex(
        (found) => !("puzzle" in found) && found.line.kind === kind && found.line.index === index,
      ),
  };
}

function largeTrial(puzzle: Puzzle, typed: Puzzle): Trial {
  const key = ({ rows, columns }: Puzzle): string => JSON.stringify([rows, columns]);
  return {
    typed,
    rankIn: (result) =>
      likeliestFirst(result).findIndex((found) => "puzzle" in found && key(found.puzzle) === key(puzzle)),
  };
}

function score(trials: readonly Trial[], method: typeof diagnose, prefix = ""): Record<string, number> {
  const results = trials.map(({ typed }) => method(typed, BUDGET));
  const ranks = results.map((result, at) => trials[at].rankIn(result));
  const percentWithin = (most: number): number =>
    (100 * ranks.filter((rank) => rank >= 0 && rank < most).length) / ranks.length;
  return {
    [`${prefix}First, %`]: percentWithin(1),
    [`${prefix}First three, %`]: percentWithin(3),
    [`${prefix}Median work`]: median(results.map(({ work }) => work)),
    [`${prefix}Median, ms`]: median(results.map(({ ms }) => ms)),
  };
}
