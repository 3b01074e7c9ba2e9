import { lstatSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { GRIDWRIGHT, jsonLines, UNIQUE, workspace } from "./command.js";

const TITLED = '{"title":"Dot","goal":["#"]}';
const MISTYPED = '{"rows":[[1]],"columns":[[-1]]}';

test("a folder's companion files are passed over", () => {
  const companion = "\0\x05\x16\x07\0\x02\0\0Mac OS X";
  const names = ["in/._a.json", "in/__MACOSX/a.json", "in/~$a.csv", "in/.#a.json"];
  const folder = workspace({ "in/a.json": UNIQUE, ...Object.fromEntries(names.map((name) => [name, companion])) });
  const { status, stdout } = folder.run("nonogram check in --json");
  expect([status, jsonLines(stdout).map(({ source }) => source)]).toEqual([0, ["in/a.json"]]);
});

test("a batch goes on past each file of the output folder that has to stay, and a dangling link is one", () => {
  const folder = workspace({ "set.jsonl": `${UNIQUE}\n`.repeat(3), "out/set.txt": "old" });
  symlinkSync("absent", join(folder.cwd, "out/set-2.txt"));
  const { status, stderr } = folder.run("nonogram solve set.jsonl -o out/");
  expect(status).toBe(2);
  expect(stderr).toMatch(/^out.set.txt: The file exists.*\nout.set-2.txt: A link .*--force.*\n$/);
  expect([folder.read("out/set.txt"), folder.read("out/set-3.txt")]).toEqual(["old", expect.stringContaining("■")]);
  expect(folder.run("nonogram solve set.jsonl -o out/set-2.txt").status).toBe(2);
  expect(lstatSync(join(folder.cwd, "out/set-2.txt")).isSymbolicLink()).toBe(true);
  expect(folder.run("nonogram solve set.jsonl -o out/ --force").status).toBe(0);
});

test.each(["solve bad.json -o", "solve absent.json -o", "check bad.json --proof"])(
  "a failed run removes the empty folders that it made, and no others: %s",
  (line) => {
    const { run, shell, list } = workspace({ "bad.json": MISTYPED });
    shell("mkdir old");
    for (const folder of ["old/", "old/new/newer/", "new/"]) expect(run(`nonogram ${line} ${folder}`).status).toBe(2);
    expect([list(), list("old")]).toEqual([["bad.json", "old"], []]);
  },
);

test.each(["solve a.json -o", "check a.json --proof"])("a new folder may be named by way of another: %s", (line) => {
  const { run, list } = workspace({ "a.json": TITLED });
  expect(run(`nonogram ${line} absent/../new/`).status).toBe(0);
  expect(list("new")).not.toEqual([]);
});

describe("an input", () => {
  const FILES = {
    "set.jsonl": `${TITLED}\n${MISTYPED}\n`,
    "one.json": TITLED,
    "in/list.json": `[${TITLED},${UNIQUE}]`,
    "two/a.g": UNIQUE,
    "two/a.json": TITLED,
  };

  test.each([
    ["convert set.jsonl -o ./set.jsonl", "set.jsonl"],
    ["convert -o set.jsonl < set.jsonl", "set.jsonl"],
    ["convert one.json --to nin -o one.json", "one.json"],
    ["solve one.json -o one.json", "one.json"],
    ["check one.json --json -o .", "one.json"],
    ["repair two/a.json --lock one.json -o one.json", "one.json"],
    ["convert in --json -o in", "in/list.json"],
    ["convert two --json -o two", "two/a.json"],
  ])("is not replaced by less than it held: %s", (line, name) => {
    const folder = workspace(FILES);
    const { status, stderr } = folder.shell(`${GRIDWRIGHT} nonogram ${line} --force`);
    expect([status, folder.read(name)]).toEqual([2, FILES[name]]);
    expect(stderr).toContain(`${name}: This input is left as it is`);
  });

  test.each(["one.json", ". --json"])("is rewritten where nothing is lost: -o %s", (output) => {
    const folder = workspace(FILES);
    expect(folder.run(`nonogram convert one.json --title New --force -o ${output}`).status).toBe(0);
    expect(JSON.parse(folder.read("one.json"))).toMatchObject({ title: "New", goal: ["#"] });
  });
});
