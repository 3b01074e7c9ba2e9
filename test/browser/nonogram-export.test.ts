import { expect, test } from "vitest";
import { parse } from "../../src/nonogram/index.js";
import { puzzleOf } from "../support/nonogram.js";
import { openStudio, openWith, tempFile } from "./studio.js";

const PICTURE = ["####.", "#..##", ".....", "##..#", "#...."];
const pagesOf = (pdf) => pdf.toString("latin1").match(/\/Type \/Page\b/g).length;

test("every format downloads, and reads back as the same clues", async () => {
  const studio = await openWith("nonogram/design", { title: "Flag / Fähnchen", goal: PICTURE });
  await studio.click("Export");
  await studio.expectText("dialog option", /\.cnf/);
  const labels = await studio.page.locator("dialog option").allTextContents();
  expect(labels).toHaveLength(14);
  for (const label of labels) {
    await studio.field("Format").selectOption(label);
    // Chromium drops downloads beyond ten a second.
    await studio.page.waitForTimeout(150);
    const { name, bytes } = await studio.download("Download");
    expect(name).toBe(`flag-fähnchen${/\((.*)\)/.exec(label)[1]}`);
    if (name.endsWith(".cnf")) expect(String(bytes)).toMatch(/^p cnf/m);
    else expect(parse(bytes)[0], label).toMatchObject(puzzleOf(PICTURE));
  }
  await studio.expectMessage(/has no place for the title/);
});

test("a format that cannot hold the puzzle is refused", async () => {
  const studio = await openWith("nonogram/play", { goal: ["#r"] });
  await studio.click("Export");
  await studio.field("Format").selectOption("Pattern game ID (.txt)");
  await studio.click("Download");
  await studio.expectMessage(/Cannot export: .*several colours/);
});

test("the sheet, as PDF, SVG and PNG", async () => {
  const studio = await openWith("nonogram/play", { title: "Flag", goal: PICTURE });
  await studio.click("Export");
  await studio.pick("Sheet");
  await studio.field("Paper of the PDF").selectOption("Letter");
  expect((await studio.download("PDF")).bytes.toString("latin1").match(/MediaBox.*/g)).toEqual([
    "MediaBox [0 0 612 792]",
  ]);
  expect(String((await studio.download("SVG")).bytes)).not.toContain("Flag");
  await studio.field("With the solution").check();
  expect(String((await studio.download("SVG")).bytes)).toContain("Flag");
  expect((await studio.download("The picture as PNG")).bytes.toString("latin1", 1, 4)).toBe("PNG");
});

test("a book gathers puzzles from the work, from files and from the generator, and keeps them", async () => {
  const studio = await openWith("nonogram/play", { title: "Flag", goal: PICTURE });
  await studio.click("Export");
  await studio.pick("Book");
  await studio.click("Add this puzzle");
  await studio.field("Add files").setInputFiles([tempFile("bad.json", "{"), "examples/nonogram/lighthouse.non"]);
  await studio.expectMessage(/Cannot add bad.json, line 1/);
  await studio.expectText("dialog h2", /2 puzzles/);
  await studio.page.getByText("Add a generated puzzle").click();
  await studio.click("Generate");
  await studio.expectText("dialog h2", /3 puzzles/);
  await studio.field("Book title").fill("Rainy Days");
  await studio.expectAccessible();
  await studio.reload();
  await studio.click("Export");
  await studio.pick("Book");
  await studio.expectText("dialog li .entry", /^Flag, 5 × 5.*\nLighthouse, 25 × 25.*\nUntitled, 15 × 15.*$/);
  const { name, bytes } = await studio.download("Download the book");
  expect(name).toBe("rainy-days.pdf");
  expect(pagesOf(bytes)).toBeGreaterThan(2);
});

test("the book follows a new title, flags faulty puzzles, and a removal is undone after a reload", async () => {
  const studio = await openWith("nonogram/design", { title: "Flag", goal: ["#.", ".#"] });
  const openBook = () => studio.click("Export").then(() => studio.pick("Book"));
  await openBook();
  await studio.click("Add this puzzle");
  const files = [["#.", ".#"], [".."]].map((goal) => tempFile("more.json", JSON.stringify({ goal })));
  await studio.field("Add files").setInputFiles(files);
  await studio.expectText("dialog li .entry", /^Flag.*several solutions\n.*repeats an earlier puzzle\n.*blank$/);
  await studio.expectText("dialog .card", /^3 puzzles to look at/);
  await studio.click("Close");
  await studio.field("Title").fill("Dots");
  await openBook();
  const place = await studio.button("Remove puzzle 2").boundingBox();
  await studio.click("Remove puzzle 1");
  await studio.expectText("dialog li", /^Dots.*removed/);
  expect(await studio.button("Remove puzzle 2").boundingBox()).toEqual(place);
  await studio.reload();
  await openBook();
  await studio.click("Undo that");
  await studio.expectText("dialog li", /^Dots.*\n.*\n.*$/);
  await studio.click("Redo that");
  await studio.expectText("dialog h2", /2 puzzles/);
});

test("a book takes the gallery's pictures once, and says what it needs of a font", async () => {
  const studio = await openWith("nonogram/play", { goal: PICTURE });
  await studio.click("Export");
  await studio.pick("Book");
  await studio.page.getByText("Add pictures from the gallery").click();
  await studio.field("Theme").selectOption("Sea");
  await studio.page.getByRole("button", { name: /^Add [1-9]\d* pictures$/ }).click();
  await studio.button("Add 0 pictures").waitFor();
  await studio.field("Book language").selectOption("日本語");
  await studio.click("Download the book");
  await studio.expectMessage(/Cannot export: The font lacks .*\. Choose a Japanese font/);
  await studio.field("Book language").selectOption("Русский");
  await studio.field("Choose a font").setInputFiles("node_modules/dejavu-fonts-ttf/ttf/DejaVuSerif.ttf");
  expect((await studio.download("Download the book")).bytes.toString("latin1")).toContain("DejaVuSerif");
});

test("a generator that is stopped gives its best so far, and one that gives up says so plainly", async () => {
  const studio = await openStudio("#nonogram/play");
  await studio.click("Open");
  for (const [name, value] of Object.entries({ Width: 9, Height: 9, Colours: 8 })) await studio.setNumber(name, value);
  await studio.field("Grade").selectOption("Hard");
  await studio.click("Generate");
  await studio.page.getByText("Stop to take the nearest so far.").waitFor();
  await studio.click("Stop");
  await studio.expectMessage(/nearest to your order so far/);
  await expect.poll(async () => (await studio.saved("nonogram/play"))?.puzzle.rows).toHaveLength(9);
  await studio.go("#interlock/play");
  await studio.click("Open");
  for (const [name, value] of Object.entries({ Width: 2, Height: 2, Layers: 1, Level: 9 }))
    await studio.setNumber(name, value);
  await studio.click("Generate");
  await studio.expectMessage(/nearest to your order\. The search took too long/);
});
