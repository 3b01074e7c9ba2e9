// Runs a solver from its command, and reads its answers.
import { mkdtempSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { buildSync } from "esbuild";
import { convert, type Grid, type Puzzle } from "gridwright/nonogram";
import { compileKernel } from "../../scripts/compile-kernel.js";
import { GRIDWRIGHT, measured, SCRATCH } from "../process.js";
import type { PuzzleSet } from "./sets.js";

/**
 * In a command, {verb} is solve or check, {limit} the seconds for each puzzle, and one of these says how the puzzles are given:
 *   {jsonl}  one JSON Lines file        {tournament}  one tournament file        {files}  a .non file each
 *   {file}   a .non file, to a process of its own
 * The first three must print JSON lines as `--json` does. The last may instead print its solutions as grids.
 */
export interface Solver {
  readonly name: string;
  readonly command: string;
}

export interface Answer {
  readonly verdict: string;
  readonly solutions: readonly Grid[];
  readonly ms: number;
  readonly work?: number;
}

export interface Performance {
  readonly answers: readonly Answer[];
  readonly cpuSeconds: number;
  readonly peakMb: number;
}

/** A build of ours, by its command. */
export function ours(name: string, command = GRIDWRIGHT, flags = ""): Solver {
  return { name, command: `${command} nonogram {verb} {jsonl} --json --jobs 1 --timeout {limit} ${flags}` };
}

/** Ours, with settings such as "guidedConflicts=0,decay=0.9". */
export async function tuned(settings: string): Promise<Solver> {
  const [outfile, kernel] = [join(SCRATCH, "tuned.cjs"), join(SCRATCH, "kernel.wasm")];
  writeFileSync(kernel, (await compileKernel("fast")).bytes);
  buildSync({
    entryPoints: [join(import.meta.dirname, "tuned.ts")],
    outfile,
    bundle: true,
    minifySyntax: true,
    platform: "node",
  });
  return { name: settings, command: `${process.execPath} ${outfile} ${kernel} {verb} {jsonl} {limit} ${settings}` };
}

/** A process that takes one puzzle is ended after `limitSeconds`; the others have to keep to it themselves. */
export function runSolver({ command }: Solver, { verb, puzzles }: PuzzleSet, limitSeconds: number): Performance {
  const folder = mkdtempSync(join(SCRATCH, "set-"));
  const file = (name: string, some: readonly Puzzle[], format: string): string => {
    writeFileSync(join(folder, name), convert(some, format));
    return join(folder, name);
  };
  const fill = (path: string): string =>
    command
      .replace("{verb}", verb)
      .replace("{limit}", String(limitSeconds))
      .replace(/\{(jsonl|tournament|files?)\}/, path);
  const singles = (): string[] => puzzles.map((puzzle, index) => file(`${index}.non`, [puzzle], "non"));
  if (command.includes("{file}")) {
    const runs = singles().map((path) => measured(fill(path), { limitSeconds }));
    return {
      answers: runs.map(({ stdout, cpuSeconds }, index) => {
        const isCutOff = cpuSeconds > 0.9 * limitSeconds;
        return {
          ...(isCutOff ? { verdict: "unknown", solutions: [] } : readAnswer(stdout, puzzles[index], verb)),
          ms: 1000 * cpuSeconds,
        };
      }),
      cpuSeconds: runs.reduce((sum, run) => sum + run.cpuSeconds, 0),
      peakMb: Math.max(...runs.map((run) => run.peakMb)),
    };
  }
  const format = command.includes("{tournament}") ? "tournament" : "jsonl";
  const { stdout, cpuSeconds, peakMb } = measured(
    fill(command.includes("{files}") ? singles().join(" ") : file("set", puzzles, format)),
  );
  return {
    answers: stdout
      .split("\n")
      .filter(Boolean)
      .map((line) => JSON.parse(line)),
    cpuSeconds,
    peakMb,
  };
}

function readAnswer(output: string, { rows, columns }: Puzzle, verb: string): Omit<Answer, "ms"> {
  if (output.startsWith("{")) return JSON.parse(output);
  const lines = output.split("\n").filter((line) => line.length === columns.length && /^[#X1.0]+$/.test(line));
  const cells = lines.map((line) => line.replace(/[X1]/g, "#").replaceAll("0", "."));
  const solutions = [0, 1]
    .map((index) => cells.slice(index * rows.length, (index + 1) * rows.length))
    .filter((grid) => grid.length > 0);
  return {
    verdict: (verb === "solve" ? ["unknown", "solved", "solved"] : ["unknown", "unique", "multiple"])[solutions.length],
    solutions,
  };
}
