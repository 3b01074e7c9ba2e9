import { expect, test } from "vitest";
import { puzzleOf } from "../../../../test/support/nonogram.js";
import { COLORED, faultOf, PICTURE } from "../../../../test/support/nonogram-files.js";
import { formatPuzzle } from "../../print.js";
import { parse } from "../detect/table.js";

const SAMPLE = { version: 1, ...puzzleOf(PICTURE) };
const [ROWS, COLUMNS] = ["2\n1\n0\n1 1\n", "2 1\n1\n1\n"];

test.each([
  `COLUMNS:\n${COLUMNS}rows\n${ROWS}`,
  `## Row clues (4)\n\n${ROWS}\n**Column clues:**\n-----\n${COLUMNS}`,
  `Across\n${ROWS}Down (top to bottom):\n${COLUMNS}`,
  `[rows]\n${ROWS}[columns]\n${COLUMNS}`,
  `行：\n${ROWS}列：\n${COLUMNS}`,
  `\`\`\`\n${ROWS}\n\n${COLUMNS}\`\`\`\n`,
  `${ROWS}\n${COLUMNS}`.replaceAll(" ", "\t"),
  `${ROWS}\n${COLUMNS}`.replaceAll(" ", "; "),
  `${ROWS}\n${COLUMNS}`.replaceAll("\n", "\n\n"),
  `Rows\n${ROWS.replace("0", "-")}Columns\n${COLUMNS}`,
  `Rows\n${ROWS.replace("0", "")}Columns\n${COLUMNS}`,
  `${ROWS.replace("0", "")}\n${COLUMNS}`,
  `Rows\n${ROWS}Columns\n2 1\n\n1\n1\n`,
  "Rows: 2 / 1 / 0 / 1 1\nColumns: 2 1 / 1 / 1",
  "Rows: 2; 1; 0; 1,1\nColumns: [2,1] [1] [1]",
  "Rows\n1. 2\n2. 1\n3. 0\n4. 1 1\nColumns\n- 2, 1\n- 1\n- 1",
  "Row 1: 2\nRow 2: 1\nRow 3:\nRow 4: 1 1\nC1: 2 1\nC2: 1\nC3: 1",
  "[2]\n[1]\n[]\n[1, 1]\n\n[2, 1]\n[1]\n[1]",
  "Rows,\n2,\n1,\n0,\n1,1\n,\nColumns,\n2,1\n1,\n1,\n,\n",
  'sep=;\n"Rows"\n"2"\n"1"\n"0"\n"1";"1"\n"Columns"\n"2";"1"\n"1"\n"1"',
  ",Rows\n,2.0\n,1\n,0\n,1,1\n,Columns\n,2E+00,1\n,1\n,1",
  "Line,Rows,Columns\nA,2,2 1\nB,1,1\nC,0,1\nD,1 1,\n",
  "row,2\nrow,1\nrow,\nrow,1,1\ncolumn,2,1\ncolumn,1\ncolumn,1",
  "Rows\t\tColumns\t\n2\t\t2\t1\n1\t\t1\t\n\t\t1\t\n1\t1\t\t\n",
  ";;2;1;1\n;;1;;\n2;;x;x;\n1;;;;\n;;;;\n1;1;;;\n",
  ',"2\n1",1,1\n2,,,\n1,,,\n0,,,\n1 1,,,\n',
  "[[2], [1], [], [1, 1]], [[2, 1], [1], [1]]",
  "cols = [\n  [2, 1],\n  [1], [1],\n]\nrows = [[2], [1], [0], [1, 1]]  # top down\n",
  "nonogram([[2],[1],[],[1,1]],\n  [[2,1],[1],[1]], Solution).",
  "{{2}, {1}, {}, {1, 1}}\n{{2, 1}, {1}, {1}}",
  "Row,Clue,Column,Clue\n1,2,1,2 1\n2,1,2,1\n3,,3,1\n4,1 1,,\n",
  "Row,Clue,Column,Clue\n1,2,1,2 1\n,,,\n2,1,2,1\n3,,3,1\n4,1 1,,\n",
  "Row 1,2\nRow 2,1\nRow 3,0\nRow 4,1,1\nColumn 1,2,1\nColumn 2,1\nColumn 3,1",
  "Rows\n4: 1 1\n3: 0\n2: 1\n1: 2\nColumns\n1: 2 1\n2: 1\n3: 1",
  `Rows\n1 2\n1 1\n0\n2 1 1\nColumns\n2 2 1\n1 1\n1 1`,
  `Rows 4\n${ROWS}Cols 3\n${COLUMNS}`,
  `4 rows\n${ROWS}3 columns\n${COLUMNS}`,
  `4\n${ROWS}3\n${COLUMNS}`,
  `${ROWS}-----\n${COLUMNS}`,
  `Rows\n${ROWS}Columns\n${COLUMNS}\n12\n`,
  `// first the columns\n${COLUMNS}\n// then each row\n${ROWS}`,
  "Rows\nLine 1: 2\nLine 2: 1\nLine 3:\nLine 4: 1 1\nColumns\n#1: 2 1\n#2: 1\n#3: 1",
  "[columns]\nclues = [[2, 1], [1], [1]]\n[rows]\nclues = [[2], [1], [], [1, 1]]",
  '{"rows": [[0, 2], [0, 1], [0, 0], [1, 1]], "columns": ["2 1", "1", "1"]}',
  "1 2\n2 1\n3 0\n4 1 1\n1 2 1\n2 1\n3 1",
  "[clues]\ncolumns =\n  2 1, 1,\n  1,\nrows =\n  2, 1, 0,\n  1 1\n",
  `[Dimensions]\n4\n3\n[Row clues]\n${ROWS}[Column clues]\n${COLUMNS}[Solution]\n2 2 1\n2 1 1\n1 1 1\n2 1 2`,
  `width: 3\nheight: 4\nsideNumbers:\n${ROWS}topNumbers:\n${COLUMNS}difficulty: 3`,
  "rows:\n  - [2]\n  - [1]\n  - []\n  - [1, 1]\ncolumns:\n  - [2, 1]\n  - [1]\n  - [1]",
  "{ cols: [[2, 1], [1], [1]], rows: [[2], [1], [], [1, 1]], grid: [[1, 1, 0], [1, 0, 0]] }",
  '{"width": 3, "height": 4, "x": [[2, 1], [1], [1]], "y": [[2], [1], [], [1, 1]]}',
  "|_|_|_| 2\n|_|_|_| 1\n|_|_|_|\n|_|_|_| 1 1\n 2 1 1\n 1",
  "    2\n    1 1 1\n  2 . . .\n  1 . . .\n  0 . . .\n1 1 . . .",
  `3\n4\n\n${ROWS}\n${COLUMNS}`,
])("reads %j", (text) => {
  expect(parse(text)).toEqual([SAMPLE]);
});

test.each([
  [`Row of houses\nby Zoë\n\nRows\n${ROWS}Columns\n${COLUMNS}`, { title: "Row of houses", author: "Zoë" }],
  [`By the sea\n${ROWS}\n${COLUMNS}`, { title: "By the sea" }],
  [`# Puzzle 12\n\n${ROWS}\n${COLUMNS}`, { title: "Puzzle 12" }],
  [`1984\n\n${ROWS}\n${COLUMNS}`, { title: "1984" }],
  [`Down\n\nRows\n${ROWS}Columns\n${COLUMNS}`, {}],
  [`Title: [[1]]\nAuthor: 猫\n${ROWS}\n${COLUMNS}`, { title: "[[1]]", author: "猫" }],
  ["Cat (easy)\n[[2],[1],[],[1,1]]\n[[2,1],[1],[1]]", { title: "Cat (easy)" }],
  ["Cat,,,,\n,,2,,\n,,1,1,1\n,2,,,\n,1,,,\n,,,,\n1,1,,,\n", { title: "Cat" }],
])("the title of %j", (text, notes) => {
  expect(parse(text)).toEqual([{ ...SAMPLE, ...notes }]);
});

test("a blank line is spacing where an empty line would leave no solution", () => {
  expect(parse("Rows\n2\n\n1\nColumns\n2\n1")).toMatchObject([puzzleOf(["##", "#."])]);
});

test.each([
  [`l\n${ROWS}\n${COLUMNS}`, /^invalid-puzzle 1:1 .*"l"/],
  [`Rows\n2\n1 one\nColumns\n${COLUMNS}`, /^invalid-puzzle 3:3 .*"one"/],
  [`Columns\n${COLUMNS}\n${ROWS}`, /^syntax 1 .*no clues for the rows/],
  [`Rows\n${ROWS}Columns\n${COLUMNS}Rows\n${ROWS}`, /^syntax 10 .*second heading/],
  ["Rows\n1. 2\n2. 1\n4. 1 1\nColumns\n1. 3\n2. 1\n3. 1", /^syntax 4 .*numbered, and 4 does not follow/],
  ["Rows\n1,2\n2,1\n4,1\n5,3\nColumns\n1,4\n2,2\n3,1", /^syntax 4 .*numbered, and 4 does not follow/],
  [`Rows\n2\n1\nmore:\n0\n1 1\nColumns\n${COLUMNS}`, /^syntax 5 .*neither the rows nor the columns/],
  [`[clues]\nheight = 5\nrows =\n${ROWS}columns =\n${COLUMNS}`, /^syntax 7 .*rows as 5, but has clues for 4/],
  ["9 9\n8 8\n7\n\n1\n2 5\n", /^syntax 1 As 3 rows and 2 columns, .*no puzzle.*--from clues/],
  [`first:\n${ROWS}second:\n${COLUMNS}`, /^ambiguous-format 1 .*--from clues/],
  ['{"a": [[2], [1]], "b": [[1], [2]]}', /^ambiguous-format 1:7 .*--from json/],
  ['{"rows": [[1], null], "cols": [[1], [0]]}', /^unsupported 1:16 A line without a clue/],
  ["Rows\n1,1\n2,\n3,\nColumns\n1,1\n2,\n3,", /--from clues or --from numbered/],
  [". . . 2\n. . . 1\n 2 1", /^syntax 3:2 .*not in line/],
  ["Clue,Row,Clue,Column\n3,1,3,1\n2,2,2,2\n1,3,1,3", /^syntax 1 "Column" should be followed/],
  ["Row,Clue,Column\n1,3,1\n2,2,2\n3,1,3", /^syntax 1 "Column" should be followed/],
  ["Row,Clue,Column,Clue\n1,1,1,1\n2,1,2,1\n4,1,3,1\n5,1,4,1", /^syntax 4 .*"4" does not follow/],
  ["x = [[2], [1]]\ny = [[1], [2]]", /^ambiguous-format 1 .*--from clues/],
  ["Rows\n2,2\n1,1\n1 1,2\nColumns\n3,3\n1,1\n1,1", /^syntax 1 .*no puzzle/],
  ["[settings]\nname = Cat\n", /^(?!.*JSON)unknown-format/],
  [ROWS + COLUMNS, /^syntax 1 .*where the rows end.*--from/],
  ["Rows\n1\n\n1\nColumns\n1\n1\n", /^syntax 3 .*spacing or a clue/],
  ["[[1]] [[1]] [[1]]", /^syntax 1 .*two lists/],
  ["rows = [[1], 1]\ncols = [[1]]", /^syntax 1 "1" stands outside/],
  ["[[1]]\n[[1]", /^syntax 2 .*never closed/],
])("refuses %j", (text, expected) => {
  expect(faultOf(text)).toMatch(expected);
});

test.each([
  ["a space before a quoted cell", 'Columns,Rows\n "2,1", 2\n1,1\n1,0\n, "1,1"\n'],
  ["words after a quoted title", '"Cat" by Ann,\nColumns,Rows\n"2,1",2\n1,1\n1,0\n,1 1\n'],
  ["a line break in a cell", 'Columns,Rows\n"2\n1",2\n1,1\n1,0\n,1 1\n'],
])("a sheet with %s", (_, text) => {
  expect(parse(text)).toMatchObject([{ rows: [[2], [1], [], [1, 1]], columns: [[2, 1], [1], [1]] }]);
});

test("two numbered lines a side are labels, not clues with commas between", () => {
  expect(parse("Row 1,1\nRow 2,2\nColumn 1,1\nColumn 2,2")).toMatchObject([puzzleOf([".#", "##"])]);
});

test("clues of 0 and 1 alone are no picture, under their names or their sizes", () => {
  expect(parse("Row 1;0\nRow 2;1\nColumn 1;1\nColumn 2;0")).toMatchObject([puzzleOf(["..", "#."])]);
  expect(parse("1 2\n1\n0\n1\n")).toMatchObject([puzzleOf(["#", "."])]);
});

test("--from settles a doubt", () => {
  const text = "Rows\n1,1\n2,\n3,\nColumns\n1,1\n2,\n3,";
  expect(["clues", "numbered"].map((from) => parse(text, { from })[0].rows[0])).toEqual([[1, 1], [1]]);
  expect(parse(`first:\n${ROWS}second:\n${COLUMNS}`, { from: "clues" })).toEqual([SAMPLE]);
  expect(parse("9 9\n8 8\n7\n\n1\n2 5\n", { from: "clues" })).toMatchObject([{ columns: [[1], [2, 5]] }]);
});

test("headings that come round again start another puzzle, and so does a blank line among letters", () => {
  const one = `Rows\n${ROWS}Columns\n${COLUMNS}`;
  expect(parse(`Cat 1\n${one}\nCat 2\n${one}`)).toEqual(["Cat 1", "Cat 2"].map((title) => ({ ...SAMPLE, title })));
  expect(parse("B AA\nB A A\n\nA B\nB A\n")).toMatchObject([puzzleOf(["##.", "#.#"]), puzzleOf(["#.", "##"])]);
});

test("colours are read where they are declared, or where they add up", () => {
  const colored = puzzleOf(COLORED);
  const clues = "[clues]\nrows =\n 1 1r, 1, 0, 1 1\ncolumns =\n 2 1, 1r, 1";
  expect(parse(`[colors]\nr = (#f00) @\n${clues}`)).toMatchObject([{ ...colored, colors: { r: { rgb: "#ff0000" } } }]);
  expect(parse(formatPuzzle(colored))).toMatchObject([colored]);
  expect(faultOf(clues.replace("1r", "1O"))).toMatch(/^invalid-puzzle 3:.*"1O"/);
});

test("a goal of 0 and 1 is black and white, unless those are colours", () => {
  expect(parse('{"goal": ["10", "11"]}')).toMatchObject([{ goal: ["#.", "##"] }]);
  expect(parse('{"goal": ["10", "11"], "colors": {"0": {"name": "red"}}}')).toMatchObject([{ goal: ["10", "11"] }]);
});
