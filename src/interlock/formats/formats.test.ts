import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { fuzz } from "../../../test/support/fuzz.js";
import { bruteForce, layersOf, packedXmpuzzle, xmpuzzle } from "../../../test/support/interlock.js";
import { readEntry } from "../../core/input/entries.js";
import { toClaim } from "../answer.js";
import { piecesOf, solve, verify } from "../index.js";
import { toPuzzle } from "../puzzle.js";
import { ANSWER_LAYOUTS, readAnswer } from "./answer.js";
import { FORMATS, parse } from "./table.js";

const SPELLINGS = [
  "AAB\nA.B\n---\nAAB\nABB",
  "\ufeff\r\n  AAB \r\n  A.B\r\n\r\n---\r\n\r\n  AAB\r\n  ABB\r\n",
  "A A B\nA . B\n---\nA A B\nA B B\n",
  '{"layers": [["AAB", "A.B"], ["AAB", "ABB"]], "level": [1]}',
];

test.each(SPELLINGS)("reads %j", (text) => {
  expect(parse(text)).toEqual([
    {
      version: 1,
      layers: [
        ["AAB", "A.B"],
        ["AAB", "ABB"],
      ],
    },
  ]);
});

test.each([
  ['["AB", "AA"]', ["AB", "AA"]],
  ["🟥 🟦\n🟥 🟥\n", ["🟥🟦", "🟥🟥"]],
  ["[[]\n[]]\n", ["[[]", "[]]"]],
  ["<<&\n<&&\n", ["<<&", "<&&"]],
  ["#-\n--\n", ["#-", "--"]],
])("reads the flat %j", (text, grid) => {
  expect(parse(text)).toEqual([{ version: 1, grid }]);
});

const ELL = ['x="2" y="2" z="1"', "#1#12#_"];
const DOT = ['x="3" y="1" z="1" hx="1"', "_#+"];
const FILE = { shapes: [ELL, DOT], assemblies: ["3 0 0 16 2 1 0 0", "0 0 0 0 1 1 0 7"] };

test("reads each stored assembly of a BurrTools file, packed or not", () => {
  const names = { A: "1", B: "2" };
  const expected = [
    { version: 1, grid: ["AA", "BA"], solid: true, names },
    { version: 1, grid: ["AA", "AB"], solid: true, names },
  ];
  const text = xmpuzzle(FILE);
  const inTwoMembers = Buffer.concat([gzipSync(text.slice(0, 99)), gzipSync(text.slice(99))]);
  const inLatin1 = Buffer.from(text.replace("</puzzle>", "<comment>é &copy;\x01</comment></puzzle>"), "latin1");
  for (const content of [text, gzipSync(text), gzipSync(gzipSync(text)), inTwoMembers, inLatin1])
    expect(parse(content)).toEqual(expected);
});

test("turns a piece in all 24 ways", () => {
  const images =
    "x,y,z x,-z,y x,-y,-z x,z,-y -z,y,x -y,-z,x z,-y,x y,z,x -x,y,-z -x,-z,-y -x,-y,z -x,z,y " +
    "z,y,-x y,-z,-x -z,-y,-x -y,z,-x -y,x,z z,x,y y,x,-z -z,x,-y y,-x,z -z,-x,y -y,-x,-z z,-x,-y";
  for (const [rotation, image] of images.split(" ").entries()) {
    const shapes = [['x="1" y="1" z="1" hx="-1" hy="-2" hz="-3"', "#"], DOT];
    const [puzzle] = parse(xmpuzzle({ shapes, assemblies: [`0 0 0 ${rotation} 0 0 0 0`] }));
    const [turned, origin] = piecesOf(puzzle).map(({ cells }) => cells[0]);
    const found = ["column", "row", "layer"].map((axis) => turned[axis] - origin[axis]);
    expect(found.join().replace(/\d/g, (digit) => " xyz"[digit])).toBe(image);
  }
});

test("names pieces by slot, past unused ones, and keeps groups", () => {
  const supplies =
    '<shape id="0" min="0" max="3" group="1"/><shape id="0" count="2"><group group="1" count="1"/></shape>';
  const shapes = [['x="2" y="2" z="2"', "#__#_##_"]];
  const [puzzle] = parse(xmpuzzle({ shapes, supplies, assemblies: ["x 0 0 0 0 x 1 0 0 16 5 0 0 0"] }));
  expect(puzzle.groups).toEqual([["2", { pieces: ["4", "5"], count: 1 }]]);
  expect(solve(puzzle)).toMatchObject({ verdict: "separable", stuck: [], moves: [{ pieces: ["5"] }] });
});

/** A BurrTools file of the layers, with all pieces in one group, or in none if that is 0. */
function fileOf(layers, group) {
  const cells = layers.flat().join("");
  const size = `x="${layers[0][0].length}" y="${layers[0].length}" z="${layers.length}"`;
  const shapes = [...new Set(cells)].map((name) => [size, cells.replace(/./g, (cell) => (cell === name ? "#" : "_"))]);
  const supplies = shapes.map((_, id) => `<shape id="${id}" group="${group}"/>`).join("");
  return xmpuzzle({ shapes, supplies, assemblies: [shapes.map(() => "0 0 0 0").join(" ")] });
}

test.each(["AB/BA", "AB/BA|BA/AB", "ABC/BAC|BAC/ABC", "ABCD/BADC|BADC/ABCD", "ABC/BCA|BCA/CAB"])(
  "in a BurrTools file, %s may be lifted, and must split once even as one group",
  (text) => {
    const layers = layersOf(text);
    const { verdict, first } = bruteForce(layers, true);
    expect(solve(parse(fileOf(layers, 0))[0]).verdict).toBe(verdict);
    const [grouped] = parse(fileOf(layers, 1));
    expect(solve(grouped)).toMatchObject(first ? { verdict: "separable", level: [first] } : { verdict: "locked" });
    expect(verify(grouped, []).valid).toBe(false);
  },
);

test("a group in JSON may be the whole", () => {
  const [puzzle] = parse(gzipSync('{"grid": ["AB", "BA"], "groups": [["A", "B"]]}'));
  expect(solve(puzzle)).toMatchObject({ verdict: "separable", moves: [] });
});

const PACKED = packedXmpuzzle(FILE);
const withAssembly = (text) => xmpuzzle({ ...FILE, assemblies: [text] });

test.each([
  ["ragged rows", "AB\nA\n", { line: 2, column: 2, message: "Row 2 has 1 cell, but row 1 has 2." }],
  ["a short layer", "AB\nAB\n---\nAB\n", { line: 4, message: "Layer 2 has 1 row, but layer 1 has 2." }],
  ["a wide layer", "AB\n---\nABB\n", { line: 3, message: "Layer 2, row 1 has 3 cells, but layer 1, row 1 has 2." }],
  ["a control character", "AAA\nA\x07B\n", { line: 2, column: 2 }],
  ["no piece", "..\n", { code: "invalid-puzzle" }],
  ["a newer version", '{"version": 2, "grid": ["A"]}', { code: "newer-version" }],
  ["a stranger in a group", '{"grid": ["A"],\n"groups": [["B"]]}', { line: 2 }],
  ["257 pieces", String.fromCodePoint(...Array.from({ length: 257 }, (_, at) => 0x4e00 + at)), { code: "too-large" }],
  ["too many cells", `${"A".repeat(2001)}\n`.repeat(2000), { code: "too-large" }],
  [
    "an overlap",
    withAssembly("0 0 0 0 1 0 0 0"),
    { line: 5, message: "Pieces 1 and 2 overlap, at x = 1, y = 0, z = 0." },
  ],
  ["a mirror image", withAssembly("0 0 0 24 1 1 0 0"), { line: 5, message: expect.stringMatching(/rotation 24/) }],
  ["a short assembly", withAssembly("0 0 0 0 1 1"), { code: "invalid-puzzle" }],
  ["pieces far apart", withAssembly("0 0 0 0 999999 999999 0 0"), { code: "too-large" }],
  ["spheres", xmpuzzle({ ...FILE, grid: 2 }), { code: "unsupported", message: expect.stringMatching(/spheres/) }],
  ["no assembly and no target", xmpuzzle({ ...FILE, assemblies: [] }), { message: expect.stringMatching(/no target/) }],
  ["a cut gzip", PACKED.subarray(0, -20), { message: expect.stringMatching(/gzip/) }],
  ["a wrong checksum", PACKED.map((byte, at) => (at === PACKED.length - 6 ? ~byte : byte)), { code: "syntax" }],
  ["a gzip past the limit", gzipSync(Buffer.alloc(65 * 2 ** 20, " ")), { code: "too-large" }],
])("refuses %s", (_name, content, error) => {
  expect(() => parse(content)).toThrow(expect.objectContaining(error));
});

test.each([
  ...SPELLINGS,
  '{"grid": ["AB"], "names": {"A": "key"}, "groups": [["key", {"pieces": ["B"], "count": 1}]], "solid": true}',
  xmpuzzle(FILE),
  PACKED,
])("damaged sample %# gives a puzzle or a placed error", (text) => {
  fuzz(text, FORMATS, (entry) => readEntry(FORMATS, entry), toPuzzle);
});

test("a damaged answer gives an answer or a placed error", () => {
  const { ms, ...result } = solve(["ABC", "BAC"]);
  for (const answer of [result, result.moves]) fuzz(JSON.stringify(answer), ANSWER_LAYOUTS, readAnswer, toClaim);
});

test("pieces whose names are lost in a file of two encodings are not taken for one piece", () => {
  const rows = [Buffer.from(`${"猫".repeat(8)}\n`), Buffer.from("ééééèèèè\n", "latin1")];
  expect(() => parse(Buffer.concat(rows))).toThrow(expect.objectContaining({ code: "invalid-puzzle", line: 2 }));
});
