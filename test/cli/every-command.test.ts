import { once } from "node:events";
import { describe, expect, test } from "vitest";
import manifest from "../../package.json" with { type: "json" };
import { FAMILIES } from "../../src/cli/families.js";
import { longTest, rounds } from "../support/long.js";
import { AMBIGUOUS, ENDLESS, IMPOSSIBLE, jsonLines, UNIQUE, workspace } from "./command.js";

const VERBS = Object.entries(FAMILIES).flatMap(([family, { verbs }]) =>
  Object.keys(verbs).map((verb) => `${family} ${verb}`),
);
const hasSignals = process.platform !== "win32";

describe("usage", () => {
  test.each(VERBS.slice(0, rounds(VERBS.length)))("%s has help with an example", (verb) => {
    const { status, stdout } = workspace().run(`${verb} --help`);
    expect(status).toBe(0);
    expect(stdout).toMatch(new RegExp(`Examples:.*gridwright ${verb} `, "s"));
  });

  test("--version", () => {
    expect(workspace().run("--version")).toEqual({ status: 0, stdout: `${manifest.version}\n`, stderr: "" });
  });

  test.each([
    ["", /Usage/],
    ["nonogram solv", /Did you mean solve/],
    ["nonogram solve u.json --fast", /unknown option/],
    ["nonogram solve u.json --timeout soon", /must be a number/],
    ["nonogram solve u.json --timeout -1", /0 or more/],
    ["nonogram solve u.json --jobs 0", /whole number from 1/],
    ["nonogram solve u.json --seed 1.5", /whole number/],
    ["nonogram solve u.json --from doc", /choices are/],
    ["nonogram solve - -", /only once/],
    ["nonogram solve u.json -o out.doc", /must end in .*\.json/],
    ["nonogram solve u.json -o nowhere/out.json", /^nowhere.out\.json: No such file/],
    ["nonogram solve missing.non", /^missing\.non: No such file/],
    ["nonogram solve u.json --from non", /^u\.json:1: .*"rows" section/],
    ["nonogram verify u.json", /missing required argument/],
  ])("%j is refused", (line, message) => {
    const { status, stdout, stderr } = workspace({ "u.json": UNIQUE }).run(line);
    expect({ status, stdout }).toEqual({ status: 2, stdout: "" });
    expect(stderr).toMatch(message);
    expect(stderr).not.toMatch(/^\s+at /m);
  });
});

describe("batches", () => {
  test("a bad puzzle gets an error line, and the rest go on", () => {
    const input = `{"rows":[[1],\n${UNIQUE}\n\n{"rows":[[-1]],"columns":[[1]]}\n${UNIQUE}`;
    const { stdout, stderr } = workspace().run("nonogram solve --json", { input });
    expect(jsonLines(stdout)).toMatchObject([
      { source: "-", number: 1, error: { code: "syntax", line: 1 } },
      { number: 2, verdict: "solved" },
      { number: 3, error: { code: "invalid-puzzle", line: 4, column: 11 } },
      { number: 4, verdict: "solved" },
    ]);
    expect(stderr).toContain("<stdin>:4:11: Row 1, block 1");
  });

  test.each([
    [0, [UNIQUE, AMBIGUOUS]],
    [1, [IMPOSSIBLE, UNIQUE]],
    [3, [IMPOSSIBLE, ENDLESS, IMPOSSIBLE]],
    [2, [ENDLESS, "{}", ENDLESS, IMPOSSIBLE]],
  ])("the gravest exit code wins: %i", (status, lines) => {
    expect(workspace().run("nonogram solve - --max-work 100000", { input: lines.join("\n") }).status).toBe(status);
  });

  test("a folder stands for its puzzle files, sorted by path", () => {
    const { run } = workspace({ "in/b.json": UNIQUE, "in/a/z.JSON": UNIQUE, "in/a.non": UNIQUE, "in/notes.md": "" });
    const sources = jsonLines(run("nonogram solve in --json").stdout).map(({ source }) => source.replaceAll("\\", "/"));
    expect(sources).toEqual(["in/a.non", "in/a/z.JSON", "in/b.json"]);
  });

  test("a folder without puzzles is an error", () => {
    expect(workspace({ "in/notes.md": "" }).run("nonogram solve in")).toMatchObject({ status: 2, stdout: "" });
  });

  test("each result comes before the next puzzle is sent", async () => {
    const { child, ended } = workspace().start("nonogram solve - --json");
    for (const number of [1, 2]) {
      child.stdin.write(`${UNIQUE}\n`);
      expect(JSON.parse(await once(child.stdout, "data"))).toMatchObject({ number, verdict: "solved" });
    }
    child.stdin.end();
    expect((await ended).status).toBe(0);
  });

  longTest("a batch larger than the heap is streamed", () => {
    const line = JSON.stringify({ ...JSON.parse(UNIQUE), description: "x".repeat(50_000) });
    const { run } = workspace({ "list.json": `[${Array(2000).fill(line)}]` });
    const { status, stdout } = run("nonogram count list.json --json", {
      env: { NODE_OPTIONS: "--max-old-space-size=32" },
    });
    expect(status).toBe(0);
    expect(jsonLines(stdout)).toHaveLength(2000);
  });

  test("a closed pipe ends the command without a word", async () => {
    const { child, ended } = workspace({ "set.jsonl": `${UNIQUE}\n`.repeat(20_000) }).start("nonogram solve set.jsonl");
    await once(child.stdout, "data");
    child.stdout.destroy();
    expect(await ended).toMatchObject({ status: 141, stderr: "" });
  });
});

describe("--output", () => {
  const FILES = { "u.json": UNIQUE, "set.jsonl": `${UNIQUE}\n${AMBIGUOUS}\n`, "old.txt": "old" };

  longTest("the extension picks the format", () => {
    const { run, read } = workspace(FILES);
    for (const output of ["many.json", "many.jsonl", "many.txt"]) {
      expect(run(`nonogram count set.jsonl -o ${output}`)).toEqual({ status: 0, stdout: "", stderr: "" });
    }
    run("nonogram count u.json -o one.json");
    expect(JSON.parse(read("one.json"))).toMatchObject({ count: 1 });
    expect(JSON.parse(read("many.json"))).toMatchObject([{ count: 1 }, { count: 2 }]);
    expect(jsonLines(read("many.jsonl"))).toMatchObject([{ count: 1 }, { count: 2 }]);
    expect(read("many.txt")).toBe(run("nonogram count set.jsonl").stdout);
  });

  test("a file is replaced only with --force, and never by errors alone", () => {
    const { run, read, list } = workspace(FILES);
    expect(run("nonogram count u.json -o old.txt")).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("--force"),
    });
    expect(run("nonogram count missing.json -o old.txt --force").status).toBe(2);
    expect(read("old.txt")).toBe("old");
    expect(run("nonogram count u.json -o old.txt --force").status).toBe(0);
    expect(read("old.txt")).toBe("1 solution.\n");
    expect(list()).toEqual(Object.keys(FILES).sort());
  });

  test("a folder gets a file for each result, also where names clash", () => {
    const { run, list, read } = workspace({ ...FILES, "other/u.json": AMBIGUOUS });
    expect(run("nonogram count set.jsonl u.json other -o out/ --json").status).toBe(0);
    expect(list("out")).toEqual(["set-2.json", "set.json", "u.json", "u~2.json"]);
    expect(JSON.parse(read("out/u~2.json")).count).toBe(2);
  });

  test.runIf(hasSignals)("Ctrl-C stops a search, and leaves the old file and no other", async () => {
    const { start, read, list } = workspace({ ...FILES, "hard.jsonl": `${UNIQUE}\n${ENDLESS}\n` });
    const before = list();
    const { child, ended } = start("nonogram solve hard.jsonl -o old.txt --force --json");
    await once(child.stdout, "data");
    child.kill("SIGINT");
    expect(await ended).toMatchObject({ signal: "SIGINT", stderr: "" });
    expect(list()).toEqual(before);
    expect(read("old.txt")).toBe("old");
  });
});

describe("the terminal", () => {
  test("colour comes only when forced on a pipe, and NO_COLOR wins", () => {
    const { run } = workspace({ "u.json": UNIQUE });
    const hasColor = (env) => run("nonogram check u.json", { env }).stdout.includes("\x1b[");
    expect([{ CI: "1" }, { FORCE_COLOR: "1" }, { FORCE_COLOR: "1", NO_COLOR: "1" }].map(hasColor)).toEqual([
      false,
      true,
      false,
    ]);
  });

  test.each([[[]], [["--json"]], [["--\x1b[2J"]]])("a user's control characters stay text, with %j", (flags) => {
    const input = JSON.stringify({ ...JSON.parse(UNIQUE), title: "\x1b]0;x\x07\x9b2J\u202e" });
    const { stdout, stderr } = workspace().run(["nonogram", "solve", "-", "\x1b[2J\x9b.non", ...flags], { input });
    expect(stderr).toContain("\\u001b[2J");
    expect((stdout + stderr).replaceAll("\n", "")).not.toMatch(/[\p{Cc}\p{Cf}]/u);
  });
});
