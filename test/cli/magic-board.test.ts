import { expect, test } from "vitest";
import { longTest } from "../support/long.js";
import { jsonLines, workspace } from "./command.js";

const FILES = { "yes.txt": "##\n.#\n", "no.txt": "#.\n.#\n" };

test("solve starts with YES or NO, and shows why", () => {
  const { run } = workspace(FILES);
  expect(run("magic-board solve yes.txt")).toEqual({ status: 0, stdout: "YES\n1 2\n. 3\n", stderr: "" });
  expect(run("magic-board solve no.txt")).toMatchObject({
    status: 1,
    stdout: expect.stringMatching(/^NO\n.*2 groups.*\nA \.\n\. B\n$/),
  });
});

test.each(["solve yes.txt", "solve no.txt", "strokes no.txt"])("verify accepts what %s prints", (line) => {
  const { run } = workspace(FILES);
  const input = run(`magic-board ${line} --json`).stdout;
  expect(run(`magic-board verify ${line.split(" ")[1]} -`, { input }).status).toBe(0);
});

test("verify names the first wrong step", () => {
  const { status, stdout } = workspace(FILES).run("magic-board verify yes.txt - --json", { input: "r1c1 r2c2" });
  expect([status, jsonLines(stdout)[0].reason]).toMatchObject([1, { kind: "wrong-line", step: 1 }]);
});

test.each([
  ["", [[0, 0]]],
  ["[]", [[0, 0]]],
  ["[[0,0]]", [[0, 1]]],
  ['{"sequence":[[0,0],[0,1]]}', [[1, 1]]],
])("hint takes the marks %j", (marks, cells) => {
  const { status, stdout } = workspace({ ...FILES, marks }).run("magic-board hint yes.txt --marks marks --json");
  expect([status, jsonLines(stdout)[0]]).toMatchObject([0, { kind: "step", cells }]);
});

longTest("generate reports its seed, and its output reads back", () => {
  const { run } = workspace();
  const first = run("magic-board generate --size 7x5 --diamonds 12");
  const seed = /^Seed: (\d+)\n$/.exec(first.stderr)[1];
  expect(run(`magic-board generate --size 7x5 --diamonds 12 --seed ${seed}`).stdout).toBe(first.stdout);
  expect(run("magic-board solve -", { input: first.stdout }).status).toBe(0);
  const input = run("magic-board generate --count 3 --json").stdout;
  expect(jsonLines(run("magic-board solve --json", { input }).stdout).map(({ verdict }) => verdict)).toEqual(
    Array(3).fill("unlockable"),
  );
  expect(run("magic-board generate --size 3x3 --diamonds 9").status).toBe(2);
  expect(run("magic-board generate --max-work 0").status).toBe(3);
});

longTest("generate saves several boards only where they read back", () => {
  const { run, list } = workspace();
  expect(run("magic-board generate --count 2 -o two.txt")).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("-o folder/"),
  });
  expect(list()).toEqual([]);
  for (const output of ["one.txt", "two.json --count 2", "two.jsonl --count 2", "two/ --count 2"]) {
    run(`magic-board generate --seed 1 -o ${output}`);
  }
  expect(jsonLines(run("magic-board solve . --json").stdout).map(({ verdict }) => verdict)).toEqual(
    Array(7).fill("unlockable"),
  );
});

test("every verb takes the shared options, and draw keeps to them", () => {
  const { run } = workspace(FILES);
  const input = "r1c1 r1c2 r2c2";
  expect(run("magic-board verify yes.txt - --timeout 9 --memory 9 --seed 9 --jobs 1", { input }).status).toBe(0);
  expect(run("magic-board draw yes.txt --timeout 0").status).toBe(3);
});

longTest("draw writes SVG and PDF, and several into a folder", () => {
  const { run, read, list } = workspace(FILES);
  run("magic-board draw yes.txt -o yes.svg");
  run("magic-board draw no.txt -o no.pdf");
  expect(read("yes.svg")).toMatch(/^<svg.*>3<\/text>.*<\/svg>\n$/s);
  expect(read("no.pdf")).toMatch(/^%PDF/);
  expect(run("magic-board draw yes.txt no.txt -o both.svg").status).toBe(2);
  run("magic-board draw yes.txt no.txt -o out/ --to svg");
  expect(list("out")).toEqual(["no.svg", "yes.svg"]);
});
