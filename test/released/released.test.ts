// Programs written against each release still compile and run. A later release may add to their results, never take away.
import { copyFileSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { beforeAll, describe, expect, inject, test } from "vitest";
import { run } from "../package/install.js";
import { commandFacts, copyRelease, FAMILIES, libraryFacts } from "./facts.js";

const VERSIONS = readdirSync(import.meta.dirname).filter((name) => /^v\d/.test(name));

/** A program that compiles if each export can stand in for its released self, and has every field that it had. */
function typeCheckOf(family, declarations) {
  const names = (pattern) => declarations.match(pattern).map((match) => match.split(" ").at(-1));
  const lines = [
    `import * as today from "gridwright/${family}";`,
    `import type * as released from "./types/${family}.js";`,
    'import type { Known, Lost, None } from "./compatible.js";',
    `type Words = ${[...new Set(declarations.match(/"[\w-]+"|(?<=readonly )\w+(?=: ")/g))].map((word) => `"${word.replaceAll('"', "")}"`).join(" | ")};`,
    "declare function known<T>(value: T): Known<T, Words>;",
    ...names(/^export declare (?:function|class) \w+/gm).flatMap((name) => [
      `const ${name}: typeof released.${name} = known(today.${name});`,
      `type LostFrom_${name} = None<Lost<typeof released.${name}, typeof today.${name}>>;`,
    ]),
    ...names(/^export declare (?:type|interface|class) \w+/gm).map(
      (name) => `type ${name} = None<Lost<released.${name}, today.${name}>>;`,
    ),
  ];
  return lines.join("\n");
}

describe.each(VERSIONS)("programs written against %s", (version) => {
  const folder = join(inject("installed"), `released-${version}`);
  const read = (name) => readFileSync(join(folder, name), "utf8");

  /** The recorded facts that are not among today's, each with its call or command. */
  const lostFrom = (record, today) =>
    Object.entries(JSON.parse(read(record))).flatMap(([program, facts]) =>
      facts
        .split(" ")
        .filter((fact) => !today[program].includes(fact))
        .map((fact) => `${program} has lost ${fact}`),
    );

  beforeAll(() => void copyRelease(version, folder));

  test("compile", () => {
    copyFileSync(join(import.meta.dirname, "compatible.d.ts"), join(folder, "compatible.d.ts"));
    const programs = FAMILIES.flatMap((family) => [`${family}.mts`, `${family}.cts`].map((name) => [name, family]));
    for (const [name, family] of programs)
      writeFileSync(join(folder, name), typeCheckOf(family, read(`types/${family}.d.ts`)));
    const flags = ["--noEmit", "--strict", "--module", "nodenext"];
    expect(run(resolve("node_modules/.bin/tsc"), [...flags, ...programs.map(([name]) => name)], { cwd: folder })).toBe(
      "",
    );
  });

  test.each(["module", "commonjs"])("get the same fields from the library, as %s", (type) => {
    expect(lostFrom("calls.json", libraryFacts(folder, type))).toEqual([]);
  });

  test("get the same fields and exit codes from the command", () => {
    const today = commandFacts(folder, join(inject("installed"), "node_modules/.bin"));
    expect(lostFrom("commands.json", today)).toEqual([]);
  });
});
