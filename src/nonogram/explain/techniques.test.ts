import { expect, test } from "vitest";
import { rounds } from "../../../test/support/long.js";
import { clueOf, placements, randomPicture } from "../../../test/support/nonogram.js";
import { Random } from "../../core/random.js";
import en from "../../languages/en/index.js";
import { phrase } from "../../languages/in-words.js";
import { LineFacts } from "./facts.js";
import { LineView } from "./line-view.js";
import { LINE_TECHNIQUES } from "./techniques.js";

// Lines are written as players write them: # filled, x blank, . open.
const SYMBOLS = ".#r";
const MASKS = { x: 1, "#": 2, r: 4 };
const COLORS = ["blank", { symbol: "#", name: "black" }, { symbol: "r", name: "red" }];
const technique = Object.fromEntries(LINE_TECHNIQUES);

function viewOf(clue, cells) {
  const blocks = clue.map((block) =>
    typeof block === "number" ? { length: block, color: 1 } : { length: block[0], color: 2 },
  );
  return new LineView(Int32Array.from(cells), blocks);
}

function apply(name, clue, text, open = 3) {
  const view = viewOf(
    clue,
    [...text].map((mark) => MASKS[mark] ?? open),
  );
  const findings = technique[name](view);
  const cells = [...view.cells];
  for (const [position, left] of findings.flatMap(({ changes }) => changes)) cells[position] &= left;
  const facts = new LineFacts({ kind: "row", index: 0 }, view, open === 3 ? ["blank", "filled"] : COLORS);
  return {
    after: cells.map((mask) => ({ 1: "x", 2: "#", 3: open === 3 ? "." : "-", 4: "r" })[mask] ?? ".").join(""),
    said: findings.map(({ why }) => phrase(en.hints.findings, why(facts))),
  };
}

test.each([
  ["empty-line", [], "..x.", "xxxx", "the clue is 0"],
  ["full-line", [2, 1], "....", "##x#", "take up all 4 cells"],
  ["finished-line", [2], ".##..", "x##xx", "the block is complete"],
  ["overlap", [4, 3], "..........", "..##...#..", "wherever the 4 goes, it covers columns 3 and 4"],
  ["punctuating", [2, 1], "..##.....", ".x##x....", "the 2 is complete at columns 3 and 4"],
  ["simple-spaces", [3, 1], "...#....#.", "x..#..xx#x", "the 3 cannot start before column 2 (it holds column 4)"],
  ["forcing", [3, 2], "....x.x...", ".##.xxx.#.", "the 3 cannot start before column 1"],
  ["glue", [5], "..#.......", "..###.....", "so it also covers columns 4 and 5"],
  ["joining", [5, 2, 2], "..##.##...#.#..", "..#####...#.#..", "only the 5 can hold columns 3 and 4"],
  ["splitting", [5, 2, 2], "..##.##...#.#..", "..##.##...#x#..", "filling column 12 would make a run of 3"],
  ["mercury", [3], "...#......", "x..#......", "would then run into column 4"],
  ["mercury", [3, 3], "...#..........", "x..#..........", "could only be the start of the first 3"],
])("%s on %j %s", (name, clue, before, after, reason) => {
  const result = apply(name, clue, before);
  expect(result.after).toBe(after);
  expect(result.said[0]).toContain(reason);
});

test("colour logic rules a colour out where no block of it can lie", () => {
  expect(apply("color-logic", [2, [1, "r"]], ".....", 7)).toMatchObject({
    after: "--...",
    said: { 1: "no red block can reach columns 1 and 2 and fit there" },
  });
});

test.each([
  ["empty-line", [1], "..."],
  ["full-line", [2, 1], "....."],
  ["finished-line", [2], ".#..."],
  ["overlap", [2, 1], "........"],
  ["punctuating", [2, 3], "....##......"],
  ["simple-spaces", [3, 2], "....x.x..."],
  ["glue", [3], "....#...."],
  ["forcing", [3], "....#...."],
  ["joining", [3, 3], "....#.#......"],
  ["splitting", [3], "..#.#.."],
  ["mercury", [3], "........."],
])("%s does not apply to %j %s", (name, clue, line) => {
  expect(apply(name, clue, line).said).toEqual([]);
});

test("each technique is sound on its own, finds the mirror image in a mirrored line, and can say why", () => {
  const random = new Random(1);
  const fired = new Set();
  for (let trial = 0; trial < rounds(4000); trial++) {
    const all = trial % 3 ? 3 : 7;
    const [truth] = randomPicture(random, 1 + random.below(14), 1, 0.55, all === 3 ? "#" : "##r");
    const known = random.fraction() * 0.6;
    const cells = [...truth].map(
      (symbol) =>
        (1 << SYMBOLS.indexOf(symbol)) | (random.fraction() < known ? random.below(2) * random.below(all) : all),
    );
    const clue = clueOf(truth);
    const fitting = placements(clue, truth.length).filter((line) =>
      [...line].every((symbol, at) => cells[at] & (1 << SYMBOLS.indexOf(symbol))),
    );
    if (cells.every((mask) => (mask & (mask - 1)) === 0)) continue;
    for (const [name, find] of LINE_TECHNIQUES) {
      const view = viewOf(clue, cells);
      const findings = find(view);
      const changes = findings.flatMap((finding) => finding.changes);
      const note = JSON.stringify({ name, clue, cells });
      const isSound = changes.every(([at, left]) => fitting.every((line) => left & (1 << SYMBOLS.indexOf(line[at]))));
      const mirrored = find(viewOf(clue.toReversed(), cells.toReversed())).flatMap((finding) => finding.changes);
      const facts = new LineFacts({ kind: "row", index: 0 }, view, COLORS);
      const isSaid = findings.every(({ why }) => !/undefined|NaN/.test(phrase(en.hints.findings, why(facts))));
      const sorted = (list) => String([...new Set(list.map(String))].sort());
      const isSymmetric = sorted(changes) === sorted(mirrored.map(([at, left]) => [cells.length - 1 - at, left]));
      if (!(isSound && isSaid && isSymmetric)) expect({ isSound, isSaid, isSymmetric }, note).toBeUndefined();
      if (findings.length > 0) fired.add(name);
    }
  }
  expect(fired.size).toBe(LINE_TECHNIQUES.length);
});
