import { expect, test } from "vitest";
import { puzzleOf } from "../../../test/support/nonogram.js";
import { EntrySplitter } from "../../core/input/entries.js";
import { formatPuzzle } from "../print.js";
import { ANSWER_LAYOUTS } from "./answer.js";
import { readMarks } from "./player-marks.js";

const PICTURE = ["##.", "#.."];

function read(text, picture = PICTURE) {
  const [entry] = new EntrySplitter(ANSWER_LAYOUTS).push(Buffer.from(text), true);
  return readMarks(puzzleOf(picture), entry);
}

test.each([
  ["#?.\n???", ["#?.", "???"]],
  ["#..\n...", ["#..", "..."]],
  ["#.x\n...", ["#?.", "???"]],
  ["#?x\n??.", ["#?.", "??."]],
  ["■·×\n···", ["#?.", "???"]],
  ["··×\n···", ["??.", "???"]],
  ["■··\n···", ["#??", "???"]],
  ["??x\n???", ["??.", "???"]],
  ["X??\n???", ["#??", "???"]],
  ["xx.\nx..", PICTURE],
  ["..x\n...", ["??.", "???"]],
  ["..X\n.XX", ["??.", "?.."]],
  ["??X\n???", ["??.", "???"]],
  ["My try\n,1,2,3\n1,#,,x\n2,,,", ["#?.", "???"]],
  [formatPuzzle(puzzleOf(PICTURE)), ["???", "???"]],
])("reads %j as %j", (text, marks) => {
  expect(read(text)).toEqual(marks);
});

test("a colour is a filled mark, and never a cross", () => {
  expect(read("r.\nx.", ["r#", ".#"])).toEqual(["r?", ".?"]);
  expect(read("x#\n..", ["x#", ".#"])).toEqual(["x#", ".."]);
});

test.each([
  ["#?.\n?z?", { line: 2, column: 2, message: expect.stringContaining('"?" for open') }],
  ["#?.\n??", { line: 2, message: expect.stringContaining("Row 2 of the marks") }],
  ["#?.", { line: 1, message: expect.stringContaining("The marks have 1 row") }],
])("refuses %j", (text, fields) => {
  expect(() => read(text)).toThrow(expect.objectContaining({ code: "invalid-answer", ...fields }));
});
