import { describe, expect, test } from "vitest";
import { puzzleOf } from "../../../test/support/nonogram.js";
import { COLORED, COLORED_FILES, FILES, faultOf, OTHER_FILES, PICTURE } from "../../../test/support/nonogram-files.js";
import { EntrySplitter, readEntry } from "../../core/input/entries.js";
import { FORMATS, parse } from "./detect/table.js";

const SAMPLE = puzzleOf(PICTURE);
const TEXTS = [...Object.entries(FILES), ...OTHER_FILES.filter(([name]) => name !== "pbm")];

/** The outcome of each puzzle, with the file arriving in chunks of a size. */
function outcomesOf(text, size = Infinity) {
  const [bytes, splitter] = [Buffer.from(text), new EntrySplitter(FORMATS)];
  const entries = [];
  for (let at = 0; at < bytes.length; at += size) entries.push(...splitter.push(bytes.subarray(at, at + size), false));
  return [...entries, ...splitter.push(Buffer.of(), true)].map((entry) => {
    try {
      return readEntry(FORMATS, entry);
    } catch ({ code, line }) {
      return `${code} ${line}`;
    }
  });
}

describe.each(TEXTS)("%s, sample %#", (from, text) => {
  test("is told from its content, and read when named", () => {
    expect(parse(text)).toMatchObject([SAMPLE]);
    expect(parse(text, { from })).toEqual(parse(text));
    expect(outcomesOf(text, 1)).toEqual(parse(text));
  });

  test.each([
    ["Windows line ends", text.replaceAll("\n", "\r\n")],
    ["a byte-order mark", `\ufeff${text}`],
    ["UTF-16", Buffer.from(`\ufeff${text}`, "utf16le")],
    ["no final line end", text.trimEnd()],
    ["blank lines around it", `\n${text}\n\n`],
    ["spaces at the ends of lines", text.replaceAll("\n", " \n")],
    ["full-width digits", text.replace(/(?<![".-])1(?!\.0)/g, "１")],
  ])("with %s", (_, variant) => {
    expect(parse(variant)).toMatchObject([SAMPLE]);
  });
});

test.each(Object.entries(COLORED_FILES))("colours in %s", (_, text) => {
  const [puzzle] = parse(text);
  expect(puzzle).toMatchObject(puzzleOf(COLORED));
  expect(puzzle.colors).toEqual({ r: expect.objectContaining({ rgb: expect.stringMatching(/^#(ff0000|dd2e44)$/) }) });
});

test.each([
  ["Pattern's web address", "https://example.org/js/pattern.html#3x4%3A2.1%2F1%2F1%2F2%2F1%2F%2F1.1"],
  ["an old Pattern ID", "3x4:2.1/1/1/2/1/0/1.1"],
  ["pzv.jp, with a variant", "http://pzv.jp/p.html?nonogram_edit/v:/3/4/121g1g2g1i11/"],
  [".nin with blank empty clues", FILES.nin.replace("\n0", "\n")],
  [".nin with spacing", "3 4\n\n2\n1\n0\n1,1\n\n2,1\n1\n1"],
  [".mk with blank empty clues", FILES.mk.replace("\n0", "\n")],
  [".cwd with blank empty clues", FILES.cwd.replace("\n0", "\n")],
  ["a packed PBM", Buffer.from("P4\n# note\n3 4\n\xc0\x80\0\xa0", "latin1")],
  ["a grid under a title", `My cat\n\n${FILES.grid}`],
  ["a grid from a data frame", "1.0,1.0,0.0\n1.0,0.0,0.0\n0.0,0.0,0.0\n1E+00,0.0,1.0\n"],
  ["a PBM without spaces", "P1 3 4 110100000101"],
  ...["110\n100\n000\n101", "1,1,0\n1,0,0\n0,0,0\n1,0,1", "XX.\nX..\n...\nX.X", "X X O\nX O O\nO O O\nX O X"].map(
    (text) => ["a grid", text],
  ),
  ...["##\n#\n\n# #", "x;x;\nx;;\n;;\nx;;x", "|##_|\n|#__|\n|___|\n|#_#|", "■■□\n\n■□□\n\n□□□\n\n■□■"].map((text) => [
    "a grid",
    text,
  ]),
  ["monkeyArms' JSON", JSON.stringify({ row: SAMPLE.rows, column: SAMPLE.columns })],
  ["nonogramy's JSON", JSON.stringify({ rows: 4, rowConstraints: SAMPLE.rows, colConstraints: SAMPLE.columns })],
  ["clues as strings", '{"rows": ["2", "1", "", "1 1"], "cols": ["2 1", "1", "1"]}'],
  ["pairs of one colour", '{"rows": [[[1,2]], [[1,1]], [], [[1,1],[1,1]]], "cols": [[[1,2],[1,1]], [[1,1]], [[1,1]]]}'],
  [
    "a JSON matrix",
    JSON.stringify(
      [
        [1, 1, 0],
        [1, 0, 0],
        [0, 0, 0],
        [1, 0, 1],
      ],
      null,
      1,
    ),
  ],
  ["a JSON list of rows", JSON.stringify(PICTURE)],
  ["a JSON pair", JSON.stringify([SAMPLE.rows, SAMPLE.columns], null, 1)],
])("reads %s (%#)", (_, content) => {
  expect(parse(content)).toMatchObject([SAMPLE]);
});

test.each([
  ["3x4:2.1/1/1/2/1//1.1,Al", ["#??", "???", "???", "???"]],
  ["3x4:2.1/1/1/2/1//1.1,cI", ["??.", "???", "???", "??#"]],
  [JSON.stringify({ ...SAMPLE, content: [1, 0, -1, 0, 0, 0, 0, 0, 0, 0, 0, 0] }), ["#?.", "???", "???", "???"]],
])("givens in %s", (text, givens) => {
  expect(parse(text)).toEqual([{ version: 1, ...SAMPLE, givens }]);
});

test.each([
  '{"rows": ["1K1r", "1K", "", "1K 1K"], "cols": ["2K1K", "1r", [{"char": "K", "count": 1}]], "styles": {"K": "black"}}',
  '{"colors": [[0,0,0], [255,0,0]], "rows": [[[0,1],[1,1]], [[0,1]], [], [[0,1],[0,1]]], "cols": [[[0,2],[0,1]], [[1,1]], [[0,1]]]}',
])("colours in other programs' JSON (%#)", (text) => {
  const [{ rows, columns }] = parse(text);
  expect({ rows, columns }).toEqual(puzzleOf(COLORED.map((row) => row.replace("r", rows[0][1][1]))));
});

describe("webpbn XML", () => {
  const withBody = (body, set = "") =>
    FILES.xml.replace("<puzzle type", `${set}<puzzle type`).replace("</puzzle>", `${body}</puzzle>`);

  test("the set's notes are defaults, and only known references are resolved", () => {
    const text = withBody(
      "<title> A &amp; B &x; </title><copyright>&copy; Z</copyright>",
      "<title>Set</title><author>Zoë</author>",
    );
    const declared = text.replace('.dtd">', '.dtd" [<!ENTITY x "expanded">]>');
    expect(parse(declared)).toEqual([{ version: 1, ...SAMPLE, title: "A & B &x;", author: "Zoë", copyright: "© Z" }]);
  });

  test("tags in comments divide nothing, and saved work is no goal", () => {
    const text = withBody(
      '<!-- </puzzle> --><solution type="saved"><image>|?|</image></solution>',
      "<!-- <puzzle> -->",
    );
    expect(outcomesOf(text, 3)).toEqual([{ version: 1, ...SAMPLE }]);
  });

  test("a space may be the background, and white a colour", () => {
    const colors = '<color name="night" char=" ">001</color>';
    const text = `<puzzle backgroundcolor="night">${colors}<solution><image>|. |\n|X.|</image></solution></puzzle>`;
    expect(parse(text)).toMatchObject([
      { goal: ["w.", "#w"], colors: { ".": { rgb: "#000011" }, w: { rgb: "#ffffff" } } },
    ]);
  });
});

test.each([
  [
    "xml",
    `<puzzleset>\n${["<count>1</count>", "<count>1</line>", "<count>0</count>", "<count>1</count>"].map((count) => `<puzzle><clues type="rows"><line>${count}</line></clues><clues type="columns"><line/></clues></puzzle>\n`).join("")}</puzzleset>`,
    ["syntax 3", "unsupported 4"],
  ],
  ["non", [FILES.non, "width 0\n", "rows\n", FILES.non].join("====\n"), ["invalid-puzzle 15", "syntax 17"]],
  ["pattern", `${FILES.pattern}2:1/1\n15x15#123\n${FILES.pattern}`, ["syntax 2", "unsupported 3"]],
  ["puzzlink", `${FILES.puzzlink}?nonogram/1/1/!\n?nonogram/1/1/.\n${FILES.puzzlink}`, ["syntax 2", "unsupported 3"]],
  ["tournament-solution", "$1\n1\t0\n0\t0\n$2\n$3\n1\t0\n$4\n1\t1\n1\t1\n", ["syntax 4", "syntax 6"]],
  ["pbm", "P1 1 1 1\nP1 1 1 2\nP1 2 1 1\nP1 1 1 0\n", ["syntax 2", "syntax 3"]],
])("in %s, a bad puzzle costs only itself", (_, text, faults) => {
  for (const size of [1, 7, Infinity]) {
    expect(outcomesOf(text, size)).toMatchObject([{ version: 1 }, ...faults, { version: 1 }]);
  }
});

describe("files of bare numbers", () => {
  test.each([
    ["a column of bits, or a .cwd without its blank line", "1\n1\n1\n1\n", "--from cwd or --from grid"],
    ["a header with the height first", FILES.nin.replace("3 4", "4 3"), "--from nin or --from mk"],
    ["mistyped clues that start like a .cwd", "1\n2\n1\n\n1\n1\n", "--from cwd or --from clues"],
    [
      "typed 25×24 clues, or a tournament's with an empty line",
      `${"1\t1\n".repeat(24)}\n${"1\t1\n".repeat(23)}1\n1\n`,
      "--from tournament or --from clues",
    ],
  ])("%s", (_, text, advice) => {
    expect(faultOf(text)).toMatch(new RegExp(`^ambiguous-format 1 .*${advice}`));
  });

  test("a grid with a blank line, or clues that cannot be", () => {
    expect(faultOf("1 1\n1 1\n\n1 1\n1 1\n")).toMatch(/blank line stands between the rows/);
  });

  test("--from settles it", () => {
    expect(parse(FILES.nin.replace("3 4", "4 3"), { from: "mk" })).toMatchObject([SAMPLE]);
  });

  test("typed clues may start like a .cwd", () => {
    const picture = [".#.", "###", "#.#"];
    expect(parse("1\n3\n1 1\n\n2\n2\n2\n")).toMatchObject([puzzleOf(picture)]);
  });

  test.each(["nin", "mk", "cwd", "clues"])("a mistyped clue leaves %s what it is", (name) => {
    expect(parse(FILES[name].replace("\n0", "\n1"))).toMatchObject([{ ...SAMPLE, rows: SAMPLE.rows.with(2, [1]) }]);
  });
});

test.each([
  ["a triddler in XML", FILES.xml.replace("grid", "triddler"), /^unsupported 4:1 .*triddler/],
  ["a triddler in .g", `Title\n#t\n${FILES.g}`, /^unsupported 2 .*triddler/],
  ["a blot in XML", FILES.xml.replace("<count>2", "<count>0"), /^unsupported 6:7 .*blot/],
  ["a blot in .non", FILES.non.replace("1,1", "1,?"), /^unsupported 8:3 .*blot/],
  [
    "caps in .g",
    "#d\n 1:* black\n /:/ white/black <<\n: rows\n/2\n: columns\n/1\n1\n:",
    /^unsupported 5:1 .*triangle caps/,
  ],
  ["caps in a grid", "◢■◣\n■■■", /^unsupported 1 .*triangle caps/],
  [
    "an undeclared colour in XML",
    FILES.xml.replace("<count>", '<count color="mauve">'),
    /^invalid-puzzle 6:7 .*"mauve"/,
  ],
  ["an undeclared colour in .g", COLORED_FILES.g.replace("1 1r", "1 1b"), /^invalid-puzzle 7:3 .*"b"/],
  ["an undeclared colour in Nonny's", COLORED_FILES.nonny.replace("red:", "blue:"), /^invalid-puzzle 5:4 .*"blue"/],
  ["numbers without <count>", FILES.xml.replace("<count>2</count>", "2"), /^invalid-puzzle 6:1 .*<count>/],
  ["XML that is cut short", FILES.xml.replace("</puzzleset>", ""), /^syntax 1\d:.*puzzleset/],
  ["other XML", '<?xml version="1.0"?>\n<svg/>', /^unknown-format 2:1 .*"svg"/],
  ["a .nin that is cut short", FILES.nin.slice(0, -2), /^syntax 7 .*7 clues, but the file has 6/],
  ["a .mk with a row too many", FILES.mk.replace("#", "1\n#"), /^syntax 6 .*4 rows/],
  ["a .cwd that is cut short", FILES.cwd.slice(0, -2), /^syntax 9 .*3 columns/],
  ["a PBM that is cut short", Buffer.from("P4 3 4\n\xc0", "latin1"), /^syntax 2 .*cut short/],
  ["a picture with shades", "P2 1 1 255 0", /^unsupported 1 .*PGM/],
  ["a ragged grid", "##.\n#.\n...", /^syntax 2 Row 2 has 2 cells/],
  ["a word in a sheet's grid", "#,.,.\n#,#.,\n", /^invalid-puzzle 2 .*one mark/],
  ["an unfinished grid", "##.\n#?.", /^invalid-puzzle 2 .*open cell/],
  ["a letter in an ID", "3x4:2.1/1/x/2/1//1.1", /^invalid-puzzle 1:11 .*"x"/],
  ["too few givens", "3x4:2.1/1/1/2/1//1.1,Ab", /^syntax 1 .*12 cells, but the givens cover 3/],
  ["a link to another kind", "https://puzz.link/p?sudoku/9/9/", /^unknown-format 1 .*"sudoku"/],
  ["a bad clue under another name", '{"row": [[1]],\n "column": [[-1]]}', /^invalid-puzzle 2:14/],
  ["one list of clues", "[[2], [1]]", /^invalid-puzzle 1:3 .*Clues need two/],
  ...["Hello.", "Dear reader,\nthis is no puzzle.\n", "foo\nbar\n"].map((text) => ["words", text, /^unknown-format/]),
])("refuses %s (%#)", (_, content, expected) => {
  expect(faultOf(content)).toMatch(expected);
});

test.each([
  "1001 1\n1\n",
  "1 99999999999\n1\n#\n1\n",
  "1001:1/1",
  "?nonogram/100000/100000/",
  "P4 100000 100000\n",
  "#.\n".repeat(1001),
  "#".repeat(1001),
  `: rows\n${"\n".repeat(1001)}: columns\n1\n`,
  `Rows\n${"1\n".repeat(1001)}Columns\n1\n`,
  `<puzzle><clues type="rows">${"<line/>".repeat(1001)}</clues></puzzle>`,
  `<puzzleset>${"<puzzle>".repeat(100)}`,
  `${"[".repeat(100)}1`,
  ".abcdefghijklmnopqrstuvwxyzABCDE\n".repeat(2),
])("refuses what is past a limit (%#)", (text) => {
  expect(faultOf(text)).toMatch(/^too-large/);
});
