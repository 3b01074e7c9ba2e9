import { inflateSync } from "node:zlib";
import { expect, test } from "vitest";
import { puzzleOf } from "../../../test/support/nonogram.js";
import { book, hint } from "../index.js";
import { lengthWarning } from "./printer.js";
import { STAGES } from "./rules.js";

async function printed(puzzles, options = {}) {
  const warnings = [];
  const pdf = Buffer.from(await book(puzzles, { ...options, onWarning: (message) => warnings.push(message) })).toString(
    "latin1",
  );
  const streams = [...pdf.matchAll(/stream\n(.*?)\nendstream/gs)].map(([, data]) =>
    inflateSync(Buffer.from(data, "latin1")).toString("latin1"),
  );
  return {
    pages: pdf.match(/\/MediaBox/g).length,
    operators: streams.filter((data) => data.startsWith("1 0 0 -1")).join(""),
    warnings,
  };
}

const strips = (count) => Array.from({ length: count }, (_, index) => puzzleOf(["#".repeat(index + 1)]));

test("a book is made even of puzzles that have no grade, and of letters that its font lacks", async () => {
  const { warnings } = await printed([puzzleOf(["#.", ".#"]), { rows: [[2]], columns: [[1]] }], { title: "猫" });
  expect(warnings).toEqual(
    ["no solution", "more than one", "too short", "猫"].map((words) => expect.stringContaining(words)),
  );
});

test("a book in one ink is pure black on white, whatever that ink is", async () => {
  const { operators } = await printed([{ goal: ["#."], colors: { "#": { rgb: "#d22222" }, ".": { rgb: "#ffeecc" } } }]);
  expect(new Set(operators.match(/^.* (g|G|rg|RG|scn|SCN)$/gm))).toEqual(new Set(["0 g", "1 g", "0 G"]));
  expect(Math.min(...operators.match(/^\S+(?= w$)/gm))).toBe(0.75);
  expect((await printed([{ goal: ["#r"] }])).operators).toContain("scn");
});

test("puzzles share pages as asked, and those too large for that are named", async () => {
  const counts = await Promise.all([1, 2, 4].map(async (perPage) => (await printed(strips(8), { perPage })).pages));
  expect(counts.map((pages) => pages - counts[2])).toEqual([6, 2, 0]);
  const { warnings } = await printed([...strips(4), puzzleOf(["#".repeat(100)])], { perPage: 4 });
  expect(warnings.slice(0, 2)).toEqual([
    "Too large for 4 to a page, and given more room: puzzle 5.",
    "Too large for one page, and printed in parts: puzzle 5.",
  ]);
});

test("no answer faces a puzzle", async () => {
  const counts = await Promise.all([1, 2].map(async (count) => (await printed(strips(count), { perPage: 1 })).pages));
  expect(counts.map((pages) => pages % 2)).toEqual([0, 0]);
});

test.each([
  [23, false, "too short"],
  [24, false, undefined],
  [71, true, "too short"],
  [828, true, undefined],
  [829, false, "too long"],
])("%i pages, in colour %s: %s", (pages, isInColor, fault) => {
  expect(lengthWarning(pages, isInColor)?.match(/too \w+/)[0]).toBe(fault);
});

test("the worked example makes no mistake, and ends solved", () => {
  const house = puzzleOf(STAGES.at(-1));
  expect(STAGES.map((marks) => hint(house, marks).kind)).toEqual(["step", "step", "step", "solved"]);
});
