import { expect, test } from "vitest";
import { drawPng } from "../../src/nonogram/index.js";
import { pixelArt, SLOW_SVG, svg } from "../support/images.js";
import { longTest } from "../support/long.js";
import { IMPOSSIBLE, jsonLines, UNIQUE, workspace } from "./command.js";

const FILES = { "u.json": UNIQUE, "switch.txt": "#...\n.#..\n....\n####\n", "lock.txt": "####\n####\n####\n####\n" };

longTest("a generated puzzle reads back, and so does its picture through a PNG", () => {
  const { run } = workspace();
  const input = run("nonogram generate --size 12x9 --grade easy --seed 4 --json").stdout;
  expect(jsonLines(run("nonogram grade --json", { input }).stdout)[0].grade).toBe("easy");
  run("nonogram draw --solution -o picture.png", { input });
  expect(jsonLines(run("nonogram make picture.png --json").stdout)[0]).toMatchObject({
    goal: jsonLines(input)[0].goal,
    changed: [],
  });
});

test("an order that cannot be met ends with a message", () => {
  expect(workspace().run("nonogram generate --size 3x3 --grade extreme --json")).toMatchObject({
    status: 3,
    stderr: expect.stringContaining("No extreme puzzle of 3×3"),
  });
});

test("repair shows what it changed, or why it could not", () => {
  const { run } = workspace(FILES);
  expect(run("nonogram repair switch.txt")).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/^Fair\. 1 cell changed/),
  });
  expect(run("nonogram repair switch.txt --suggest").stdout).toMatch(/^Make row \d, column \d \w+: that is enough\./);
  expect(run("nonogram repair switch.txt --lock lock.txt")).toMatchObject({
    status: 1,
    stdout: expect.stringContaining("locked"),
  });
});

test("make refuses what is no image", () => {
  expect(workspace(FILES).run("nonogram make u.json")).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("not a PNG, JPEG or GIF"),
  });
});

longTest("make finds every kind of image in a folder, and other verbs say that they are pictures", async () => {
  const { run } = workspace({
    "in/a.svg": svg('<circle cx="9" cy="9" r="8"/>'),
    "in/b.webp": await pixelArt().webp({ lossless: true }).toBuffer(),
    "in/c.avif": await pixelArt().avif({ lossless: true }).toBuffer(),
    "in/d.tif": await pixelArt().tiff({ compression: "none" }).toBuffer(),
  });
  expect(jsonLines(run("nonogram make in --jobs 2 --json").stdout).map(({ goal }) => goal.length)).toEqual([
    30, 4, 4, 4,
  ]);
  const { stderr } = run("nonogram grade in/a.svg in/b.webp in/c.avif in/d.tif");
  expect(stderr.match(/This is a picture/g)).toHaveLength(4);
});

test("an SVG that takes minutes to draw keeps to --timeout", () => {
  expect(workspace({ "a.svg": SLOW_SVG }).run("nonogram make a.svg --timeout 0.5").status).toBe(3);
});

test("draw prints the empty puzzle, and fails for a solution that there is not", () => {
  const { run } = workspace({ ...FILES, "i.json": IMPOSSIBLE });
  expect(run("nonogram draw u.json").stdout).toMatch(/^□ □ □ 2\n/);
  expect(run("nonogram draw i.json --solution").status).toBe(1);
});

test("a book is made past a bad puzzle, which is reported", () => {
  const { run, read } = workspace({ ...FILES, "bad.json": "{" });
  expect(run("nonogram book u.json bad.json -o book.pdf")).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/^bad\.json:1/),
  });
  expect(read("book.pdf")).toMatch(/^%PDF/);
  expect(run("nonogram book u.json").stderr).toContain("-o book.pdf");
});

test("a PNG needs a solution even without --solution", () => {
  const { run } = workspace({ ...FILES, "i.json": IMPOSSIBLE });
  expect(run("nonogram draw i.json -o i.png")).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("no solution"),
  });
  expect(run("nonogram draw u.json -o u.png").status).toBe(0);
});

test("asking for fixes to clues with no solution says that they have none", () => {
  const { status, stdout } = workspace({ "none.json": IMPOSSIBLE }).run("nonogram repair none.json --suggest --json");
  expect(status).toBe(1);
  expect(jsonLines(stdout)[0]).toMatchObject({ verdict: "none", reason: { message: expect.any(String) } });
});

test("a suggested given is not called a change", () => {
  expect(workspace(FILES).run("nonogram repair switch.txt --suggest --givens").stdout).toMatch(
    /^Give row \d, column \d as \w+:/,
  );
});

test("a book whose timeout ran out is made, with exit code 3", () => {
  const { run, read } = workspace(FILES);
  expect(run("nonogram book switch.txt --timeout 0 -o book.pdf").status).toBe(3);
  expect(read("book.pdf")).toMatch(/^%PDF/);
});

longTest("a folder of pictures becomes titled puzzles that make a book, and a .txt file reads back", async () => {
  const { run, read, list } = workspace({
    "in/My cat.png": await drawPng({ goal: ["##", "#."] }),
    "in/dog.png": await drawPng({ goal: ["#.", "##"] }),
  });
  expect(run("nonogram make in -o out/").status).toBe(0);
  expect(list("out")).toEqual(["My cat.json", "dog.json"]);
  expect(JSON.parse(read("out/My cat.json")).title).toBe("My cat");
  expect(run("nonogram book out -o book.pdf")).toMatchObject({
    status: 0,
    stderr: expect.stringMatching(/^.*too short.*\n$/),
  });
  expect(run("nonogram book in/dog.png -o other.pdf").stderr).toContain("This is a picture");
  run("nonogram generate --count 2 --to txt -o texts/");
  expect(run("nonogram check texts").status).toBe(0);
  run("nonogram generate --seed 7 -o one.txt");
  const [made, again] = ["generate --seed 7", "convert one.txt --title Seven"].map(
    (line) => jsonLines(run(`nonogram ${line} --json`).stdout)[0],
  );
  expect(again).toMatchObject({ rows: made.rows, columns: made.columns, title: "Seven" });
});

longTest("no file is written for what could not be repaired or drawn, and the reason is told", () => {
  const { run, list } = workspace({ ...FILES, "i.json": IMPOSSIBLE });
  const before = list();
  for (const [line, status] of [
    ["repair i.json -o out.non", 1],
    ["repair i.json -o out.json", 1],
    ["draw i.json --solution -o out.txt", 1],
    ["repair switch.txt --max-work 0 -o out.non", 3],
    ["repair switch.txt --suggest -o out.non", 2],
    ["draw i.json --solution -o out.svg", 1],
    ["draw i.json --solution -o out.pdf", 1],
  ]) {
    expect(run(`nonogram ${line}`), line).toMatchObject({ status, stderr: expect.stringMatching(/\w/) });
  }
  expect(list()).toEqual(before);
});

test("a book whose work ran out exits with 3, and the terminal's drawing keeps the givens", () => {
  const { run } = workspace({ ...FILES, "given.json": '{"goal": ["#.", ".#"], "givens": ["#?", "??"]}' });
  expect(run("nonogram book switch.txt --max-work 0 -o book.pdf").status).toBe(3);
  expect(run("nonogram draw given.json").stdout).toMatch(/Given.*\n#\?\n\?\?\n$/);
});

test("a hint gives no mistake away beyond --reveal, nor the picture to a player who left dots for open cells", () => {
  const { run } = workspace({
    "p.json": '{"goal": ["####", "####", "#..."]}',
    "dots.txt": "#...\n....\n....\n",
    "wrong.txt": "????\n????\n???#\n",
  });
  expect(run("nonogram hint p.json --marks wrong.txt --reveal line").stdout).toBe("1 mark is wrong. Look at row 3.\n");
  expect(run("nonogram hint p.json --marks dots.txt").stdout).toMatch(/^8 marks are wrong.*write \? where.*\n$/);
});
