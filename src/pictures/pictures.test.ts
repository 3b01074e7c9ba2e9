import { createHash } from "node:crypto";
import { expect, test } from "vitest";
import { faultOf } from "../../scripts/pictures/build.js";
import { rounds } from "../../test/support/long.js";
import { daily, grade, lineLogic } from "../nonogram/index.js";
import { Repeats, toPuzzle } from "../nonogram/internal.js";
import { pictures } from "./index.js";
import { PICTURE_GRADES, THEMES } from "./picture.js";

const countOf = (isCounted) => pictures.filter(isCounted).length;
const longerSide = ({ rows, columns }) => Math.max(rows.length, columns.length);

// One more picture, or one moved, would change the puzzle of every day in every game.
test("the subjects and their order never change", () => {
  const subjects = pictures.map(({ theme, title }) => `${theme} ${title}`).join("\n");
  expect(pictures).toHaveLength(416);
  expect(createHash("sha256").update(subjects).digest("hex").slice(0, 16)).toBe("ce5f4dd3969ada0b");
});

test("each is a valid puzzle with its credit, and line logic finds its picture", () => {
  for (const picture of pictures) {
    const { grade: _grade, theme, ...puzzle } = picture;
    expect(toPuzzle(picture)).toMatchObject(puzzle);
    expect(lineLogic(picture), picture.title).toEqual(picture.goal);
    expect(THEMES).toContain(theme);
    expect(`${picture.copyright}: ${picture.license}`).toMatch(/Twemoji.*: CC-BY-4.0$|Pictogrammers: Apache-2.0$/);
  }
});

test("each has the grade that it claims", () => {
  const step = Math.ceil(pictures.length / rounds(pictures.length));
  for (const picture of pictures.filter((_, index) => index % step === 0)) {
    expect(grade(picture).grade, picture.title).toBe(picture.grade);
  }
});

test("no title or picture comes twice", () => {
  expect(new Set(pictures.map(({ title }) => title.toLowerCase())).size).toBe(pictures.length);
  const repeats = new Repeats();
  expect(pictures.flatMap(({ title, goal }) => repeats.add(title, goal) ?? [])).toEqual([]);
});

test("they are spread over grades, themes, sizes and colour", () => {
  for (const wanted of PICTURE_GRADES)
    expect(
      countOf(({ grade }) => grade === wanted),
      wanted,
    ).toBeGreaterThan(59);
  for (const wanted of THEMES)
    expect(
      countOf(({ theme }) => theme === wanted),
      wanted,
    ).toBeGreaterThan(19);
  for (const side of [10, 15, 20, 25, 30]) {
    expect(
      countOf((picture) => Math.ceil(longerSide(picture) / 5) * 5 === side),
      `${side}`,
    ).toBeGreaterThan(9);
  }
  expect(countOf(({ colors = {} }) => Object.keys(colors).length > 1)).toBeGreaterThan(149);
});

test("no three days in a row share a theme", () => {
  const themeOn = (day) => daily(pictures, new Date(Date.UTC(2027, 0, day)).toISOString().slice(0, 10)).theme;
  for (const day of pictures.keys()) expect(new Set([day, day + 1, day + 2].map(themeOn)).size).toBe(3);
});

test("the build refuses a picture that is unfair, too small or too large", () => {
  const goalOf = (width, height) => Array(height).fill("#".repeat(width));
  expect(faultOf({ goal: goalOf(10, 30), grade: "hard" })).toBeUndefined();
  for (const grade of ["expert", null]) expect(faultOf({ goal: goalOf(10, 10), grade })).toMatch("not fair");
  expect(faultOf({ goal: goalOf(9, 20), grade: "easy" })).toMatch("is 9 × 20");
  expect(faultOf({ goal: goalOf(20, 31), grade: "easy" })).toMatch("is 20 × 31");
});
