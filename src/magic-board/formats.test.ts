import { expect, test } from "vitest";
import { fuzz } from "../../test/support/fuzz.js";
import { longTest } from "../../test/support/long.js";
import { readEntry } from "../core/input/entries.js";
import { toClaim } from "./answer.js";
import { ANSWER_LAYOUTS, readAnswer } from "./answer-formats.js";
import { FORMATS, parse } from "./formats.js";
import { toPuzzle } from "./puzzle.js";

const SPELLINGS = [
  "##.\n.#.",
  "\ufeff\r\n\r\n##.  \r\n.#.\t\r\n\r\n",
  "  ##.\n\n  .#.\n",
  "# # .\n. # .\n",
  "#,#,.\n.,#,.\n",
  "＃＃．\n．＃．",
  '{"##.", ".#."}',
  '{\n "##.",\n ".#."}\n',
  '["##.", ".#."]',
  '{"board": ["##.", ".#."], "expected": "NO"}',
];

test.each(SPELLINGS)("reads %j", (text) => {
  expect(parse(text)).toEqual([{ version: 1, board: ["##.", ".#."] }]);
});

longTest("spaces and line ends do not count towards the limit", () => {
  expect(parse(`${"# ".repeat(2000)}\r\n`.repeat(2000))[0].board).toHaveLength(2000);
});

test("reads batches", () => {
  expect(parse('{"#"}\n{"##"}\n')).toHaveLength(2);
  expect(parse('{"board":["#"]}\n{"board":["##"]}\n')).toHaveLength(2);
});

test.each([
  ["\n##\n#\n", { line: 3, column: 2, message: "Row 2 has 1 cell, but row 1 has 2." }],
  [" ##\n #x\n", { line: 2, column: 3 }],
  ["# # .\n# x .\n", { line: 2, column: 3 }],
  ["\n..\n..\n", { line: 2, message: 'The board has no diamond ("#").' }],
  ["##\n##\n\n##\n", { line: 3, code: "syntax" }],
  ['{"##",\n "#?"}', { line: 2, column: 4 }],
  ['{"version": 2, "board": ["#"]}', { code: "newer-version" }],
  [`${"#".repeat(2001)}\n`.repeat(2000), { code: "too-large" }],
  ["#\n".repeat(4_000_001), { code: "too-large", message: expect.stringContaining("more than 4,000,000") }],
  [`{"${"#".repeat(5_000_000)}"}`, { code: "too-large" }],
])("places the fault in case %#", (text, error) => {
  expect(() => parse(text)).toThrow(expect.objectContaining(error));
});

test.each(SPELLINGS.slice(1))("damaged %j gives a board or a placed error", (text) => {
  fuzz(text, FORMATS, (entry) => readEntry(FORMATS, entry), toPuzzle);
});

test.each(["r1c1 r1c2", "[[0,0],[0,1]]", '{"strokes":[[[0,0]]],"cut":{"rows":[0],"columns":[]}}'])(
  "a damaged answer %s gives an answer or a placed error",
  (text) => fuzz(text, ANSWER_LAYOUTS, readAnswer, toClaim),
);
