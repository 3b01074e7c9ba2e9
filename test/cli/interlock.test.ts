import { expect, test } from "vitest";
import { packedXmpuzzle } from "../support/interlock.js";
import { jsonLines, workspace } from "./command.js";

const FILES = { "yes.txt": "AAAA\nAB.A\nAA..\n", "no.txt": "AAA\nABA\nAAA\n", "some.txt": "ABC\nBAC\n" };

test("solve shows the plan move by move", () => {
  const stdout = `Separable. Level 2, in 2 moves.

1. Slide B right by 1
   A A A A
   A B . A
   A A . .

2. Slide B down and away
   A A A A
   A . B A
   A A . .
`;
  expect(workspace(FILES).run("interlock solve yes.txt")).toEqual({ status: 0, stdout, stderr: "" });
});

test("solve marks what hooks two pieces, and exits by the verdict", () => {
  const { run } = workspace(FILES);
  expect(run("interlock solve no.txt")).toMatchObject({
    status: 1,
    stdout: expect.stringMatching(/^Locked.*row 2.*column 2.*A B A <\n.*\^\n$/s),
  });
  const lines = ["some.txt", "no.txt --solid", "yes.txt --timeout 0"];
  expect(lines.map((line) => run(`interlock solve ${line}`).status)).toEqual([1, 0, 3]);
});

test.each(["yes.txt", "no.txt", "some.txt", "no.txt --solid"])("verify accepts what solve prints for %s", (line) => {
  const { run } = workspace(FILES);
  const input = run(`interlock solve ${line} --json`).stdout;
  expect(run(`interlock verify ${line} -`, { input })).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/^Valid/),
  });
});

test("verify names the first collision", () => {
  const input = '[{"pieces": ["B"], "direction": "down", "distance": null}]';
  const { status, stdout } = workspace(FILES).run("interlock verify yes.txt - --json", { input });
  expect([status, jsonLines(stdout)[0].reason]).toMatchObject([1, { kind: "collision", step: 0 }]);
});

test("a BurrTools file is a batch that goes on past a bad assembly", () => {
  const file = packedXmpuzzle({
    shapes: [['x="1" y="1" z="1"', "#"]],
    supplies: '<shape id="0" count="2"/>',
    assemblies: ["0 0 0 0 0 0 0 0", "0 0 0 0 0 0 1 0"],
  });
  const { status, stdout } = workspace({ "burrs/two.xmpuzzle": file }).run("interlock solve burrs --json");
  expect([status, jsonLines(stdout)]).toMatchObject([
    2,
    [
      { number: 1, error: { line: 5 } },
      { number: 2, level: [1] },
    ],
  ]);
});

test.each(["6x6", "4x4x3 --json"])("what generate prints for %s reads back", (size) => {
  const { run } = workspace();
  const input = run(`interlock generate --size ${size} --pieces 3 --level 3 --seed 1`).stdout;
  expect(jsonLines(run("interlock solve --json", { input }).stdout)[0].level[0]).toBe(3);
});

test("generate says when it returns less than was asked for", () => {
  expect(workspace().run("interlock generate --level 99 --max-work 100000 --seed 1")).toMatchObject({
    status: 3,
    stdout: expect.stringMatching(/^([A-C.]{8}\n){8}$/),
    stderr: expect.stringMatching(/best so far/),
  });
});

test("draw writes SVG and PDF", () => {
  const { run, read } = workspace(FILES);
  run("interlock draw yes.txt -o yes.svg");
  run("interlock draw some.txt --solid -o some.pdf");
  expect(read("yes.svg")).toMatch(/^<svg.*2\. Slide B down.*<\/svg>\n$/s);
  expect(read("some.pdf")).toMatch(/^%PDF/);
});

test("names stay text in the terminal", () => {
  const input = JSON.stringify({ grid: ["AB", "BA"], names: { A: "\x1b[2J" } });
  const { stdout } = workspace().run("interlock solve", { input });
  expect(stdout).toContain("\\u001b[2J");
  expect(stdout).not.toContain("\x1b");
});
