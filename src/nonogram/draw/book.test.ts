import sharp from "sharp";
import { expect, test } from "vitest";
import { puzzleOf, randomPicture } from "../../../test/support/nonogram.js";
import { Random } from "../../core/random.js";
import { DrawingBudget } from "../../drawing/budget.js";
import { chaptersOf } from "../book/contents.js";
import { book, draw } from "../index.js";
import { puzzleBlocks, titleBlock } from "./book-blocks.js";
import { drawPng } from "./draw.js";
import { Pages } from "./pages.js";

const textsOf = (shapes) =>
  shapes.flatMap((shape) => (shape.kind === "group" ? textsOf(shape.shapes) : shape.kind === "text" ? [shape] : []));

test.each([
  [10, 10, "#", 1],
  [30, 30, "#", 1],
  [70, 90, "#", 6],
  [200, 2, "#rg", 5],
])("%i×%i in %s is printed whole and legibly", (width, height, symbols, fewestTiles) => {
  const puzzle = puzzleOf(randomPicture(new Random(1), width, height, 0.6, symbols));
  const pages = new Pages("letter");
  const blocks = puzzleBlocks(puzzle, "heading", pages, new DrawingBudget());
  const texts = blocks.flatMap(({ shapes }) => textsOf(shapes.slice(1)));
  expect(blocks.length).toBeGreaterThanOrEqual(fewestTiles);
  expect(texts.filter(({ text }) => /\d/.test(text))).toHaveLength(
    [...puzzle.rows, ...puzzle.columns].flatMap((clue) => (clue.length ? clue : [0])).length,
  );
  expect(texts.filter(({ x, y, size }) => size < 7 || x > pages.width || y > pages.height)).toEqual([]);
});

test("a sheet keeps the title back, shows 0 for an empty line, and a symbol with each colour", () => {
  const puzzle = { title: "A <cat>", goal: ["#r", ".."] };
  expect(draw(puzzle)).not.toContain("cat");
  expect(draw(puzzle)).toMatch(/>1r<.*>0</s);
  expect(draw(puzzle, { solution: true })).toContain("A &lt;cat&gt;");
});

test("a book puts easy before hard, and is made even of puzzles that have no grade", async () => {
  const puzzles = [puzzleOf(["#.", ".#"]), { rows: [[2]], columns: [[1]] }, puzzleOf(["##", "#."])];
  expect(chaptersOf(puzzles, {}).map(({ index }) => index)).toEqual([2, 0, 1]);
  expect(chaptersOf(puzzles, { order: "given" }).map(({ index }) => index)).toEqual([0, 1, 2]);
  const warnings = [];
  const pdf = Buffer.from(
    await book(puzzles, { paper: "letter", title: "猫", onWarning: (message) => warnings.push(message) }),
  ).toString("latin1");
  expect(pdf.match(/\/MediaBox \[0 0 612 792\]/g)).toHaveLength(4);
  expect(warnings).toEqual([
    expect.stringContaining("more than one"),
    expect.stringContaining("no solution"),
    expect.stringContaining("猫"),
  ]);
});

test("a colour whose symbol is a digit is printed with a letter", () => {
  expect(draw({ goal: ["#22"] })).toMatch(/>2[a-z]</);
});

test("a long title is cut between characters, and shows that it was", () => {
  const texts = textsOf(titleBlock(`a${"😀".repeat(300)}`, "", new Pages("a4")).shapes);
  expect(texts.map(({ text }) => text).join("")).toBe(`a${"😀".repeat(199)}…`);
});

test("the tiles of a long strip share a page", () => {
  const pages = new Pages("a4");
  const blocks = puzzleBlocks(puzzleOf(["#".repeat(100)]), "heading", pages, new DrawingBudget());
  for (const block of blocks) pages.add(block);
  expect([blocks.length, pages.scenes("").length]).toEqual([3, 1]);
});

test.each([1, 3, 15, 16])("a PNG of %i colours shows each cell in its own", async (count) => {
  const symbols = [..."abcdefghijklmnop".slice(0, count)];
  const colors = Object.fromEntries(symbols.map((symbol, at) => [symbol, { rgb: `#0000${16 + at}` }]));
  const png = await drawPng({ goal: [`${symbols.join("")}.`], colors }, { scale: 3 });
  const blues = [...symbols.map((_, at) => Number.parseInt(String(16 + at), 16)), 255].flatMap((blue) => [
    blue,
    blue,
    blue,
  ]);
  const pixels = await sharp(png).extractChannel("blue").raw().toBuffer();
  expect([...pixels]).toEqual([...blues, ...blues, ...blues]);
});
