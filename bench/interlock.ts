// npm run bench -- interlock [FOLDER [BURRTXT]]: the generator, large assemblies, and the .xmpuzzle files in a folder,
// beside BurrTools' command if it is named. All times are CPU time.
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { canSlideApart, generate, PuzzleError, parse, solve } from "gridwright/interlock";
import { median, peakGrowthMb, printTable } from "./measure.js";

const WARM_UP_ROUNDS = 5;
const ROUNDS = 11;

export function run([folder, burrTxt]: string[]): void {
  if (folder) {
    const files = readdirSync(folder).filter((name) => name.endsWith(".xmpuzzle"));
    printTable(files.flatMap((name) => compare(name, join(folder, name), burrTxt)));
  }
  const times = Array.from({ length: 10 }, (_, index) =>
    cpuMs(() => {
      const { level } = generate({ width: 5, height: 5, depth: 5, pieces: 4, level: 4 }, { seed: index + 1 });
      if (level[0] !== 4) throw new Error("The generator fell short.");
    }),
  );
  printTable([
    { generate: "5x5x5, 4 pieces, level 4", "Median of 10, ms": median(times), "Slowest, ms": Math.max(...times) },
  ]);
  printTable(
    [500, 1000, 2000].map((side) => {
      const combs = Array.from({ length: side }, (_, row) => "A".repeat(row % 2 ? side - 1 : 1).padEnd(side, "B"));
      const [byRule, bySolver] = [canSlideApart, solve].map((verb) =>
        median([1, 2, 3, 4, 5, 6, 7].map(() => cpuMs(() => verb(combs)))),
      );
      return { "Two combs": `${side} × ${side}`, "canSlideApart, ms": byRule, "solve, ms": bySolver };
    }),
  );
}

function compare(name: string, path: string, burrTxt?: string): Record<string, string | number>[] {
  let puzzles: ReturnType<typeof parse>;
  try {
    puzzles = parse(readFileSync(path));
  } catch (error) {
    if (error instanceof PuzzleError && error.code === "unsupported") return [];
    throw error;
  }
  const [ours, theirs]: number[][] = [[], []];
  for (let round = -WARM_UP_ROUNDS; round < ROUNDS; round++) {
    const ms = cpuMs(() => puzzles.map((puzzle) => solve(puzzle)));
    if (round < 0) continue;
    ours.push(ms);
    // -x takes the stored assemblies apart. To print the comment costs the start and the reading alone.
    if (burrTxt) theirs.push(commandCpuMs(burrTxt, "-x", "-q", path) - commandCpuMs(burrTxt, "-a", "c", path));
  }
  const setUp = `import { parse, solve } from "gridwright/interlock"; import { readFileSync } from "node:fs"`;
  return [
    {
      File: name.replace(".xmpuzzle", ""),
      Assemblies: puzzles.length,
      "First level": solve(puzzles[0]).level[0] ?? "none",
      "solve, ms": median(ours),
      ...(burrTxt && { "BurrTools, ms": Math.max(median(theirs), 0) }),
      "Peak growth, MB": peakGrowthMb(
        setUp,
        `for (const puzzle of parse(readFileSync(${JSON.stringify(path)}))) solve(puzzle)`,
      ),
    },
  ];
}

function cpuMs(action: () => unknown): number {
  const before = process.cpuUsage();
  action();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}

/** Node cannot tell a child's CPU time, but bash can. */
function commandCpuMs(...command: string[]): number {
  const script = 'TIMEFORMAT="%3U %3S"; { time "$@" > /dev/null; } 2>&1';
  const options = { encoding: "utf8", env: { ...process.env, LC_ALL: "C" } } as const;
  const [user, system] = execFileSync("bash", ["-c", script, "bash", ...command], options).split(" ");
  return (Number(user) + Number(system)) * 1000;
}
