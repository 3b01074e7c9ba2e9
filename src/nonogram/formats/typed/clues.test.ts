import { expect, test } from "vitest";
import { puzzleOf } from "../../../../test/support/nonogram.js";
import { faultOf, PICTURE } from "../../../../test/support/nonogram-files.js";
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
