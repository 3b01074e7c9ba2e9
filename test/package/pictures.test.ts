import { readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { gzipSync } from "node:zlib";
import { expect, inject, test } from "vitest";
import { run } from "./install.js";

const cwd = inject("installed");
const shipped = (path) => readFileSync(join(cwd, "node_modules/gridwright/dist", path), "utf8");

test("the pictures can be imported and required, and the command writes the same", () => {
  const source = `const { pictures } = require("gridwright/pictures");
    import("gridwright/pictures").then((other) => console.log(JSON.stringify(other.pictures === pictures && pictures[0])));`;
  const written = run(join(cwd, "node_modules/.bin/gridwright"), [
    "nonogram",
    "pictures",
    "--theme",
    "animals",
    "--json",
  ]);
  expect(JSON.parse(written.split("\n")[0])).toEqual({
    source: "pictures",
    number: 1,
    ...JSON.parse(run(process.execPath, ["-e", source], { cwd })),
  });
});

test("a picture's type is that of a puzzle, and passes through daily", () => {
  const source = `import { check, daily } from "gridwright/nonogram";
    import { pictures, type Theme } from "gridwright/pictures";
    const today = daily(pictures, "2027-01-01");
    export const facts: [Theme, string, string] = [today.theme, today.title, check(today).verdict];
    // @ts-expect-error
    export const theme: Theme = "cars";`;
  const names = ["pictures.mts", "pictures.cts"];
  for (const name of names) writeFileSync(join(cwd, name), source);
  expect(
    run(resolve("node_modules/.bin/tsc"), ["--noEmit", "--strict", "--module", "nodenext", ...names], { cwd }),
  ).toBe("");
});

test("the module needs no other, and is under 45 kB gzipped", () => {
  expect(shipped("pictures.js")).not.toMatch(/\bimport\b|WebAssembly/);
  expect(gzipSync(shipped("pictures.js")).length).toBeLessThan(45_000);
});

test.each(["THIRD-PARTY-LICENSES.txt", "studio/licenses.txt"])("%s has the pictures' credits and licences", (path) => {
  expect(shipped(path)).toMatch(
    /Twemoji.*Attribution 4.0 International Public License.*Pictogrammers.*Apache License/s,
  );
});
