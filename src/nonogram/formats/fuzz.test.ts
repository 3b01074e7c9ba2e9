import { expect, test } from "vitest";
import { puzzleOf } from "../../../test/support/nonogram.js";
import { EntrySplitter, readEntry } from "../../core/input/entries.js";
import { Random } from "../../core/random.js";
import { formatSolution } from "../print.js";
import { toPuzzle } from "../validate.js";
import { toAnswerGrid } from "../verify.js";
import { ANSWER_LAYOUTS, readAnswer } from "./answer.js";
import { FORMATS } from "./table.js";

const ROUNDS = 2000;
const PICTURE = ["#r.", "#..", "...", "#.#"];
const PUZZLE = { title: "Zoë", colors: { r: { rgb: "#f00" } }, ...puzzleOf(PICTURE), goal: PICTURE };
const SPLINTERS = [
  ...'\n\r\t ,:"\\/*[]{}$#-.019\0é１｛🐈',
  "null",
  "1e999",
  "99999999999999999999",
  "rows",
  "goal",
  "&#",
];

function mutated(random, text) {
  let bytes = Buffer.from(text, random.below(10) === 0 ? "utf16le" : "utf8");
  for (let edits = 1 + random.below(4); edits > 0; edits--) {
    const at = random.below(bytes.length + 1);
    const insertions = [
      Buffer.from(random.pick(SPLINTERS)),
      Buffer.of(random.below(256)),
      bytes.subarray(at >> 1, at),
      Buffer.of(),
    ];
    const removed = random.pick([0, 0, 1, 1, 5, bytes.length]);
    bytes = Buffer.concat([bytes.subarray(0, at), random.pick(insertions), bytes.subarray(at + removed)]);
  }
  return bytes;
}

/** Every entry must give a value that validation leaves as it is, or an error with a line. */
function fuzz(text, layouts, read, validate) {
  const random = new Random(text.length);
  for (let round = 0; round < ROUNDS; round++) {
    const bytes = mutated(random, text);
    const from = random.below(5) === 0 ? random.pick(layouts).name : undefined;
    for (const entry of new EntrySplitter(layouts, from).push(bytes, true)) {
      let value: unknown;
      try {
        value = read(entry);
      } catch (error) {
        expect(error, bytes.toString()).toMatchObject({ name: "PuzzleError", line: expect.any(Number) });
        continue;
      }
      expect(validate(value), bytes.toString()).toEqual(value);
    }
  }
}

test.each([
  ["json", JSON.stringify([PUZZLE, PUZZLE], null, 1)],
  ["jsonl", `${JSON.stringify(PUZZLE)}\n`.repeat(2)],
  ["non", 'title "&copy; Zoë"\nwidth 3\nheight 4\n\nrows\n2\n1\n0\n1,1\n\ncolumns\n2,1\n1\n1\n\ngoal "110100000101"\n'],
  ["tournament", "$1\n2\t1\n1\n1\n\n2\n1\n\n1\t1\n$2\n1\n1\n1\t1\n\n3\n\n1\n\n"],
])("damaged %s gives a puzzle or a placed error", (_, text) => {
  fuzz(text, FORMATS, (entry) => readEntry(FORMATS, entry), toPuzzle);
});

test.each([
  ["typed", PICTURE.join("\n")],
  ["printed", formatSolution(PUZZLE, PICTURE)],
  ["list", JSON.stringify(PICTURE)],
  ["result", JSON.stringify({ solutions: [PICTURE] })],
])("a damaged %s answer gives a grid or a placed error", (_, text) => {
  fuzz(
    text,
    ANSWER_LAYOUTS,
    (entry) => readAnswer(PUZZLE, entry),
    (grid) => toAnswerGrid(PUZZLE, grid),
  );
});
