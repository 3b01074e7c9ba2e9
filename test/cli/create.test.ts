import { expect, test } from "vitest";
import { IMPOSSIBLE, jsonLines, UNIQUE, workspace } from "./command.js";

const FILES = { "u.json": UNIQUE, "switch.txt": "#...\n.#..\n....\n####\n", "lock.txt": "####\n####\n####\n####\n" };

test("a generated puzzle reads back, and so does its picture through a PNG", () => {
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
