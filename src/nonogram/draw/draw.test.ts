import sharp from "sharp";
import { expect, test } from "vitest";
import { puzzleOf, randomPicture } from "../../../test/support/nonogram.js";
import { Random } from "../../core/random.js";
import { DrawingBudget } from "../../drawing/budget.js";
import { textWidth } from "../../drawing/paragraph.js";
import { draw, drawPdf, drawPng } from "../index.js";
import { withColorNames } from "./color-names.js";
import { piecesOf } from "./fitting.js";
import { Sheet } from "./sheet.js";

const ROOM = [500, 680];
const sheetOf = (width, height, symbols = "#", fill = 0.9) =>
  new Sheet(puzzleOf(randomPicture(new Random(1), width, height, fill, symbols)), {
    measure: textWidth,
    smallestText: 7,
  });
const numbersIn = (sheet, { cell, tile }) =>
  sheet.shapes(cell, undefined, true, new DrawingBudget(), tile?.slots).filter(({ text }) => /\d/.test(text ?? ""));

test.each([
  [10, 10, "#", 1, false],
  [30, 30, "#", 1, false],
  [55, 20, "#", 1, true],
  [70, 90, "#", 4, false],
  [200, 2, "#rg", 5, true],
])("%i×%i in %s is printed whole and legibly", (width, height, symbols, fewest, isTurned) => {
  const sheet = sheetOf(width, height, symbols);
  const pieces = piecesOf(sheet, ROOM);
  expect(pieces.length).toBeGreaterThanOrEqual(fewest);
  if (fewest === 1) expect(pieces).toMatchObject([{ isTurned }]);
  const cells = new Set();
  for (const piece of pieces) {
    const size = sheet.size(piece.cell, piece.tile?.slots);
    const [across, down] = piece.isTurned ? size.toReversed() : size;
    expect(across <= ROOM[0] && down <= ROOM[1]).toBe(true);
    expect(numbersIn(sheet, piece).filter(({ size }) => size < 7)).toEqual([]);
    const [xs, ys] = piece.tile?.slots ?? sheet.axes(1).map(({ sizes }) => [...sizes.keys()]);
    for (const x of xs) for (const y of ys) cells.add(`${x} ${y}`);
  }
  expect(cells.size).toBe(sheet.axes(1).reduce((product, { sizes }) => product * sizes.length, 1));
});

test("each tile has the whole clues of its rows and columns", () => {
  const sheet = sheetOf(70, 90);
  const pieces = piecesOf(sheet, ROOM);
  const [across, down] = pieces[0].tile.counts;
  const { rows, columns } = sheet.puzzle;
  expect(pieces.flatMap((piece) => numbersIn(sheet, piece))).toHaveLength(
    across * rows.flat().length + down * columns.flat().length,
  );
});

test("in tiles, each clue stands in order, in line with its own row or column", () => {
  const sheet = sheetOf(70, 90);
  for (const piece of piecesOf(sheet, ROOM)) {
    const numbers = numbersIn(sheet, piece);
    const size = sheet.size(piece.cell, piece.tile.slots);
    sheet.axes(1).forEach(({ firstCell }, axis) => {
      const slots = piece.tile.slots[axis].filter((slot) => slot >= firstCell);
      const [clues, across, along] = axis === 0 ? [sheet.puzzle.columns, "x", "y"] : [sheet.puzzle.rows, "y", "x"];
      const read = slots.map((_, place) =>
        numbers
          .filter((number) => Math.abs(size[axis] - (slots.length - place - 0.5) * piece.cell - number[across]) < 0.1)
          .sort((one, other) => one[along] - other[along])
          .map(({ text }) => Number(text)),
      );
      expect(read).toEqual(slots.map((slot) => clues[slot - firstCell]));
    });
  }
});

test("on paper, the page has the paper's size, and an SVG that would need several is refused", async () => {
  const pdf = Buffer.from(await drawPdf({ goal: ["#r"] }, { paper: "6x9" })).toString("latin1");
  expect(pdf).toContain("/MediaBox [0 0 432 648]");
  expect(draw({ goal: ["#"] }, { paper: "254x127mm" })).toContain('width="720pt" height="360pt"');
  expect(() => draw(sheetOf(70, 90).puzzle, { paper: "a5" })).toThrow("Write a PDF");
  expect(() => draw({ goal: ["#"] }, { paper: "3x3mm" })).toThrow("paper must be");
});

test("a key names colours by their looks, unless their author has", () => {
  const colors = { a: { rgb: "#55acee" }, b: { rgb: "#14246e" }, c: { rgb: "#ff0000", name: "poppy" } };
  const named = withColorNames({ ...puzzleOf(["abc#"]), colors }).colors;
  expect([..."abc#"].map((symbol) => named[symbol].name)).toEqual(["blue", "dark blue", "poppy", "black"]);
});

test("a sheet keeps the title back, shows 0 for an empty line, and a symbol with each colour", () => {
  const puzzle = { title: "A <cat>", goal: ["#r", ".."] };
  expect(draw(puzzle)).not.toContain("cat");
  expect(draw(puzzle)).toMatch(/>1r<.*>0</s);
  expect(draw(puzzle, { solution: true })).toContain("A &lt;cat&gt;");
});

test.each([..."2OIl"])("a colour whose symbol %s looks like a digit is printed with another letter", (symbol) => {
  expect(draw({ goal: [`#${symbol}${symbol}`] })).toMatch(/>2[a-km-z]</);
});

test("a given in white ink can be seen", () => {
  const colors = { ".": { rgb: "#000000" }, w: { rgb: "#ffffff" } };
  expect(draw({ goal: ["w.", ".w"], givens: ["w?", "??"], colors })).toContain('Z" fill="#000000"');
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
