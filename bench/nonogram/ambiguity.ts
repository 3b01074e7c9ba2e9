// A setter's questions about pictures with several solutions, each with its goal, on one core.
//   npm run bench -- ambiguity [FOLDER] [--baseline COMMIT] [--count N] [--seed N] [--long SECONDS]
// A FOLDER of puzzles gives its ambiguous ones and the outlines of its large ones, in place of the seeded sets.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { type CheckResult, type CountResult, check, convert, type Grid, type Puzzle } from "gridwright/nonogram";
import { Random } from "../../src/core/random.js";
import { puzzleOf } from "../../test/support/nonogram.js";
import { drawing, outlineOf } from "../../test/support/pictures.js";
import { commandOf } from "../baseline.js";
import { median, printTable } from "../measure.js";
import { GRIDWRIGHT, measured, SCRATCH } from "../process.js";
import { puzzlesAt } from "./sets.js";

const LARGE_SIDE = 50;

type Result = CheckResult & CountResult;

export function run(args: string[]): void {
  const text = { type: "string" } as const;
  const options = { baseline: text, count: text, seed: text, long: text };
  const { values, positionals } = parseArgs({ args, options, allowPositionals: true });
  const { baseline, count = "40", seed = "1", long } = values;
  const { outlines, drawings } = positionals[0] ? setsFrom(positionals[0]) : seededSets(Number(count), Number(seed));
  const commands = { Gridwright: GRIDWRIGHT, ...(baseline && { Baseline: commandOf(baseline) }) };
  const tally = (results: readonly Result[], isAnswered: (result: Result) => unknown): string =>
    `${results.filter(isAnswered).length}/${results.length}`;
  printTable(
    Object.entries(commands).map(([name, command]) => ({
      Solver: name,
      "Outlines: verdict in 1 s": tally(answers(command, "check", outlines, 1), ({ reason }) => !reason),
      "certain in 2 s": tally(answers(command, "check --ambiguous", outlines, 2), ({ certain }) => certain),
      "Drawings: certain in 3 s": tally(answers(command, "check --ambiguous", drawings, 3), ({ certain }) => certain),
      "count in 1 s": tally(answers(command, "count", drawings, 1), ({ complete }) => complete),
    })),
  );
  if (long) compareEarlyWithLate(outlines, Number(long));
}

function compareEarlyWithLate(outlines: readonly Puzzle[], seconds: number): void {
  const [early, late] = [0.3, seconds].map((limit) =>
    answers(GRIDWRIGHT, "check --ambiguous", outlines, limit).map(
      ({ varies = [] }) => varies.join("").split("#").length - 1,
    ),
  );
  const shares = early.map((cells, at) => (late[at] === 0 ? 1 : cells / late[at]));
  printTable([
    {
      [`varies after 0.3 s ÷ after ${seconds} s: median`]: median(shares),
      Least: Math.min(...shares),
      "Nine tenths or more": `${shares.filter((share) => share >= 0.9).length}/${shares.length}`,
    },
  ]);
}

function answers(command: string, verb: string, puzzles: readonly Puzzle[], seconds: number): Result[] {
  if (puzzles.length === 0) return [];
  const path = join(SCRATCH, "set.jsonl");
  writeFileSync(path, convert(puzzles, "jsonl"));
  const { stdout } = measured(`${command} nonogram ${verb} ${path} --json --jobs 1 --timeout ${seconds}`);
  return JSON.parse(`[${stdout.trim().replaceAll("\n", ",")}]`);
}

function withGoal(goal: Grid): Puzzle {
  return { ...puzzleOf(goal), goal };
}

function seededSets(count: number, seed: number): Record<"outlines" | "drawings", Puzzle[]> {
  const random = new Random(seed);
  const picture = (least: number, spread: number): Grid =>
    drawing(random, least + random.below(spread), least + random.below(spread));
  const outlines = Array.from({ length: count }, () => withGoal(outlineOf(picture(LARGE_SIDE, 25))));
  const drawings: Puzzle[] = [];
  while (drawings.length < 2.5 * count) {
    const puzzle = withGoal(picture(15, 40));
    if (check(puzzle, { maxWork: 1e7 }).verdict === "multiple") drawings.push(puzzle);
  }
  return { outlines, drawings };
}

function setsFrom(folder: string): Record<"outlines" | "drawings", Puzzle[]> {
  const checked = puzzlesAt(folder).map((puzzle) => check(puzzle, { maxWork: 1e8 }));
  const isLarge = ([picture]: readonly Grid[]): boolean =>
    picture?.length >= LARGE_SIDE && picture[0].length >= LARGE_SIDE;
  return {
    outlines: checked.flatMap(({ solutions }) => (isLarge(solutions) ? withGoal(outlineOf(solutions[0])) : [])),
    drawings: checked.flatMap(({ verdict, solutions }) => (verdict === "multiple" ? withGoal(solutions[0]) : [])),
  };
}
