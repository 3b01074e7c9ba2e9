import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";

const COMMAND = fileURLToPath(new URL("../../dist/gridwright.cjs", import.meta.url));

/** Runs the built command with --json, and returns its lines. */
export function gridwright(args, input) {
  const options = { input, encoding: "utf8", maxBuffer: 2 ** 30 };
  const { stdout } = spawnSync(process.execPath, [COMMAND, ...args, "--json"], options);
  return stdout
    .split("\n")
    .filter(Boolean)
    .map((line) => JSON.parse(line));
}
