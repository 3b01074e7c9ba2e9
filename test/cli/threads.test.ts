import { once } from "node:events";
import { expect, test } from "vitest";
import { Random } from "../../src/core/random.js";
import { longTest } from "../support/long.js";
import { domino, oddPuzzle, puzzleOf, randomPicture } from "../support/nonogram.js";
import { GRIDWRIGHT, jsonLines, UNIQUE, workspace } from "./command.js";

const timeless = ({ status, stdout, stderr }) => ({
  status,
  stderr,
  lines: jsonLines(stdout).map(({ ms, ...rest }) => rest),
});

longTest("the answers and their order are the same for any --jobs", () => {
  const lines = Array.from({ length: 400 }, (_, seed) => {
    if (seed % 97 === 5) return "{broken";
    if (seed === 3) return JSON.stringify(domino(12));
    return JSON.stringify(seed % 10 ? oddPuzzle(seed) : puzzleOf(randomPicture(new Random(seed), 20, 20, 0.45)));
  });
  const { run } = workspace({ "set.jsonl": lines.join("\n") });
  const [one, ...others] = ["--jobs 1", "--jobs 3", ""].map((jobs) =>
    timeless(run(`nonogram check set.jsonl --json ${jobs}`)),
  );
  expect(one.lines.map(({ number }) => number)).toEqual(lines.map((_, index) => index + 1));
  expect(others).toEqual([one, one]);
});

longTest("a thread that dies costs one puzzle", () => {
  const small = JSON.stringify({ board: ["##", ".#"] });
  const tooBigForTheHeap = JSON.stringify({ board: Array(2000).fill("#".repeat(2000)) });
  const lines = [...Array(300).fill(small), tooBigForTheHeap, ...Array(300).fill(small)];
  const { status, stdout } = workspace({ "set.jsonl": lines.join("\n") }).run(
    "magic-board solve set.jsonl --json --jobs 2",
    {
      env: { NODE_OPTIONS: "--max-old-space-size=100" },
    },
  );
  const outcomes = jsonLines(stdout).map(({ verdict, error }) => verdict ?? error.code);
  expect([status, outcomes]).toEqual([3, lines.map((line) => (line === small ? "unlockable" : "memory-limit"))]);
});

test("a thread that dies of anything but its heap is reported as such", () => {
  const preload = `
    const { parse } = JSON;
    JSON.parse = (text) => {
      if (text.includes("fatal")) process._fatalException(new Error("Died at work"));
      return parse(text);
    };`;
  const lines = [UNIQUE, UNIQUE.replace("{", '{"title":"fatal",'), UNIQUE];
  const { run } = workspace({ "set.jsonl": lines.join("\n"), "preload.cjs": preload });
  const env = { NODE_OPTIONS: "--require ./preload.cjs" };
  const { status, stdout } = run("nonogram solve set.jsonl --json --jobs 2", { env });
  const outcomes = jsonLines(stdout).map(({ verdict, error }) => verdict ?? error.code);
  expect([status, outcomes]).toEqual([2, ["solved", "worker-died", "solved"]]);
});

longTest("a task that heeds no budget is ended on time, and costs one puzzle", () => {
  const preload = `
    const { parse } = JSON;
    JSON.parse = (text) => {
      while (text.includes("stuck"));
      return parse(text);
    };`;
  const lines = [UNIQUE.replace("{", '{"title":"stuck",'), UNIQUE];
  const { run } = workspace({ "set.jsonl": lines.join("\n"), "preload.cjs": preload });
  const env = { NODE_OPTIONS: "--require ./preload.cjs" };
  const { status, stdout } = run("nonogram solve set.jsonl --json --timeout 1", { env });
  expect([status, jsonLines(stdout).map(({ verdict, error }) => verdict ?? error.code)]).toEqual([
    3,
    ["timeout", "solved"],
  ]);
});

test("a file whose cutting moves to a thread gives each puzzle once", () => {
  const line = UNIQUE.replace("{", `{"notes":"${"x".repeat(100_000)}",`);
  const { stdout } = workspace().run("nonogram count --json", { input: `${line}\n`.repeat(15) });
  expect(jsonLines(stdout)).toMatchObject(Array.from({ length: 15 }, (_, at) => ({ number: at + 1, count: 1 })));
});

test("threads answer what has come while more is awaited", async () => {
  const { child, ended } = workspace().start("nonogram solve --json --jobs 2");
  let output = "";
  child.stdout.on("data", (chunk) => {
    output += chunk;
  });
  for (const total of [3, 6]) {
    child.stdin.write(`${UNIQUE}\n`.repeat(3));
    while (output.split("\n").length <= total) await once(child.stdout, "data");
  }
  child.stdin.end();
  expect(await ended).toMatchObject({ status: 0, stderr: "" });
  expect(jsonLines(output)).toHaveLength(6);
});

test("a thread that dies while idle costs nothing", async () => {
  // A thread dies, with a dot on stderr, once the file "die" exists.
  const preload = `
    const { existsSync, writeSync } = require("node:fs");
    if (!require("node:worker_threads").isMainThread) setInterval(() => {
      if (!existsSync("die")) return;
      writeSync(2, ".");
      throw new Error("Died while idle");
    }, 10);`;
  const space = workspace({ "preload.cjs": preload });
  const { child, ended } = space.start("nonogram solve --json --jobs 2", { NODE_OPTIONS: "--require ./preload.cjs" });
  let output = "";
  child.stdout.on("data", (chunk) => {
    output += chunk;
  });
  child.stdin.write(`${UNIQUE}\n`.repeat(3));
  while (output.split("\n").length <= 3) await once(child.stdout, "data");
  space.write("die", "");
  await once(child.stderr, "data");
  child.stdin.end();
  expect(await ended).toMatchObject({ status: 0, stderr: expect.stringMatching(/^\.+$/) });
});

test("results that are written together keep their places among the errors", () => {
  const lines = Array.from({ length: 1500 }, (_, at) => (at % 700 === 600 ? "{broken" : UNIQUE));
  const { shell } = workspace({ "set.jsonl": lines.join("\n") });
  const { stdout } = shell(`${GRIDWRIGHT} nonogram check set.jsonl --json 2>&1`);
  const written = stdout.trimEnd().split("\n");
  expect(written.map((line) => (line.startsWith("{") ? JSON.parse(line).number : "error"))).toEqual(
    lines.flatMap((line, at) => (line === UNIQUE ? at + 1 : ["error", at + 1])),
  );
});
