// What the formats' specifications allow, beside the damage that looks like it.
import { gzipSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { puzzleOf } from "../../../test/support/nonogram.js";
import { FILES, faultOf, PICTURE } from "../../../test/support/nonogram-files.js";
import { convert } from "../convert.js";
import { parse } from "./detect/table.js";

const SAMPLE = puzzleOf(PICTURE);
const bytesOf = (text) => Buffer.from(text, "latin1");

describe(".g", () => {
  const withColor = (key, color) =>
    `#d\n ${key}:r ${color}\n 1:* black\n: rows\n1${key} 2\n: columns\n1${key}\n1\n1\n:`;

  test.each([..."!\"#$%&'()*+-./:;<=>?@[\\]^_`{|}~é"])("%s is a colour key", (key) => {
    expect(parse(withColor(key, "red"))).toMatchObject([puzzleOf(["r##"])]);
  });

  test.each([
    ["Green", "#00ff00"],
    ["grey", "#bebebe"],
    ["WebGreen", "#008000"],
    ["NavyBlue", "#000080"],
    ["gray50", "#7f7f7f"],
    ["red3", "#cd0000"],
    ["gold", "#ffd700"],
    ["red7", undefined],
  ])("X11's %s is %s", (name, rgb) => {
    expect(parse(withColor("r", name))[0].colors.r.rgb).toBe(rgb);
  });
});

describe("PBM", () => {
  test.each(["P4#é\n3 4\n", "P4\v3#a\n4\f", "P4 3 4#a\n", "P4 3 4#a\n#b\n\n", "P4\r\n3 4\r\n"])(
    "the raster after %j is bytes",
    (header) => {
      expect(parse(bytesOf(`${header}\xc0\x80\0\xa0`.repeat(2)))).toMatchObject([SAMPLE, SAMPLE]);
    },
  );

  test("a raster may look like UTF-16", () => {
    expect(parse(bytesOf(`P4 8 12\n${"\n\0".repeat(6)}`))[0].goal.slice(0, 2)).toEqual(["....#.#.", "........"]);
  });

  test.each([" the end", "\n2024, by Ann\n1 1"])("%j after a plain raster is ignored", (junk) => {
    expect(parse(`P1 3 4 110100000101${junk}`)).toMatchObject([SAMPLE]);
  });

  test.each(["P1 3 3 110 100 000 101 end", "P1 3 4 110100000101x", "P1 3 4 110 100 000 end 101", "P4 3 1\n#a\n\xc0"])(
    "%j is refused",
    (text) => expect(faultOf(bytesOf(text))).toMatch(/^syntax/),
  );
});

describe(".non", () => {
  const NON = "width 3\nheight 4\nrows\n2\n1\n0\n1,1\ncolumns\n2,1\n1\n1\n";

  test.each(["; a note", "% 2010", "-----", "*end*", "(c) 2010", "colour scheme", "color dark blue", "Übung 1"])(
    "the line %j is ignored wherever it stands",
    (unknown) => {
      const lines = `${NON}goal "110100000101"\n`.split("\n");
      for (const at of lines.keys()) {
        expect(parse(lines.toSpliced(at, 0, unknown).join("\n"))).toEqual([{ version: 1, ...SAMPLE, goal: PICTURE }]);
      }
    },
  );

  test("so is a line that starts with a number, below a full section", () => {
    expect(parse(`${NON}2nd edition\n`)).toMatchObject([SAMPLE]);
  });

  test.each(["1!,1", "1*,1?!", "1X,1", "1px,1"])("the suffixes in %j are ignored", (clue) => {
    expect(parse(NON.replace("1,1", clue))).toEqual([{ version: 1, ...SAMPLE }]);
  });

  test("a capital that rows and columns agree on is a colour", () => {
    expect(parse("width 2\nheight 1\nrows\n1R,1\ncolumns\n1R\n1\n")).toMatchObject([puzzleOf(["R#"])]);
  });

  test.each([
    ["a suffix that may be a digit", NON.replace("\n2\n", "\n1O\n"), /^invalid-puzzle 4:1 .*totals differ/],
    ["one that may be a colour", "width 2\nheight 1\nrows\n1!,1\ncolumns\n1!\n1\n", /Declare it/],
    ["a damaged clue", NON.replace("\n2\n", "\n!2\n"), /^syntax 4 .*"!2"/],
    ["a goal with a row too many", `${NON}goal\n110\n100\n000\n101\n111\n`, /The goal has 15 cells/],
  ])("%s is refused", (_, text, expected) => {
    expect(faultOf(text)).toMatch(expected);
  });

  test("a lone colour is written without a suffix and a quote as a reference, and both read back", () => {
    const puzzle = { ...SAMPLE, title: 'A "b" Žák', colors: { "#": { rgb: "#123456" } }, goal: PICTURE };
    const text = convert(puzzle, "non");
    expect(text).toContain('title "A &quot;b&quot; Žák"');
    expect(text).toContain("rows\n2\n1\n0\n1,1\n");
    expect(parse(text)).toEqual([{ version: 1, ...puzzle }]);
  });

  test("HTML's names are known beyond Latin-1", () => {
    expect(parse(`title "&Zcaron;&alpha;&hellip;"\n${NON}`)[0].title).toBe("Žα…");
  });
});

test.each([
  ["ISO-8859-2", bytesOf("\xa3\xf3d\xbc"), "Łódź"],
  ["windows-1251", bytesOf("\xca\xee\xf2"), "Кот"],
  ["Shift_JIS", bytesOf("\x94\x4c"), "猫"],
  ["ISO-8859-2", Buffer.from("Łódź"), "Łódź"],
  ["UTF-8", bytesOf("Zo\xeb"), "Zoë"],
  ["unheard-of", bytesOf("Zo\xeb"), "Zoë"],
])("XML that declares %s (%#)", (encoding, bytes, title) => {
  const start = bytesOf(`<?xml version='1.0' encoding='${encoding}'?><puzzle><title>`);
  const end = bytesOf("</title><solution><image>|X|</image></solution></puzzle>");
  expect(parse(Buffer.concat([start, bytes, end]))[0].title).toBe(title);
});

describe("pzprv3 on one line", () => {
  const LINE = "pzprv3/nonogram/4/3/. . 2 . . /. . 1 1 1 /. 2 # + . /. 1 . . . /. . . . . /1 1 . . . /";

  test.each([
    LINE,
    `https://puzz.link/p?${encodeURI(LINE)}`,
    `http://pzv.jp/p.html?type=player&${encodeURIComponent(LINE.replaceAll("/", "\n"))}`,
    "http://pzv.jp/p.html?type=editor&nonogram/3/4/121g1g2g1i11",
  ])("%s", (line) => {
    expect(parse(`${line}\n${line}\n`)).toMatchObject([SAMPLE, SAMPLE]);
  });

  test("is refused if it is cut short", () => {
    expect(faultOf(LINE.slice(0, -11))).toMatch(/^syntax 1 .*cut short/);
  });
});

test.each(Object.entries(FILES))("%s is read from gzip, unless that is damaged", (from, text) => {
  const packed = gzipSync(text);
  expect([parse(packed), parse(packed, { from })]).toEqual([parse(text), parse(text)]);
  expect(faultOf(packed.subarray(0, -1))).toMatch(/^syntax 1 .*gzip/);
});
