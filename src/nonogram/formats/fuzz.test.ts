import { test } from "vitest";
import { fuzz } from "../../../test/support/fuzz.js";
import { puzzleOf } from "../../../test/support/nonogram.js";
import { COLORED_FILES, FILES, OTHER_FILES } from "../../../test/support/nonogram-files.js";
import { readEntry } from "../../core/input/entries.js";
import { ANSWER_LAYOUTS, readAnswer } from "../answers/answer.js";
import { formatSolution } from "../print.js";
import { toPuzzle } from "../validate.js";
import { toAnswerGrid } from "../verify.js";
import { FORMATS } from "./detect/table.js";

const PICTURE = ["#r.", "#..", "...", "#.#"];
const PUZZLE = { title: "Zoë", colors: { r: { rgb: "#f00" } }, ...puzzleOf(PICTURE), goal: PICTURE };

test.each([
  ["json", JSON.stringify([PUZZLE, PUZZLE], null, 1)],
  ["jsonl", `${JSON.stringify(PUZZLE)}\n`.repeat(2)],
  ["non", 'title "&copy; Zoë"\nwidth 3\nheight 4\n\nrows\n2\n1\n0\n1,1\n\ncolumns\n2,1\n1\n1\n\ngoal "110100000101"\n'],
  ["tournament", "$1\n2\t1\n1\n1\n\n2\n1\n\n1\t1\n$2\n1\n1\n1\t1\n\n3\n\n1\n\n"],
  ["tournament-solution", "$1\n1\t0\n0\t0\n$2\n1\t1\n0\t1\n"],
  ["bundle", `${FILES.non}====\n${COLORED_FILES.non}`],
  ["givens", "3x4:2.1/1/1/2/1//1.1,Al"],
  [
    "foreign JSON",
    '{"rows":["1K1R",[{"char":"K","count":1}]],"cols":[[[0,2]],[1]],"colors":[[0,0,0]],"content":[1,0,-1,0]}',
  ],
  ["JSON matrix", "[[1,1,0],\n[1,0,0]]"],
  ["titled clues", "Cat\nby Zoë\nRows: 2 / 1 1\nColumns\n1. 2\n\n2. 1\n- 1\n"],
  ["INI", "[colors]\nr = (red) @\n[clues]\nwidth = 2\nrows =\n 1 1r, 1,\ncolumns =\n 2, 1r\n"],
  ["MiniZinc", "rows = 2;\nrow_rules = array2d(1..rows, 1..2, [0,2, 0,1]);\ncol_rules = [| 2 | 1 |];"],
  ["numbered sheet", "Row,Clue,Column,Clue\n1,2,1,2\n2,1,2,1\n"],
  ["drawn grid", ". . 2\n. . 1\n2 1\n"],
  ["letters", "B AA\nB A A\n\nA B\nB A\n"],
  ["nested JSON", '{"width":2,"clues":{"ver":[[0,2],[0,1]],"hor":["2","1"]}}'],
  ["spaced grid", "## \n#\n\n# #"],
  ...Object.entries(FILES),
  ...OTHER_FILES,
  ...Object.entries(COLORED_FILES),
])("damaged %s (%#) gives a puzzle or a placed error", (_, text) => {
  fuzz(text, FORMATS, (entry) => readEntry(FORMATS, entry), toPuzzle);
});

test.each([
  ["typed", PICTURE.join("\n")],
  ["printed", formatSolution(PUZZLE, PICTURE)],
  ["tournament", "$1\n1\t0\n0\t0\n"],
  ["PBM", FILES.pbm],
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
