import { expect, test } from "vitest";
import { puzzleOf } from "../../../test/support/nonogram.js";
import ja from "../../languages/ja/index.js";
import { generate } from "../index.js";
import { toPuzzle } from "../validate.js";
import { chaptersOf } from "./contents.js";
import { flawsOf } from "./flaws.js";
import { checkedBookOptions } from "./options.js";

const TWINS = puzzleOf(["#.", ".#"]);

test("the order is by grade, then by size, then by score, and puzzles without a grade come last", () => {
  const orders = ["medium", "easy"].flatMap((grade) =>
    [12, 10, 10, 10].map((side) => ({ grade, width: side, height: side })),
  );
  const puzzles = [TWINS, ...orders.map((order, seed) => generate(order, { seed }))].map(toPuzzle);
  const chapters = chaptersOf(puzzles, {});
  expect(chapters.map(({ grade, index }) => `${grade} ${puzzles[index].rows.length}`).join()).toBe(
    "easy 10,easy 10,easy 10,easy 12,medium 10,medium 10,medium 10,medium 12,null 2",
  );
  const scores = [0, 1, 2, 4, 5, 6].map((place) => chapters[place].score);
  expect(scores).toEqual(scores.toSorted((one, other) => one - other));
  expect(chaptersOf(puzzles, { order: "given" }).map(({ index }) => index)).toEqual([...puzzles.keys()]);
});

test("each flawed puzzle is named by its number in the book, its title and its place as given", () => {
  const red = (symbol, rgb = "#ff0000") => ({ goal: [`#${symbol}`], colors: { [symbol]: { rgb } } });
  const puzzles = [
    { ...TWINS, title: "Dots" },
    { rows: [[2]], columns: [[1]] },
    { goal: ["..."], title: "Snow" },
    red("r"),
    red("r", "#0000ff"),
    { ...red("x"), title: "Again" },
    { ...TWINS, givens: ["#?", "??"] },
  ].map(toPuzzle);
  expect(flawsOf(puzzles, chaptersOf(puzzles, { order: "given" })).map(({ message }) => message)).toEqual([
    'Puzzle 1 of the book ("Dots", number 1 as given) has more than one solution.',
    "Puzzle 2 of the book (number 2 as given) has no solution.",
    'Puzzle 3 of the book ("Snow", number 3 as given) is empty.',
    'Puzzle 6 of the book ("Again", number 6 as given) repeats puzzle 4 of the book (number 4 as given).',
  ]);
  expect(flawsOf([TWINS], chaptersOf([TWINS], { maxWork: 0 }))).toMatchObject([{ index: 0, kind: "unknown" }]);
});

test.each([
  [{ order: "size" }],
  [{ paper: "a9" }],
  [{ perPage: 3 }],
  [{ perPage: "2" }],
  [{ largePrint: "yes" }],
  [{ noSymbols: 1 }],
  [{ symbols: "no" }],
  [{ title: 7 }],
  [{ subtitle: "x".repeat(201) }, "too-large"],
  [{ author: ["Me"] }],
  [{ front: "x".repeat(20_001) }, "too-large"],
  [{ language: "de" }],
  [{ font: new Uint8Array(9) }],
  [{ font: undefined, language: ja }],
  [{ onWarning: true }],
])("bad options are refused by name: %#", async (options, code = "invalid-option") => {
  await expect(checkedBookOptions(options)).rejects.toMatchObject({ code, path: [Object.keys(options)[0]] });
});

test("symbols becomes noSymbols, and a long title is cut between characters", async () => {
  const warnings = [];
  const onWarning = (message) => warnings.push(message);
  const author = "😀".repeat(200);
  expect(await checkedBookOptions({ symbols: false, title: `a${author}`, author, onWarning })).toEqual({
    noSymbols: true,
    title: `a${"😀".repeat(198)}…`,
    author,
    onWarning,
  });
  expect(warnings).toEqual(["The title is cut to 200 characters."]);
});
