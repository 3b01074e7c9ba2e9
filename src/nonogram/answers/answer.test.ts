import { expect, test } from "vitest";
import { rounds } from "../../../test/support/long.js";
import { puzzleOf, randomPicture } from "../../../test/support/nonogram.js";
import { EntrySplitter } from "../../core/input/entries.js";
import { Random } from "../../core/random.js";
import { formatSolution } from "../print.js";
import { ANSWER_LAYOUTS, readAnswer } from "./answer.js";

const PICTURE = ["##.", "#..", "...", "#.#"];

function read(text, picture = PICTURE) {
  const [entry] = new EntrySplitter(ANSWER_LAYOUTS).push(Buffer.from(text), true);
  return readAnswer(puzzleOf(picture), entry);
}

test.each([
  "\n##.\n#..\n...\n#.#\n\n",
  "XX.\nX..\n...\nX.X",
  "1,1,0\n1,0,0\n0,0,0\n1,0,1",
  "■ ■ □\n■ □ □\n□ □ □\n■ □ ■",
  "|##x|\n|#xx|\n|x.x|\n|#x#|",
  "##\n#\n\n# #\n",
  "x,x,\nx,,\n,,\nx,,x\n",
  "My answer\n  A B C\n1 # # .\n2 # . .\n3 . . .\n4 # . #\n",
  "■ ■\n■\n\n■   ■\n",
  JSON.stringify(PICTURE, null, 2),
  "[[1,1,0],[1,0,0],[0,0,0],[1,0,1]]",
  JSON.stringify({ verdict: "solved", solutions: [PICTURE] }),
  JSON.stringify({ goal: PICTURE }),
])("reads %j", (text) => {
  expect(read(text)).toEqual(PICTURE);
});

test("a puzzle's own colours are never taken for marks", () => {
  expect(read("X1\n0#", ["X1", ".#"])).toEqual(["X1", ".#"]);
});

test("what is printed reads back, at any cell width and in any colours", () => {
  const random = new Random(1);
  for (let round = 0; round < rounds(500); round++) {
    const symbols = random.pick(["#", "#", "#r", "x1"]);
    const picture = randomPicture(random, 1 + random.below(12), 1 + random.below(14), random.fraction(), symbols);
    expect(read(formatSolution(puzzleOf(picture), picture), picture)).toEqual(picture);
  }
});

test.each([
  ["##.\n#..\n...", { line: 3, message: expect.stringContaining("3 rows") }],
  ["##.\n#.\n...\n#.#", { line: 2, message: expect.stringContaining("2 cells") }],
  ["# # .\n# q .", { line: 2, column: 3 }],
  ["# #\n#\n\n#\n", { message: expect.stringContaining("not clear") }],
  ['{"solutions": [\n["##.", "#!.", "...", "#.#"]]}', { line: 2, column: 11 }],
  ['{"verdict": "none", "solutions": []}', { message: expect.stringContaining("no grid") }],
])("refuses %j", (text, fields) => {
  expect(() => read(text)).toThrow(expect.objectContaining({ code: "invalid-answer", ...fields }));
});
