import { readFileSync } from "node:fs";
import { join } from "node:path";
import sharp from "sharp";
import { expect, test } from "vitest";
import { pixelArt, svg } from "../support/images.js";
import { jsonLines, workspace } from "./command.js";

const png = (image) => image.png().toBuffer();

test("a folder goes on past a broken file, keeps files of one stem apart, and tells of repeats", async () => {
  const { run, read, list, cwd } = workspace({
    "in/a-flag.gif": await pixelArt().gif().toBuffer(),
    "in/a-flag.png": await png(pixelArt().flop()),
    "in/broken.png": "no picture",
  });
  const { status, stderr } = run("nonogram make in --jobs 2 --credit Me --json -o out/ --sheet out/sheet.png");
  const message = "in/a-flag.png repeats in/a-flag.gif, mirrored.";
  expect(status).toBe(2);
  expect(stderr).toContain(`in/a-flag.png: warning: ${message}\nin/broken.png: This is not`);
  expect(list("out")).toEqual(["a-flag.json", "a-flag~2.json", "sheet.png"]);
  const second = JSON.parse(read("out/a-flag~2.json"));
  expect(second).toMatchObject({ title: "A flag", copyright: "Me" });
  expect(second.warnings).toContainEqual({ kind: "repeat", message });
  expect(second).not.toHaveProperty("thumbnail");
  expect(await sharp(readFileSync(join(cwd, "out/sheet.png"))).metadata()).toMatchObject({ width: 552, height: 216 });
});

test("a warning leaves the exit code alone, and stays out of a saved puzzle", async () => {
  const { run, read } = workspace({ "a.png": await png(pixelArt()), "b.png": await png(pixelArt(3)) });
  expect(run("nonogram make a.png b.png -o out/")).toMatchObject({
    status: 0,
    stderr: expect.stringContaining("repeats"),
  });
  expect(read("out/b.json")).not.toMatch(/warnings|style/);
});

test("--size takes one number for the longer side", () => {
  const { run } = workspace({ "a.svg": svg('<path d="M2 2h20v5H9v5H2z"/>') });
  const [{ rows, columns }] = jsonLines(run("nonogram make a.svg --size 12 --json").stdout);
  expect([columns.length, rows.length]).toEqual([12, 6]);
});

test.each([
  ["--size 2000", "size must be"],
  ["--palette reed", "reed"],
  ["--sheet sheet.jpg", ".png or .pdf"],
  ["--sheet missing/sheet.pdf", "No such file"],
  ["--sheet a.png --force", "one of the pictures"],
])("%s is refused once, before any picture", (option, cause) => {
  const { status, stdout, stderr } = workspace({ "a.png": "", "b.png": "" }).run(`nonogram make a.png b.png ${option}`);
  expect([status, stdout, stderr.split(cause).length]).toEqual([2, "", 2]);
  expect(stderr).not.toContain("b.png");
});

test("the names that make gives to colours are kept where there is room, and are no loss elsewhere", () => {
  const { run } = workspace({ "a.png": readFileSync("examples/pictures/apple.png") });
  const [non, xml] = ["non", "xml"].map((format) =>
    run(`nonogram make a.png --size 10 --palette red,green --to ${format}`),
  );
  expect([non.status, non.stderr]).toEqual([0, expect.not.stringContaining("no place")]);
  expect(xml.stdout).toContain('name="red"');
});

test("an empty picture, and a file in place of a folder, are called by their names", () => {
  const { run } = workspace({ "a.png": "" });
  expect(run("nonogram make a.png")).toMatchObject({ status: 2, stderr: "a.png: The file is empty.\n" });
  expect(run("nonogram check a.png --proof a.png").stderr).toBe("a.png: This is a file, not a folder.\n");
});
