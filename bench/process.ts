import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

export const GRIDWRIGHT = `${process.execPath} ${join(import.meta.dirname, "../dist/gridwright.cjs")}`;

/** A folder for the benchmark's files, which goes when the benchmark does. */
export const SCRATCH = mkdtempSync(join(tmpdir(), "gridwright-bench-"));
process.on("exit", () => rmSync(SCRATCH, { recursive: true, force: true }));

export interface Run {
  readonly status: number;
  readonly stdout: string;
  readonly cpuSeconds: number;
  readonly wallSeconds: number;
  readonly peakMb: number;
}

/** Runs a shell command under GNU time, on one core unless told otherwise. */
export function measured(command: string, { isPinned = true, limitSeconds = 0 } = {}): Run {
  const report = join(SCRATCH, "time.txt");
  const pin = isPinned ? ["taskset", "-c", "0"] : [];
  const args = [
    "-o",
    report,
    "-f",
    "%U %S %e %M",
    ...pin,
    "timeout",
    String(limitSeconds),
    "sh",
    "-c",
    `exec ${command}`,
  ];
  const { status, stdout, error } = spawnSync("/usr/bin/time", args, {
    encoding: "utf8",
    maxBuffer: 2 ** 30,
    stdio: ["ignore", "pipe", "ignore"],
  });
  if (error) throw new Error(`The benchmarks need GNU time, which Debian has as the package time. (${error.message})`);
  const [user, system, wallSeconds, peakKb] = readFileSync(report, "utf8").trim().split(/\s+/).slice(-4).map(Number);
  return { status: status ?? -1, stdout, cpuSeconds: user + system, wallSeconds, peakMb: peakKb / 1024 };
}
