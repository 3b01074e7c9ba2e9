import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

export const GRIDWRIGHT = `${process.execPath} ${join(import.meta.dirname, "../dist/gridwright.cjs")}`;

/** A folder for the benchmark's files, which goes when the benchmark does. */
export const SCRATCH = mkdtempSync(join(tmpdir(), "gridwright-bench-"));
process.on("exit", () => rmSync(SCRATCH, { recursive: true, force: true }));

const MS_BETWEEN_LOOKS = 10;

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

/** Runs a program on all cores. Its peak is the largest sum, at any look, of its own peak so far and its children's. */
export async function measuredTree(
  program: string,
  args: readonly string[],
): Promise<{ status: number; seconds: number; peakMb: number }> {
  const started = performance.now();
  // Extra certificates slow every start of Node.
  const child = spawn(program, args, { stdio: "ignore", env: { ...process.env, NODE_EXTRA_CA_CERTS: "" } });
  let peakKb = 0;
  const watch = setInterval(() => {
    peakKb = Math.max(peakKb, treePeakKb(String(child.pid)));
  }, MS_BETWEEN_LOOKS);
  const [status] = await once(child, "exit");
  clearInterval(watch);
  return { status, seconds: (performance.now() - started) / 1000, peakMb: peakKb / 1024 };
}

function treePeakKb(id: string): number {
  try {
    const own = Number(/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${id}/status`, "utf8"))?.[1] ?? 0);
    const children = readdirSync(`/proc/${id}/task`).flatMap(
      (thread) => readFileSync(`/proc/${id}/task/${thread}/children`, "utf8").match(/\d+/g) ?? [],
    );
    return children.reduce((sum, child) => sum + treePeakKb(child), own);
  } catch (error) {
    // It may end while it is being looked at.
    if (["ENOENT", "ESRCH"].includes((error as NodeJS.ErrnoException).code ?? "")) return 0;
    throw error;
  }
}
