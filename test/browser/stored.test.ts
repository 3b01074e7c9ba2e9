// Saves and links that a release has written. See test/stored.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { openStudio } from "./studio.js";

const stored = (name) => readFileSync(`test/stored/v1/${name}`, "utf8");
const puzzleOf = (route) => JSON.parse(stored(`${route.split("/")[0]}.json`));

async function exported(studio) {
  await studio.click("Export");
  const { bytes } = await studio.download(studio.page.url().includes("#nonogram") ? "Download" : "JSON");
  await studio.press("Escape");
  return JSON.parse(bytes);
}

async function openWithSaves(text, options) {
  const studio = await openStudio("#nonogram", options);
  await studio.page.evaluate((saves) => {
    for (const [key, save] of Object.entries(saves)) localStorage.setItem(key, JSON.stringify(save));
  }, JSON.parse(text));
  await studio.reload();
  return studio;
}

test.each(
  stored("links.txt")
    .trim()
    .split("\n")
    .map((link) => [link.slice(1, link.indexOf("?")), link]),
)("a link of version 1 to %s", async (route, link) => {
  const studio = await openStudio(link);
  await expect.poll(() => studio.saved(route)).toBeDefined();
  expect(await exported(studio)).toEqual({ ...puzzleOf(route), ...(route === "nonogram/play" && { goal: undefined }) });
});

test("the saves of version 1, of every view and of the book", async () => {
  const studio = await openWithSaves(stored("saves.json"));
  for (const [route, cells, edit] of [
    [
      "nonogram/design",
      { "2,2": /^black/ },
      { goal: ["#r.", "#..", "..#", "#.#"], rows: expect.any(Array), columns: expect.any(Array) },
    ],
    ["nonogram/solve", { "1,0": /^black/ }],
    ["interlock/play", { "4,4": /^empty/, "4,5": /^piece key/ }],
    ["interlock/design", { "2,2": /^piece A/ }, { grid: ["AAAAC", "AB.AD", "AAA.C"] }],
    ["magic-board/play", { "0,0": /step 1/ }],
    ["magic-board/design", { "1,0": /^diamond/ }, { board: ["#.#", "###"] }],
    ["nonogram/play", { "1,0": /^black/, "2,0": /^crossed/, "3,0": /filled in pencil/ }],
  ]) {
    await studio.go(`#${route}`);
    const { progress, ...puzzle } = await exported(studio);
    expect(puzzle, route).toEqual({ ...puzzleOf(route), ...edit });
    expect(progress?.version, route).toBe(route.endsWith("design") ? undefined : 1);
    for (const [cell, readout] of Object.entries(cells)) {
      await studio.board.hover(cell.split(",").map(Number));
      await studio.expectText(".readout", readout);
    }
  }
  await studio.click("Export");
  await studio.pick("Book");
  await studio.expectText("dialog li .entry", /^Sample, 3 × 4 easy$/);
  expect([await studio.field("Book title").inputValue(), await studio.field("Paper").inputValue()]).toEqual([
    "Samples",
    "Letter",
  ]);
});

test("a saved book with every setting opens, and is printed by them", async () => {
  const studio = await openWithSaves(readFileSync("test/stored/book-v1/saves.json", "utf8"));
  await studio.click("Export");
  await studio.pick("Book");
  const shown = {
    "Size, in mm or in": "170 x 240 mm",
    "Per page": "2",
    "Book language": "Deutsch",
    Subtitle: "Mit allen Feldern",
    "Book author": "Gridwright",
    "Copyright page": "Erste Auflage\n\nAlle Rechte vorbehalten",
  };
  for (const [name, value] of Object.entries(shown)) expect(await studio.field(name).inputValue()).toBe(value);
  for (const name of ["Large print", "No letters in colour answers"])
    expect(await studio.field(name).isChecked()).toBe(true);
  const pdf = (await studio.download("Download the book")).bytes.toString("latin1");
  expect(pdf).toContain("/MediaBox [0 0 481.8");
  expect(pdf).toContain("/Lang (de)");
});

test("saves open with their history, their guessed clues and their place in the bin", async () => {
  const text = readFileSync("test/stored/history-v1/saves.json", "utf8");
  const [deleted, game, worksheet] = Object.values(JSON.parse(text));
  // The bin keeps work only for a time.
  const studio = await openWithSaves(text, { setUp: ({ clock }) => clock.setFixedTime(deleted.deletedAt + 60_000) });
  await studio.click("Redo");
  await studio.expectSaved("nonogram/play", { ...game.state, pencil: ["???", "???", "???", "#??"] });
  for (let step = 0; step < 3; step++) await studio.click("Undo");
  await studio.expectSaved("nonogram/play", { marks: game.state.puzzle.givens, pencil: game.state.pencil });

  await studio.click("Open");
  await studio.page.getByText("Deleted work").click();
  await studio.click("Restore");
  await studio.click(/^Corner/);
  await studio.expectSaved("nonogram/play", deleted.state);

  await studio.go("#nonogram/solve");
  await studio.expectStatus("Verdict", /if these clues are right/);
  await studio.click("Undo");
  await studio.expectSaved("nonogram/solve", { rows: "2\n1" });
  await studio.click("Redo");
  await studio.expectSaved("nonogram/solve", worksheet.state);
});

test("a game in a file opens with its progress, in every family", async () => {
  const studio = await openStudio();
  for (const family of ["nonogram", "interlock", "magic-board"]) {
    const text = readFileSync(`test/stored/progress-v1/${family}.json`, "utf8");
    const { version, ...progress } = JSON.parse(text).progress;
    await studio.drop("game.json", text);
    await studio.expectSaved(`${family}/play`, { puzzle: puzzleOf(family), ...progress });
  }
});
