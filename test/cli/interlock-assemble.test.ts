import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { layersOf } from "../support/interlock.js";
import { longTest } from "../support/long.js";
import { jsonLines, workspace } from "./command.js";

const PENTOMINOES =
  ".##/##./.#. ##### ####/#... ##../.### ##/##/#. ###/.#./.#. #.#/### #../#../### #../##./.## .#./###/.#. ####/.#.. ##./.#./.##";
const pentominoesIn = (width, height) =>
  JSON.stringify({
    target: [Array(height).fill("#".repeat(width))],
    pieces: PENTOMINOES.split(" ").map((piece) => ({ layers: layersOf(piece) })),
  });
function problemOf(count, assemblies = []) {
  const solutions = assemblies.map((text) => `<solution><assembly>${text}</assembly></solution>`).join("");
  return `<problem><shapes><shape id="1" count="${count}"/></shapes><result id="0"/><solutions>${solutions}</solutions></problem>`;
}
const cubesInRow = (...problems) => `<puzzle version="2"><shapes><voxel x="3" y="1" z="1">+++</voxel>
<voxel x="1" y="1" z="1" name="cube">#</voxel></shapes><problems>${problems.join("")}</problems></puzzle>`;

const FILES = {
  "problem.json": readFileSync("examples/interlock/problem.json"),
  "locked.txt": "AB\nBA\n---\nBA\nAB\n",
  "small.json": '{"target": [["###"]], "pieces": [{"layers": [["##"]]}]}',
  "4x15.json": pentominoesIn(15, 4),
  "two.xmpuzzle": cubesInRow(problemOf(2), problemOf(3)),
  "half.xmpuzzle": cubesInRow(problemOf(2, ["0 0 0 0 1 0 0 0", "0 0 0 0 2 0 0 0"]), problemOf(3)),
};

test("assemble exits by what it found", () => {
  const { run } = workspace(FILES);
  const outcomes = [
    ["problem.json", 0, /^3 assemblies, of which 1 comes apart.\n\n1. Level 2.1. Pieces: A = key; B = hook/],
    ["locked.txt", 1, /^1 assembly, of which none comes apart.\n$/],
    ["locked.txt --no-disassembly --keep 0", 0, /^1 assembly.\n$/],
    ["small.json", 1, /^No assembly. The pieces have 2 cells, but the target needs 3.\n$/],
    ["4x15.json --max-work 1000", 3, /^No assembly so far. The work limit/],
  ];
  for (const [line, status, text] of outcomes) {
    expect(run(`interlock assemble ${line}`)).toEqual({ status, stdout: expect.stringMatching(text), stderr: "" });
  }
});

test("assemble gives a line for each problem, or for the one that is asked for", () => {
  const { run } = workspace(FILES);
  const linesOf = (flags) => jsonLines(run(`interlock assemble two.xmpuzzle --json ${flags}`).stdout);
  const second = { number: 2, assemblies: 1, separable: 1, complete: true, best: [{ grid: ["ABC"], level: [1, 1] }] };
  expect(linesOf("")).toMatchObject([{ number: 1, assemblies: 2 }, second]);
  expect(linesOf("--problem 2")).toMatchObject([second]);
  expect(linesOf("--problem 3")[0].error.message).toBe("There is no problem 3: the file has 2 problems.");
});

longTest("one problem has the same result on any number of threads", () => {
  const { run } = workspace(FILES);
  const [one, three] = [1, 3].map((jobs) => {
    const { ms, work, ...result } = JSON.parse(run(`interlock assemble 4x15.json --json --jobs ${jobs}`).stdout);
    return result;
  });
  expect(one).toMatchObject({ assemblies: 368, separable: 368, complete: true });
  expect(three).toEqual(one);
});

test("solve, verify and draw assemble a file that stores no assembly", () => {
  const { run, write } = workspace(FILES);
  const { stdout } = run("interlock solve two.xmpuzzle");
  expect(stdout).toMatch(/#1: problem 1\nSeparable.*\nPieces: A, B = cube.\n.*#2: problem 2\n/s);
  write("answer.txt", stdout);
  expect(run("interlock verify two.xmpuzzle answer.txt").status).toBe(0);
  expect(run("interlock draw two.xmpuzzle").status).toBe(0);
  expect(run("interlock solve two.xmpuzzle --max-work 0").status).toBe(3);
});

test("a problem in JSON is assembled too, so loose pieces get their sheet", () => {
  const { run } = workspace(FILES);
  expect(run("interlock draw problem.json --assembly")).toMatchObject({
    status: 0,
    stdout: expect.stringContaining("hook"),
  });
  expect(run("interlock solve small.json")).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/^small.json:1.*has no assembly/),
  });
});

test("--problem picks all the stored assemblies of a problem, or assembles one that stores none", () => {
  const { run, write, list } = workspace(FILES);
  const solved = (number) => jsonLines(run(`interlock solve half.xmpuzzle --json --problem ${number}`).stdout);
  expect(solved(1)).toMatchObject([{ problem: 1 }, { problem: 1 }]);
  const [second, ...others] = solved(2);
  expect([second.problem, second.level, others]).toEqual([2, [1, 1], []]);
  expect(solved(3)[0].error.message).toBe("There is no problem 3: the file has 2 problems.");
  write("answer.json", JSON.stringify(second));
  expect(run("interlock verify half.xmpuzzle answer.json --problem 2").status).toBe(0);
  expect(run("interlock convert half.xmpuzzle --problem 2 -o pieces/").status).toBe(0);
  expect(list("pieces")).toHaveLength(3);
});
