// Solvers side by side, whole process, on one core, with every answer verified. docs/performance.md has the options.
import { writeFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { verify } from "gridwright/nonogram";
import { SETTINGS } from "../../test/support/settings.js";
import { commandOf } from "../baseline.js";
import { median, printTable } from "../measure.js";
import { GRIDWRIGHT, SCRATCH } from "../process.js";
import { plot } from "./plot.js";
import { loadSet, type PuzzleSet, RECIPES, type Verb } from "./sets.js";
import { type Answer, ours, runSolver, type Solver, tuned } from "./solvers.js";

const SOLUTIONS_SHOWN: Readonly<Record<string, number>> = { solved: 1, unique: 1, multiple: 2, none: 0 };

export async function run(args: string[]): Promise<void> {
  const text = { type: "string" } as const;
  const texts = { type: "string", multiple: true } as const;
  const rivals = { peer: texts, tune: texts, baseline: text, proof: { type: "boolean" } } as const;
  const options = { ...rivals, verb: text, count: text, seed: text, limit: text, plot: text };
  const { values, positionals } = parseArgs({ args, options, allowPositionals: true });
  const { peer = [], tune = [], seed = "1", count, limit = "20" } = values;
  const names = SETTINGS.map(({ name }) => name);
  const unknown = tune
    .flatMap((settings) => settings.split(","))
    .find((setting) => !names.includes(setting.split("=")[0]));
  if (unknown) throw new Error(`There is no setting ${unknown}. They are: ${names.join(", ")}`);
  const solvers = [
    ours("Gridwright"),
    ...(values.proof ? [ours("With --proof", GRIDWRIGHT, `--proof ${SCRATCH}/proofs --force`)] : []),
    ...(values.baseline ? [ours("Baseline", commandOf(values.baseline))] : []),
    ...(await Promise.all(tune.map(tuned))),
    ...peer.map(toPeer),
  ];

  const rows = (positionals.length > 0 ? positionals : Object.keys(RECIPES)).flatMap((name) => {
    const set = loadSet(name, {
      seed: Number(seed),
      count: count ? Number(count) : undefined,
      verb: values.verb as Verb,
    });
    const runs = solvers.map((solver) => ({ name: solver.name, ...runSolver(solver, set, Number(limit)) }));
    const curves = runs.map(({ name, answers }) => ({
      name,
      times: verifiedTimes(name, set, answers, runs[0].answers),
    }));
    if (values.plot)
      writeFileSync(
        values.plot,
        plot(`Puzzles solved, of ${set.puzzles.length} from ${set.name}`, set.puzzles.length, curves),
      );
    return runs.map(({ name, answers, cpuSeconds, peakMb }, index) => ({
      Set: index === 0 ? `${set.name}, ${set.verb}` : "",
      Solver: name,
      Answered: `${curves[index].times.length}/${set.puzzles.length}`,
      "CPU, s": cpuSeconds,
      Ratio: cpuSeconds / runs[0].cpuSeconds,
      "Solving, s": answers.reduce((sum, { ms }) => sum + ms, 0) / 1000,
      "Median, ms": median(answers.map(({ ms }) => ms)),
      "Slowest, ms": Math.max(...answers.map(({ ms }) => ms)),
      "Peak, MB": peakMb,
      Work: answers[0].work === undefined ? "" : answers.reduce((sum, { work = 0 }) => sum + work, 0),
    }));
  });
  printTable(rows);
}

function toPeer(text: string): Solver {
  const [, name, command] = /^([^=]+)=(.+)$/.exec(text) ?? [];
  if (!command) throw new Error(`A peer is given as NAME=COMMAND, not ${text}`);
  return { name, command };
}

/** The times of the puzzles that were answered. It throws at a wrong solution, or a verdict that differs from ours. */
function verifiedTimes(
  solver: string,
  { name, puzzles }: PuzzleSet,
  answers: readonly Answer[],
  first: readonly Answer[],
): number[] {
  if (answers.length !== puzzles.length)
    throw new Error(`${solver} gave ${answers.length} answers to the ${puzzles.length} puzzles of ${name}.`);
  return answers.flatMap(({ verdict, solutions, ms }, index) => {
    if (verdict === "unknown") return [];
    const valid = new Set(solutions.filter((grid) => verify(puzzles[index], grid).valid).map(String));
    if (valid.size !== SOLUTIONS_SHOWN[verdict] || ![verdict, "unknown"].includes(first[index].verdict)) {
      throw new Error(
        `${solver} says ${verdict} of puzzle ${index + 1} of ${name}, with ${valid.size} valid solutions; we say ${first[index].verdict}.`,
      );
    }
    return [ms];
  });
}
