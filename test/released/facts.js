// Runs a release's programs with an installed package, and lists the facts that a caller may rely on.
import { execFileSync, spawnSync } from "node:child_process";
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";

export const FAMILIES = ["nonogram", "magic-board", "interlock"];

/** The fields whose value is promised. Of the others only the type is, since a later release may find another solution. */
const EXACT = /^(?:verdict|valid|count|complete|lineSolvable|source|number|is|reason\.kind|error\.(?:code|name|line))$/;

function factsOf(value, path = "") {
  if (value === null) return [`${path}=null`];
  if (Array.isArray(value)) return [`${path}:array`, ...value.flatMap((item) => factsOf(item, `${path}[]`))];
  if (typeof value !== "object") return [EXACT.test(path) ? `${path}=${value}` : `${path}:${typeof value}`];
  return Object.entries(value).flatMap(([key, field]) => factsOf(field, path ? `${path}.${key}` : key));
}

const sorted = (facts) => [...new Set(facts)].sort();

/** `folder` must lie in a project that has the package installed. */
export function copyRelease(version, folder) {
  cpSync(join(import.meta.dirname, version), folder, { recursive: true });
  return folder;
}

/** The facts of each call in `calls.cjs`, from a program of the `type` "module" or "commonjs". */
export function libraryFacts(folder, type) {
  const paths = ["./calls.cjs", ...FAMILIES.map((family) => `gridwright/${family}`)];
  const [name, load] =
    type === "module"
      ? ["program.mjs", (path) => `await import("${path}")`]
      : ["program.cjs", (path) => `require("${path}")`];
  writeFileSync(join(folder, name), `const [calls, ...families] = [${paths.map(load)}];\ncalls.print(...families);`);
  const results = JSON.parse(execFileSync(process.execPath, [name], { cwd: folder, encoding: "utf8" }));
  return Object.fromEntries(results.map(([call, result]) => [call, sorted(factsOf(result))]));
}

function factsOfOutput(command, output) {
  if (command.endsWith("--help")) return output.match(/(?<=^ {2}(?:-\w, )?)--?[\w-]+|"[\w-]+"(?=[,)])/gm);
  if (!output.startsWith("{")) return output ? ["text"] : [];
  return output.split(/\n(?=\{)/).flatMap((object) => factsOf(JSON.parse(object)));
}

/** The facts of each line of `commands.sh`. They run in order, since a line may read what an earlier one wrote. */
export function commandFacts(folder, binFolder) {
  const commands = readFileSync(join(folder, "commands.sh"), "utf8").match(/^[^#\n].*/gm);
  const env = { ...process.env, NODE_EXTRA_CA_CERTS: "", PATH: binFolder + delimiter + process.env.PATH };
  const options = { cwd: join(folder, "inputs"), env, encoding: "utf8", timeout: 60_000 };
  return Object.fromEntries(
    commands.map((command) => {
      const { status, stdout } = spawnSync("bash", ["-o", "pipefail", "-c", command], options);
      return [command, [`exit=${status}`, ...sorted(factsOfOutput(command, stdout))]];
    }),
  );
}
