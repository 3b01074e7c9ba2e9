// How long a book takes through the command, and how that grows with its length.
//   npm run bench -- book [COUNT...]
import { statSync } from "node:fs";
import { join } from "node:path";
import { printTable } from "../measure.js";
import { GRIDWRIGHT, measured, SCRATCH } from "../process.js";

export function run(args: string[]): void {
  const counts = args.length > 0 ? args.map(Number) : [200, 2000];
  const books = counts.map((count) => {
    const [puzzles, pdf] = [".jsonl", ".pdf"].map((extension) => join(SCRATCH, count + extension));
    succeeded(`nonogram generate --size 20x20 --count ${count} --seed 1 -o ${puzzles}`);
    return { count, ...succeeded(`nonogram book ${puzzles} -o ${pdf}`), bytes: statSync(pdf).size };
  });
  printTable(
    books.map(({ count, wallSeconds, cpuSeconds, peakMb, bytes }) => ({
      "Puzzles of 20 × 20": count,
      Seconds: wallSeconds,
      "CPU seconds": cpuSeconds,
      "CPU, against the first": cpuSeconds / books[0].cpuSeconds,
      "Peak MB": peakMb,
      "PDF MB": bytes / 2 ** 20,
    })),
  );
}

function succeeded(line: string): ReturnType<typeof measured> {
  const result = measured(`${GRIDWRIGHT} ${line}`, { isPinned: false });
  if (result.status !== 0) throw new Error(`gridwright ${line} exited with ${result.status}.`);
  return result;
}
