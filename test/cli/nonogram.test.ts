import { describe, expect, test } from "vitest";
import { formatSolution } from "../../src/nonogram/index.js";
import { longTest } from "../support/long.js";
import { AMBIGUOUS, ENDLESS, IMPOSSIBLE, jsonLines, PICTURE, UNIQUE, workspace } from "./command.js";

const FILES = { "u.json": UNIQUE, "a.json": AMBIGUOUS, "i.json": IMPOSSIBLE, "e.json": ENDLESS };

test.each([
  ["solve u.json", 0, { verdict: "solved", solutions: [PICTURE], ms: expect.any(Number) }],
  ["solve i.json", 1, { verdict: "none", solutions: [], reason: { kind: "totals-differ" } }],
  ["solve e.json --timeout 0.05", 3, { verdict: "unknown", reason: { kind: "timeout" } }],
  ["solve e.json --max-work 1000", 3, { verdict: "unknown", reason: { kind: "work-limit" } }],
  ["solve e.json --memory 0.1", 3, { verdict: "unknown", reason: { kind: "memory-limit" } }],
  ["solve u.json --seed -5 --jobs 2", 0, { verdict: "solved" }],
  ["check u.json", 0, { verdict: "unique", solutions: [PICTURE] }],
  ["check a.json --ambiguous", 1, { verdict: "multiple", certain: ["??.", "??.", "..."] }],
  ["check i.json", 1, { verdict: "none" }],
  ["count a.json", 0, { count: 2, complete: true }],
  ["count a.json --limit 1", 0, { count: 1, complete: false }],
  ["count i.json", 0, { count: 0, complete: true }],
  ["count e.json --max-work 1000", 3, { count: 0, complete: false }],
])("%s exits with %i", (line, status, fields) => {
  const run = workspace(FILES).run(`nonogram ${line} --json`);
  expect(run).toMatchObject({ status, stderr: "" });
  expect(jsonLines(run.stdout)).toMatchObject([{ source: line.split(" ")[1], number: 1, ...fields }]);
});

test("check --ambiguous exits with 3 if the budget ends between the verdict and the open cells", () => {
  const rooks = Array(12).fill([1]);
  const { run } = workspace({ "rooks.json": JSON.stringify({ rows: rooks, columns: rooks }) });
  const { work } = JSON.parse(run("nonogram check rooks.json --json").stdout);
  const { status, stdout } = run(`nonogram check rooks.json --ambiguous --max-work ${work}`);
  expect(status).toBe(3);
  expect(stdout).toMatch(/^Multiple solutions.*The work limit/s);
});

describe("for a person", () => {
  test("solve prints the solution and nothing else", () => {
    const { stdout } = workspace(FILES).run("nonogram solve u.json");
    expect(stdout).toBe(`${formatSolution(JSON.parse(UNIQUE), PICTURE)}\n`);
  });

  test.each([
    ["solve i.json", /^No solution\. .*row.*column/],
    ["solve e.json --max-work 10", /^Unknown\. The work limit/],
    ["check u.json", /^Unique\..*■ ■ {3}2/s],
    ["check a.json", /differ in 4 cells.*\? \? {3}1\n\? \? {3}1\n/s],
    ["check a.json --ambiguous", /all solutions share, with \? in the 4 cells/],
    ["count a.json", /^2 solutions\.\n$/],
    ["count a.json --limit 1", /^More than 1 solution\.\n$/],
    ["count u.json a.json", /^u\.json #1\n1 solution\.\n\na\.json #1\n2 solutions\.\n$/],
  ])("%s", (line, expected) => {
    expect(workspace(FILES).run(`nonogram ${line}`).stdout).toMatch(expected);
  });
});

describe("verify", () => {
  test.each(["solve u.json", "solve u.json --json", "check u.json"])("accepts what %s prints", (line) => {
    const { run } = workspace(FILES);
    const input = run(`nonogram ${line}`).stdout;
    expect(run("nonogram verify u.json -", { input })).toMatchObject({
      status: 0,
      stdout: expect.stringMatching(/^Valid/),
    });
  });

  test("names the lines that fail", () => {
    const { status, stdout } = workspace(FILES).run("nonogram verify u.json - --json", { input: "##.\n.#.\n...\n#.#" });
    expect(status).toBe(1);
    expect(JSON.parse(stdout).failures.map(({ line }) => line)).toEqual([
      { kind: "column", index: 0 },
      { kind: "column", index: 1 },
    ]);
  });

  test("places a fault of the answer in the answer's file", () => {
    const { status, stderr } = workspace({ ...FILES, "x.txt": "##.\n#q.\n" }).run("nonogram verify u.json x.txt");
    expect(status).toBe(2);
    expect(stderr).toMatch(/^x\.txt:2:2: "q" is no cell/);
  });

  longTest("pairs a batch of answers with a batch of puzzles, and misses none", () => {
    const { run } = workspace({ ...FILES, "set.jsonl": `${UNIQUE}\n${AMBIGUOUS}\n` });
    run("nonogram solve set.jsonl -o both.json");
    run("nonogram solve u.json -o one.json");
    expect(jsonLines(run("nonogram verify set.jsonl both.json --json").stdout)).toMatchObject([
      { number: 1, valid: true },
      { number: 2, valid: true },
    ]);
    expect(run("nonogram verify set.jsonl one.json")).toMatchObject({
      status: 2,
      stderr: "one.json: There is no answer for puzzle 2.\n",
    });
    expect(run("nonogram verify u.json both.json").stderr).toMatch(/more answers than the 1 puzzle/);
  });
});

test("a search that is refused its address space ends as unknown", () => {
  const preload = 'WebAssembly.Instance = function () { throw new RangeError("Out of memory"); };';
  const { status, stdout } = workspace({ "preload.cjs": preload }).run("nonogram check --json", {
    input: JSON.stringify({ rows: [[1], [1]], columns: [[1], [1]] }),
    env: { NODE_OPTIONS: "--require ./preload.cjs" },
  });
  expect([status, JSON.parse(stdout).reason.kind]).toEqual([3, "memory-limit"]);
});
