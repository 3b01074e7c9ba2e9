import { execFileSync } from "node:child_process";

export function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1];
}

/** The median milliseconds of each action. They take turns, after a turn each to warm up, so that noise hits all alike. */
export function sideBySide(actions: readonly (() => unknown)[], rounds = 7): number[] {
  const times = actions.map((): number[] => []);
  for (let round = 0; round <= rounds; round++) {
    actions.forEach((action, index) => {
      const started = performance.now();
      action();
      if (round > 0) times[index].push(performance.now() - started);
    });
  }
  return times.map(median);
}

/** How far a module's source raises the peak memory of a fresh process, in megabytes, beyond what `setUp` does. */
export function peakGrowthMb(setUp: string, source: string): number {
  const script = `${setUp}; const before = process.resourceUsage().maxRSS; ${source};
    console.log((process.resourceUsage().maxRSS - before) / 1024)`;
  return Number(execFileSync(process.execPath, ["--input-type=module", "-e", script], { encoding: "utf8" }));
}

/** Prints a Markdown table, ready for the docs. */
export function printTable(rows: readonly Record<string, string | number>[]): void {
  const headings = Object.keys(rows[0]);
  const cell = (value: string | number): string =>
    typeof value === "string"
      ? value
      : value.toLocaleString("en", value < 100 ? { maximumSignificantDigits: 3 } : { maximumFractionDigits: 0 });
  const lines = [
    headings,
    headings.map(() => "---"),
    ...rows.map((row) => headings.map((heading) => cell(row[heading]))),
  ];
  console.log(`${lines.map((cells) => `| ${cells.join(" | ")} |`).join("\n")}\n`);
}
