// npm run bench -- assemble FOLDER [BURRTXT]: the command on the first problem of each .xmpuzzle file in a folder, on
// one core beside BurrTools' command if that is named, and on two threads. Each is a whole process, run once. A
// longer search follows, in which the start of a thread counts for little.
import { readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { printTable } from "./measure.js";
import { GRIDWRIGHT, measured, SCRATCH } from "./process.js";

const PENTOMINOES =
  ".##/##./.#. ##### ####/#... ##../.### ##/##/#. ###/.#./.#. #.#/### #../#../### #../##./.## .#./###/.#. ####/.#.. ##./.#./.##";

export function run([folder, burrTxt]: string[]): void {
  if (!folder) throw new Error("Name a folder of .xmpuzzle files.");
  const names = readdirSync(folder).filter((name) => name.endsWith(".xmpuzzle"));
  const trials = names.map((name) => trial(name, `'${join(folder, name)}'`, burrTxt));
  const total = (field: Exclude<keyof Trial, "name">): number => trials.reduce((sum, each) => sum + each[field], 0);
  trials.push({
    name: "All",
    assemblies: total("assemblies"),
    separable: total("separable"),
    ours: total("ours"),
    theirs: total("theirs"),
    oneThread: total("oneThread"),
    twoThreads: total("twoThreads"),
    peakMb: Math.max(...trials.map(({ peakMb }) => peakMb)),
  });
  printTable(
    trials.map(({ name, assemblies, separable, ours, theirs, oneThread, twoThreads, peakMb }) => ({
      File: name.replace(".xmpuzzle", ""),
      Assemblies: assemblies,
      Separable: separable,
      "assemble, CPU s": ours,
      ...(burrTxt && { "burrTxt, CPU s": theirs, "Times as fast": theirs / ours }),
      "Peak, MB": peakMb,
      "Two threads, times as fast": oneThread / twoThreads,
    })),
  );
  timeLongSearch();
}

function timeLongSearch(): void {
  const path = join(SCRATCH, "pentominoes.json");
  const pieces = PENTOMINOES.split(" ").map((rows) => ({ layers: [rows.split("/")] }));
  writeFileSync(path, JSON.stringify({ target: Array(3).fill(Array(4).fill("#####")), pieces }));
  const { name, assemblies, oneThread, twoThreads } = trial("Pentominoes in 3 × 4 × 5", path);
  printTable([
    {
      Problem: name,
      Assemblies: assemblies,
      "One thread, s": oneThread,
      "Two threads, s": twoThreads,
      "Times as fast": oneThread / twoThreads,
    },
  ]);
}

type Trial = ReturnType<typeof trial>;

function trial(name: string, path: string, burrTxt?: string) {
  const command = `${GRIDWRIGHT} interlock assemble ${path} --problem 1 --json --jobs`;
  const [one, two] = [measured(`${command} 1`), measured(`${command} 2`, { isPinned: false })];
  const other = burrTxt ? measured(`'${burrTxt}' -q -r -d ${path}`) : undefined;
  const [counts, ...others] = [one, two].map(({ stdout }) => {
    const { assemblies, separable, complete } = JSON.parse(stdout);
    if (!complete) throw new Error(`The search of ${name} did not finish.`);
    return [assemblies, separable] as number[];
  });
  if (other) others.push(/(\d+) assemblies and (\d+) solutions/.exec(other.stdout)?.slice(1).map(Number) ?? []);
  if (others.some((each) => each.join() !== counts.join())) {
    throw new Error(`The counts of ${name} differ: ${[counts, ...others].join(" and ")}.`);
  }
  return {
    name,
    assemblies: counts[0],
    separable: counts[1],
    ours: one.cpuSeconds,
    theirs: other?.cpuSeconds ?? 0,
    oneThread: one.wallSeconds,
    twoThreads: two.wallSeconds,
    peakMb: one.peakMb,
  };
}
