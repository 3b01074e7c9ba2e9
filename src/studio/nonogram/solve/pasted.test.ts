import { expect, test } from "vitest";
import { listInPaste } from "./pasted.js";

test.each([
  "1. 3\n2. 1 1\n3. 2\n\n1. 2\n2. 1 1\n3. 3",
  "Ring\r\n3\r\n1 1\r\n3\r\n\r\n3\r\n1 1\r\n3\r\n",
  "3x3:3/1.1/3/3/1.1/3",
  "###\n#.#\n###",
  '{"goal": ["#."]}',
  "Rows\n1\nColumns\noops",
])("%j is for the reader of whole puzzles", (text) => {
  expect(listInPaste(text, false)).toBeUndefined();
});

test.each([
  ["1\n2\n2\n1\n1", ["1", "2", "2", "1", "1"]],
  ["Cat, 5 x 5\n\n3\n2 oops", ["3", "2 oops"]],
  ["1\t3\n2\t1 1\n3\t2\n4\t5", ["3", "1 1", "2", "5"]],
  ["Row 1: 3\nRow 2: 1 1", ["3", "1 1"]],
])("%j is one list", (text, lines) => {
  expect(listInPaste(text, false)?.lines).toEqual(lines);
});
