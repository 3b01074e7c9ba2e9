import { spawnSync } from "node:child_process";
import { build } from "esbuild";
import { expect, test } from "vitest";
import { longTest } from "../support/long.js";
import { puzzleOf } from "../support/nonogram.js";
import { COLORED_FILES, FILES, PICTURE } from "../support/nonogram-files.js";
import { IMPOSSIBLE, jsonLines, workspace } from "./command.js";

const SAMPLE = puzzleOf(PICTURE);
const SQUARE = JSON.stringify(puzzleOf(["##", ".."]));

test("a folder gives the files of every format, and the JSON lines read back", () => {
  const extensions = { clues: "txt", pattern: "p.txt", puzzlink: "u.txt", grid: "g.txt", xml: "pbn", non: "ss" };
  const files = Object.entries(FILES).map(([name, text]) => [`in/a.${extensions[name] ?? name}`, text]);
  const { run } = workspace(Object.fromEntries(files));
  const { status, stdout } = run("nonogram convert in --json");
  expect(status).toBe(0);
  expect(jsonLines(stdout)).toMatchObject(files.map(() => ({ number: 1, version: 1, ...SAMPLE })));
  expect(jsonLines(run("nonogram check --json", { input: stdout }).stdout)).toHaveLength(files.length);
});

test("an ID or a link may stand for a file, and nothing is downloaded", () => {
  const { run } = workspace();
  expect(run(["nonogram", "convert", FILES.pattern.trim(), "--to", "puzzlink"]).stdout).toBe(FILES.puzzlink);
  expect(run(["nonogram", "convert", FILES.puzzlink.trim(), "--to", "pattern"]).stdout).toBe(FILES.pattern);
  expect(run("nonogram solve https://example.invalid/a.non")).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/Nothing is downloaded/),
  });
});

longTest.each(["all.xml", "all.pbn", "all.nonpack", "all.json", "all.txt --to tournament", "all.txt --to pattern"])(
  "several puzzles go into %s",
  (output) => {
    const { run } = workspace({ "a.json": SQUARE, "b.jsonl": `${SQUARE}\n${SQUARE}\n` });
    expect(run(`nonogram convert a.json b.jsonl -o ${output}`)).toMatchObject({ status: 0, stderr: "" });
    const read = jsonLines(run(`nonogram convert ${output.split(" ")[0]} --json`).stdout);
    expect(read).toMatchObject([1, 2, 3].map((number) => ({ number, ...JSON.parse(SQUARE) })));
  },
);

test("a format for one puzzle needs a folder, whose files get its extension", () => {
  const { run, list, read } = workspace({ "set.txt": FILES.pattern.repeat(2) });
  expect(run("nonogram convert set.txt -o all.nin")).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/folder/),
  });
  expect(run("nonogram convert set.txt --to grid -o out/").status).toBe(0);
  expect(list("out")).toEqual(["set-2.txt", "set.txt"]);
  expect(read("out/set-2.txt")).toBe(FILES.grid);
});

test("lost notes are a warning, and a puzzle that would change is not written", () => {
  const { run, list } = workspace({ "a.non": `title "T"\n${FILES.non}`, "c.non": COLORED_FILES.non });
  expect(run("nonogram convert a.non --to nin")).toEqual({
    status: 0,
    stdout: FILES.nin,
    stderr: "a.non: warning: The format nin has no place for the title.\n",
  });
  expect(run("nonogram convert c.non -o c.nin")).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/several colours/),
  });
  expect(run("nonogram convert a.non -o a.pbm --max-work 0").status).toBe(3);
  expect(list()).toEqual(["a.non", "c.non"]);
});

longTest.each(["s.pbm", "s.txt --to grid", "s.txt --to tournament"])(
  "verify reads what solve -o %s writes",
  (output) => {
    const { run } = workspace({ "a.json": SQUARE });
    expect(run(`nonogram solve a.json -o ${output}`).status).toBe(0);
    expect(run(`nonogram verify a.json ${output.split(" ")[0]}`).status).toBe(0);
  },
);

longTest("an unsolved puzzle keeps its header among a tournament's solutions, and gets no picture", () => {
  const { run, list } = workspace({ "set.jsonl": `${IMPOSSIBLE}\n${SQUARE}\n`, "i.json": IMPOSSIBLE });
  const { status, stdout } = run("nonogram solve set.jsonl --to tournament");
  expect({ status, stdout }).toEqual({ status: 1, stdout: "$1\n$2\n1\t1\n0\t0\n" });
  const checked = jsonLines(run("nonogram verify set.jsonl - --json", { input: stdout }).stdout);
  expect(checked).toMatchObject([{ error: { code: "syntax" } }, { valid: true }]);
  expect(run("nonogram solve i.json -o i.pbm").status).toBe(1);
  expect(list()).not.toContain("i.pbm");
});

test.each(["non", "xml", "csv"])("reading %s loads no file of a package", (format) => {
  const options = { input: FILES[format], encoding: "utf8", env: { ...process.env, NODE_DEBUG: "module" } };
  const { status, stderr } = spawnSync(process.execPath, ["dist/gridwright.cjs", "nonogram", "check"], options);
  expect(status).toBe(0);
  expect(stderr).toMatch(/load ".*gridwright.cjs"/);
  expect(stderr).not.toMatch(/load ".*node_modules/);
});

test("a bundle that only solves has no reader in it", async () => {
  const bundleOf = async (name) => {
    const stdin = { contents: `export { ${name} } from "gridwright/nonogram"`, resolveDir: "." };
    return (await build({ stdin, bundle: true, write: false, format: "esm", logLevel: "silent" })).outputFiles[0].text;
  };
  const signs = /puzzleset|saxes|papaparse|jsonc-parser|color-name|tournament|StreamDecoder/;
  for (const name of ["solve", "hint", "generate", "draw"]) expect(await bundleOf(name), name).not.toMatch(signs);
  expect(await bundleOf("parse")).toMatch(signs);
});
