// Every verb on the largest input that it allows: how long it takes under a time limit, and how it ends under a limit
// on memory.
//   npm run bench -- limits [WORD]     only the runs that have the word
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { LARGEST_RUNS, largestFiles } from "../test/support/largest.js";
import { printTable } from "./measure.js";
import { GRIDWRIGHT, measured, SCRATCH } from "./process.js";

export async function run([word = ""]: string[]): Promise<void> {
  for (const [name, content] of Object.entries(await largestFiles())) writeFileSync(join(SCRATCH, name), content);
  process.chdir(SCRATCH);
  const rows = LARGEST_RUNS.filter((args) => args.includes(word)).map((args) => {
    const under = (limits: string) => measured(`${GRIDWRIGHT} ${args} --force ${limits}`, { isPinned: false });
    const [timed, squeezed] = [under("--timeout 1"), under("--memory 100 --timeout 4")];
    return {
      Run: args,
      "--timeout 1, s": timed.wallSeconds,
      Exit: timed.status,
      "--memory 100, peak MB": squeezed.peakMb,
      "Its exit": squeezed.status,
    };
  });
  printTable(rows);
}
