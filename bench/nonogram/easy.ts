// Puzzles whose fixed costs are nearly all there is: one alone, and a folder of everyday ones.
//   npm run bench -- easy [FILE] [--baseline COMMIT] [--peer 'PEER {file}'] [--folder FOLDER | --count N --seed N]
import { execFileSync, spawnSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { convert, lineLogic, type Puzzle } from "gridwright/nonogram";
import { commandOf } from "../baseline.js";
import { median, printTable, sideBySide } from "../measure.js";
import { GRIDWRIGHT, measured, SCRATCH } from "../process.js";
import { everydayPuzzles } from "./everyday-set.js";
import { puzzlesAt } from "./sets.js";

const PEER_LIMIT_MS = 10_000;

type Commands = readonly (readonly [name: string, command: string])[];

export function run(args: string[]): void {
  const { values, positionals } = parseArgs({
    args,
    allowPositionals: true,
    options: {
      baseline: { type: "string" },
      peer: { type: "string" },
      folder: { type: "string" },
      count: { type: "string", default: "5000" },
      seed: { type: "string", default: "1" },
      rounds: { type: "string", default: "3" },
    },
  });
  const { baseline, peer, folder } = values;
  // Extra certificates slow every start of Node alike, and would flatter the ratio.
  delete process.env.NODE_EXTRA_CA_CERTS;
  const commands: Commands = [
    ["Gridwright", GRIDWRIGHT],
    ...(baseline ? [["Baseline", commandOf(baseline)] as const] : []),
  ];
  compareStarts(commands, positionals[0] ?? "examples/nonogram/lighthouse.non");
  const puzzles = folder ? puzzlesAt(folder) : everydayPuzzles(Number(values.count), Number(values.seed));
  compareBatches(commands, puzzles, Number(values.rounds), peer);
}

function compareStarts(commands: Commands, file: string): void {
  const emptyScript = join(SCRATCH, "empty.cjs");
  writeFileSync(emptyScript, "");
  const start = (command: string) => () => execFileSync("taskset", ["-c", "0", ...command.split(" ")]);
  const [empty, ...times] = sideBySide(
    [
      start(`${process.execPath} ${emptyScript}`),
      ...commands.map(([, command]) => start(`${command} nonogram check ${file}`)),
    ],
    41,
  );
  printTable(commands.map(([name], at) => ({ "One puzzle": name, ms: times[at], "÷ empty Node": times[at] / empty })));
}

/** The commands take turns, and each figure is the median of the rounds. */
function compareBatches(commands: Commands, puzzles: readonly Puzzle[], rounds: number, peer?: string): void {
  const folder = join(SCRATCH, "everyday");
  mkdirSync(folder);
  for (const [at, puzzle] of puzzles.entries())
    writeFileSync(join(folder, `${String(at).padStart(6, "0")}.non`), convert(puzzle, "non"));
  const isLineSolvable = puzzles.map((puzzle) => lineLogic(puzzle)?.every((row) => !row.includes("?")));
  const solving = (runs: readonly number[][]): Record<string, number> => ({
    "Solving, s": median(runs.map(secondsOf)),
    "Line-solvable only, s": median(runs.map((times) => secondsOf(times.filter((_, at) => isLineSolvable[at])))),
  });
  const turns = Array.from({ length: rounds }, () =>
    commands.map(([, command]) => checkAll(command, folder, puzzles.length)),
  );
  const heading = `${puzzles.length} files`;
  const rows = commands.map(([name], at) => ({
    [heading]: name,
    "CPU, s": median(turns.map((turn) => turn[at].cpuSeconds)),
    "Peak, MB": median(turns.map((turn) => turn[at].peakMb)),
    ...solving(turns.map((turn) => turn[at].times)),
  }));
  const peerRow = peer && {
    [heading]: "Peer",
    "CPU, s": "",
    "Peak, MB": "",
    ...solving([puzzles.map((puzzle) => peerMs(peer, puzzle))]),
  };
  printTable(peerRow ? [...rows, peerRow] : rows);
}

function checkAll(command: string, folder: string, count: number) {
  const { stdout, cpuSeconds, peakMb } = measured(`${command} nonogram check ${folder} --json`);
  const times = Array.from(stdout.matchAll(/"ms":([\d.]+)/g), ([, ms]) => Number(ms));
  if (times.length !== count) throw new Error(`${command} answered ${times.length} of ${count} puzzles.`);
  return { cpuSeconds, peakMb, times };
}

/** The peer must print its own time for solving, without its start or its reading, as "0.001 sec". */
function peerMs(peer: string, { goal, ...clues }: Puzzle): number {
  const path = join(SCRATCH, "puzzle.xml");
  writeFileSync(path, convert(clues, "xml"));
  const command = peer.replace("{file}", path).split(" ");
  const { stdout, signal } = spawnSync("taskset", ["-c", "0", ...command], {
    encoding: "utf8",
    timeout: PEER_LIMIT_MS,
  });
  if (signal === "SIGTERM") return PEER_LIMIT_MS;
  const seconds = /([\d.]+) sec/.exec(stdout)?.[1];
  if (seconds === undefined) throw new Error(`The peer printed no time: ${stdout}`);
  return 1000 * Number(seconds);
}

function secondsOf(times: readonly number[]): number {
  return times.reduce((sum, ms) => sum + ms, 0) / 1000;
}
