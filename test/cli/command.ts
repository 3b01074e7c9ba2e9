import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { onTestFinished } from "vitest";
import { Random } from "../../src/core/random.js";
import { puzzleOf, randomPicture } from "../support/nonogram.js";

const COMMAND = resolve("dist/gridwright.cjs");
const { NO_COLOR, FORCE_COLOR, ...ENVIRONMENT } = process.env;

/** The command, in a line for `shell`. */
export const GRIDWRIGHT = `"${process.execPath}" "${COMMAND}"`;

export const PICTURE = ["##.", "#..", "...", "#.#"];
export const UNIQUE = JSON.stringify(puzzleOf(PICTURE));
export const AMBIGUOUS = JSON.stringify(puzzleOf(["#..", ".#.", "..."]));
export const IMPOSSIBLE = '{"rows":[[1],[1]],"columns":[[1],[]]}';
/** Takes far longer than any test waits. */
export const ENDLESS = JSON.stringify(puzzleOf(randomPicture(new Random(1), 100, 100, 0.45)));

export function jsonLines(text) {
  return text
    .trimEnd()
    .split("\n")
    .map((line) => JSON.parse(line));
}

/** A folder with the given files, in which the command runs. It is removed after the test. */
export function workspace(files = {}) {
  const cwd = mkdtempSync(join(tmpdir(), "gridwright-"));
  onTestFinished(() => rmSync(cwd, { recursive: true, force: true }));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(cwd, name)), { recursive: true });
    writeFileSync(join(cwd, name), content);
  }
  const argsOf = (line) => [COMMAND, ...(Array.isArray(line) ? line : line.split(" ").filter(Boolean))];
  return {
    cwd,
    read: (name) => readFileSync(join(cwd, name), "utf8"),
    bytes: (name) => readFileSync(join(cwd, name)),
    write: (name, content) => writeFileSync(join(cwd, name), content),
    list: (folder = ".") => readdirSync(join(cwd, folder)).sort(),
    run(line, { input = "", env = {} } = {}) {
      const options = { cwd, input, env: { ...ENVIRONMENT, ...env }, encoding: "utf8", maxBuffer: 2 ** 28 };
      const { status, stdout, stderr } = spawnSync(process.execPath, argsOf(line), options);
      return { status, stdout, stderr };
    },
    shell(line) {
      const options = { cwd, env: ENVIRONMENT, encoding: "utf8", timeout: 60_000 };
      const { status, stdout, stderr } = spawnSync("sh", ["-c", line], options);
      return { status, stdout, stderr };
    },
    /** The child's standard input and output are the keys and the screen. Needs util-linux's `script`. */
    startOnTerminal(line) {
      const env = { ...ENVIRONMENT, TERM: "xterm", SHELL: "/bin/sh" };
      const child = spawn("script", ["-qec", `exec ${GRIDWRIGHT} ${line}`, "/dev/null"], { cwd, env });
      onTestFinished(() => void child.kill("SIGKILL"));
      return child;
    },
    start(line, env = {}) {
      const child = spawn(process.execPath, argsOf(line), { cwd, env: { ...ENVIRONMENT, ...env } });
      onTestFinished(() => void child.kill("SIGKILL"));
      let stderr = "";
      child.stderr.on("data", (chunk) => {
        stderr += chunk;
      });
      return { child, ended: once(child, "close").then(([status, signal]) => ({ status, signal, stderr })) };
    },
  };
}
