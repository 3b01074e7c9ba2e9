import { describe, expect, test } from "vitest";
import { rounds } from "../../../test/support/long.js";
import { puzzleOf, randomPicture } from "../../../test/support/nonogram.js";
import { faultOf, PICTURE } from "../../../test/support/nonogram-files.js";
import { Random } from "../../core/random.js";
import { parse } from "./detect/table.js";

const SAMPLE = { version: 1, ...puzzleOf(PICTURE) };
const NON = "width 3\nheight 4\n\nrows\n2\n1\n0\n1,1\n\ncolumns\n2,1\n1\n1\n";

describe("parse", () => {
  test("takes text, bytes and buffers", () => {
    const bytes = new TextEncoder().encode(JSON.stringify(SAMPLE));
    for (const content of [JSON.stringify(SAMPLE), bytes, bytes.buffer]) expect(parse(content)).toEqual([SAMPLE]);
  });

  test.each([
    [[42], /^invalid-puzzle .*string or bytes/],
    [[NON, { from: "doc" }], /^invalid-option .*jsonl, json, .*non/],
    [[NON, null], /^invalid-option/],
    [['{"rows": [[1]],\n "columns": [[1.5]]}'], /^invalid-puzzle 2:15 Column 1, block 1/],
    [['{"version": 2}'], /^newer-version 1:13/],
  ])("refuses %j", (args, expected) => {
    expect(faultOf(...args)).toMatch(expected);
  });
});

describe(".non", () => {
  test.each([
    ["as specified", NON],
    ["columns first", "width 3\nheight 4\ncolumns\n2,1\n1\n1\nrows\n2\n1\n0\n1,1"],
    ["sizes on the headings", "rows 4\n2\n1\n0\n1 1\ncolumns 3\n2 1\n1\n1"],
    ["the old words for sizes", NON.replace("width", "columns").replace("height", "rows")],
    ["a blank line as an empty clue", NON.replace("\n0\n", "\n\n")],
    ["the same, under a spaced heading", NON.replace("\n0\n", "\n\n").replace("rows\n", "rows\n\n")],
    ["blank lines as spacing", NON.replaceAll("\n", "\n\n")],
    ["comments and unknown lines", `# x\ncatalogue "7"\nlicense\n${NON.replace("0\n", "0 # none\n# x\n")}maxrule 2`],
    ["an unknown line in brackets", `${NON}[end]\n`],
    ["capitals, colons and wide digits", NON.toUpperCase().replace("WIDTH ", "Width: ").replace("2,1", "２，\u3000１")],
    ["saved games", `${NON}saved "1?0\n???000101"\nsaved\n????????????`],
  ])("%s", (_, text) => {
    expect(parse(text)).toEqual([SAMPLE]);
  });

  test("blank first and last lines are empty clues where the count needs them", () => {
    expect(parse("width 2\nheight 3\nrows\n\n1\n\n\ncolumns\n1\n")).toMatchObject([puzzleOf(["..", "#.", ".."])]);
  });

  test.each(['"110100000101"', "110100000101", "\n110\n100\n000\n101", '"aa0a00000a0a"'])("the goal %j", (goal) => {
    expect(parse(`${NON}\ngoal ${goal}\n`)).toEqual([{ ...SAMPLE, goal: PICTURE }]);
  });

  test("notes are kept as they were written", () => {
    const notes = 'title "aka "Ｍ１"  #2"\nby Zoë\ncopyright "&copy; 2004"\nlicense CC-BY-4.0\n';
    expect(parse(notes + NON)).toEqual([
      { ...SAMPLE, title: 'aka "Ｍ１"  #2', author: "Zoë", copyright: "© 2004", license: "CC-BY-4.0" },
    ]);
  });

  test("totals that differ are no fault of the file", () => {
    expect(parse(NON.replace("\n0\n", "\n1\n"))[0].rows[2]).toEqual([1]);
  });

  test.each([
    ["a negative length", NON.replace("1,1", "1,-1"), /^invalid-puzzle 8:3 .*"-1"/],
    ["a fraction", NON.replace("1,1", "1.5"), /^invalid-puzzle 8:1 .*"1.5"/],
    ["a zero among blocks", NON.replace("1,1", "1,0"), /^invalid-puzzle 8:3 0 stands alone/],
    ["a letter for a clue", NON.replace("\n1\n0", "\nl\n0"), /^syntax 6 .*"l"/],
    ["a lost clue before a blank line", NON.replace("\n1\n0", "\n0"), /^syntax 7 "rows" has 3 clues/],
    ["a clue too many", NON.replace("1,1", "1,1\n1"), /^syntax 9 "rows" has 5 clues/],
    ["a file cut short", NON.slice(0, -2), /^syntax 12 .*cut short/],
    ["a missing section", NON.slice(0, NON.indexOf("columns")), /^syntax 8 .*"columns" section/],
    ["a missing size", NON.replace("width 3\n", ""), /^syntax 1 .*"width"/],
    ["two sizes", `width 5\n${NON}`, /^syntax 2 .*as 3 here, but as 5/],
    ["a size past the limit", NON.replace("3", "1001"), /^too-large 1/],
    ["a short goal", `${NON}goal "1101`, /^invalid-puzzle 14 The goal has 4 cells/],
    ["two puzzles", NON + NON, /^syntax 17 .*second "rows"/],
    ["a colour without its value", `color r\n${NON}`, /^syntax 1 .*color r #ff0000/],
  ])("%s", (_, text, expected) => {
    expect(faultOf(text)).toMatch(expected);
  });
});

describe("tournament sets", () => {
  const question = (picture) => {
    const { rows, columns } = puzzleOf(picture);
    return [...columns, ...rows].map((clue) => `${clue.join("\t")}\n`).join("");
  };
  const setOf = (pictures) => pictures.map((picture, index) => `$${index + 1}\n${question(picture)}`).join("");
  const random = new Random(1);
  const FULL_SIZE = [0, 1].map(() => randomPicture(random, 25, 25, 0.45));

  test("pictures with empty lines anywhere come back, however the file ends", () => {
    for (let round = 0; round < rounds(300); round++) {
      const size = 2 + random.below(5);
      const pictures = [0, 1, 2].map(() => randomPicture(random, size, size, 0.25));
      const text = setOf(pictures);
      for (const variant of [text, text.slice(0, -1), `${text}\n`, text.replaceAll("\n", "\r\n")]) {
        expect(parse(variant), variant).toMatchObject(pictures.map(puzzleOf));
      }
    }
  });

  test("a lone puzzle needs no header at the usual size, and --from at any other", () => {
    expect(parse(question(FULL_SIZE[0]))).toMatchObject([puzzleOf(FULL_SIZE[0])]);
    expect(parse(question(["##", "#."]), { from: "tournament" })).toMatchObject([puzzleOf(["##", "#."])]);
  });

  test("a set that is cut anywhere in its last puzzle is refused", () => {
    const text = setOf(FULL_SIZE);
    for (let end = text.indexOf("$2") + 1; end < text.length - 1; end++) {
      expect(faultOf(text.slice(0, end))).toMatch(/^syntax \d+ .*cut short/);
    }
  });

  test("totals that differ are no fault where the size is evident", () => {
    expect(parse(setOf(FULL_SIZE).replace("\n$2", "\t1\n$2"))).toHaveLength(2);
  });

  test.each([
    ["$1\n1\nx\n", /^invalid-puzzle 3:1/],
    ["$1\n1\n1\n1\n$2\n1\n1\n", /^syntax 4 .*3 clue lines/],
    ["$1\n1\n1\n$2\n1\t0\t1\n0\t0\t1\n1\t1\t1\n", /^unsupported 5 .*--from tournament-solution/],
    [`$1\n${"1\n".repeat(2002)}`, /^too-large/],
  ])("refusal %#", (text, expected) => {
    expect(faultOf(text)).toMatch(expected);
  });
});
