// Books as poppler reads them, against the rules of a print-on-demand service. Needs poppler-utils.
import { expect, test } from "vitest";
import { puzzleOf } from "../support/nonogram.js";
import { workspace } from "./command.js";

const INCH = 72;
/** In inches, beyond the inner margin that the printer demands. */
const ROOM_FOR_PENCIL = { "6x9": 0.125, "170x240mm": 0.25 };
const DOTS_PER_INCH = 36;
const CREDIT = "Stairs by the Gridwright project";

/** Each has one solution, and the first 63 all differ. */
function stairs(count, side = 10, symbols = "#") {
  const lengthOf = (index, row) => side - row + (row > 0 && row < 7 ? (index >> (row - 1)) & 1 : 0);
  const puzzles = Array.from({ length: count }, (_, index) => {
    const rows = Array.from({ length: side }, (_, row) => symbols[row % symbols.length].repeat(lengthOf(index, row)));
    return { ...puzzleOf(rows.map((row) => row.padEnd(side, "."))), title: `Stairs${index + 1}`, copyright: CREDIT };
  });
  return puzzles.map((puzzle) => JSON.stringify(puzzle)).join("\n");
}

function printed(puzzles, flags, files = {}) {
  const { run, shell, bytes } = workspace({ "set.jsonl": puzzles, ...files });
  const { status, stderr } = run(`nonogram book set.jsonl ${flags} -o book.pdf`);
  expect(status, stderr).toBe(0);
  const poppler = (line) => {
    const result = shell(line);
    expect([result.status, result.stderr], line).toEqual([0, ""]);
    return result.stdout;
  };
  const texts = poppler("pdftotext -layout book.pdf -").split("\f").slice(0, -1);
  return { poppler, bytes, stderr, texts };
}

/** From the edges of a page to its ink, in points. */
function inkMargins({ poppler, bytes }, page) {
  poppler(`pdftoppm -gray -r ${DOTS_PER_INCH} -f ${page} -l ${page} -singlefile book.pdf page`);
  const file = bytes("page.pgm");
  const [header, width, height] = /^P5\s(\d+)\s(\d+)\s255\s/.exec(file.toString("latin1"));
  const margins = { left: Infinity, right: Infinity, top: Infinity, bottom: Infinity };
  for (const [dot, grey] of file.subarray(header.length).entries()) {
    if (grey > 200) continue;
    const [x, y] = [dot % width, Math.floor(dot / width)];
    for (const [side, dots] of Object.entries({ left: x, right: width - 1 - x, top: y, bottom: height - 1 - y }))
      margins[side] = Math.min(margins[side], (dots * INCH) / DOTS_PER_INCH);
  }
  return margins;
}

function expectSoundFonts({ poppler }, smallest) {
  const fonts = poppler("pdffonts book.pdf").trim().split("\n").slice(2);
  expect(fonts).toEqual([expect.stringMatching(/DejaVuSans .* yes +yes +yes/)]);
  // Sizes are rounded, so they are read at three times their own.
  const sizes = poppler("pdftohtml -xml -zoom 3 -i -stdout book.pdf | grep '<fontspec'").match(/(?<=size=")\d+/g);
  expect(Math.min(...sizes) / 3).toBeGreaterThanOrEqual(smallest);
}

test.each([
  ["6x9", "432 x 648", 30, 0.375],
  ["170x240mm", "481.89 x 680.315", 150, 0.5],
])("on %s, pages of %s points, %i puzzles get mirrored margins of %f in or more", (paper, size, count, gutter) => {
  const book = printed(stairs(count, 7), `--paper ${paper} --per-page 1`);
  const { length } = book.texts;
  expect(length).toBeGreaterThan(count);
  expect(book.stderr).not.toMatch(/too (short|long)/);
  const sizes = book.poppler(`pdfinfo -l ${length} book.pdf`).match(/(?<=^Page +\d+ size: +)\d.*(?= pts)/gm);
  expect(sizes).toEqual(Array(length).fill(size));
  const margins = [1, 2, 3, 4, 11, 12, length - 2, length - 1, length].map((page) => {
    const { left, right, top, bottom } = inkMargins(book, page);
    const [inner, outer] = page % 2 === 1 ? [left, right] : [right, left];
    expect(inner, `page ${page}`).toBeGreaterThanOrEqual(gutter * INCH);
    expect(Math.min(outer, top, bottom), `page ${page}`).toBeGreaterThanOrEqual(0.25 * INCH);
    return { inner, outer };
  });
  const [recto, verso] = margins.slice(4, 6);
  expect(Math.abs(recto.inner - (gutter + ROOM_FOR_PENCIL[paper]) * INCH)).toBeLessThanOrEqual(2);
  for (const side of ["inner", "outer"]) expect(Math.abs(recto[side] - verso[side])).toBeLessThanOrEqual(2);
});

test("puzzles and answers give each other's pages, and the bookmarks and credits are in place", () => {
  const front = Buffer.from("\ufeffDruck: Müller\r\nAll rights reserved", "utf16le");
  const flags = "--order given --paper a5 --per-page 1 --title Rain --subtitle Wet --author Us --front front.txt";
  const book = printed(`${stairs(12)}\n${stairs(1, 60).replace("Stairs1", "Stairs13")}`, flags, { "front.txt": front });
  const { texts, poppler } = book;
  const outline = poppler("pdftohtml -xml -i -stdout book.pdf | grep '<item'");
  const bookmarks = Object.fromEntries(
    Array.from(outline.matchAll(/page="(\d+)">(.*?)</g), ([, page, title]) => [title, Number(page)]),
  );
  const textAt = (title) => texts[bookmarks[title] - 1];
  const pages = poppler("pdftotext -raw book.pdf -").split("\f");
  for (let number = 1; number <= 13; number++) {
    const page = bookmarks[`Puzzle ${number}`];
    expect(texts[page - 1]).toMatch(new RegExp(`\\s${page}\\s*$`));
    expect(texts[page - 1]).not.toContain("Stairs");
    const answerPage = /Answer on page (\d+)/.exec(texts[page - 1])[1];
    expect(pages[answerPage - 1]).toMatch(new RegExp(`\\b${number}\\. Stairs${number}\\s+Page ${page}\\b`));
  }
  for (const title of ["How to solve", "Answers", "Credits"]) {
    expect(textAt(title)).toContain(title);
    expect(textAt("Contents")).toMatch(new RegExp(`${title} +${bookmarks[title]}\n`));
  }
  expect(textAt("Credits")).toMatch(new RegExp(`${CREDIT}\\s+Puzzles 1–13`));
  expect(texts[0]).toMatch(/Rain\s+Wet\s+Us\s+13 puzzles/);
  expect(texts[1]).toMatch(/Druck: Müller\nAll rights reserved/);
  expectSoundFonts(book, 7);
});

test("a German book in large print and colour has no small type, no English, and no word outside its margins", () => {
  const book = printed(`${stairs(2, 10, "#r")}\n${stairs(1, 35)}`, "--paper 8.5x11 --large-print --language de");
  expectSoundFonts(book, 16);
  expect(book.stderr).toContain("too short");
  expect(book.bytes("book.pdf").toString("latin1")).toContain("/Lang (de)");
  const text = book.texts.join("");
  expect(text).toMatch(/Nonogramme.*Inhalt.*Lösung auf Seite.*Lösungen.*Bildnachweis/s);
  expect(text.replace(CREDIT, "")).not.toMatch(/\b(puzzles?|answers?|page|the|easy|red|black)\b/i);
  const boxes = book.poppler("pdftotext -bbox book.pdf -");
  const edges = (axis) => boxes.match(new RegExp(`(?<=${axis}M..=")[^"]+`, "g")).map(Number);
  expect(Math.min(...edges("x"), ...edges("y"))).toBeGreaterThanOrEqual(0.25 * INCH);
  expect(Math.max(...edges("x"))).toBeLessThanOrEqual(8.25 * INCH);
  expect(Math.max(...edges("y"))).toBeLessThanOrEqual(10.75 * INCH);
});
