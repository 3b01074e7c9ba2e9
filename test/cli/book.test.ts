import { expect, test } from "vitest";
import { AMBIGUOUS, ENDLESS, IMPOSSIBLE, UNIQUE, workspace } from "./command.js";

test("flawed puzzles are named by title and file, and the book is made with them", () => {
  const { run, read } = workspace({
    "a.json": JSON.stringify({ ...JSON.parse(AMBIGUOUS), title: "Dots" }),
    "set.jsonl": [UNIQUE, IMPOSSIBLE, UNIQUE].join("\n"),
  });
  const { status, stdout, stderr } = run("nonogram book a.json set.jsonl --order given --title 猫 --json -o book.pdf");
  expect(status).toBe(0);
  expect(stderr.match(/Puzzle .*/g)).toEqual(
    expect.arrayContaining([
      'Puzzle 1 of the book ("Dots", a.json) has more than one solution.',
      "Puzzle 3 of the book (number 2 in set.jsonl) has no solution.",
      "Puzzle 4 of the book (number 3 in set.jsonl) repeats puzzle 2 of the book (number 1 in set.jsonl).",
    ]),
  );
  expect(stderr).toContain("The font lacks these characters: 猫");
  expect(Object.keys(JSON.parse(stdout))).toEqual(["source", "number", "contents", "skipped"]);
  expect(read("book.pdf")).toMatch(/^%PDF/);
});

test.each([
  ["--paper a9", /paper must be a4, .*170x240mm/],
  ["--per-page 3", /--per-page.*It must be 1, 2 or 4/],
  ["--font notes.txt", /^notes.txt: The font is not/],
  ["--language ja", /pass a Japanese font/],
  ["--front lost.txt", /^lost.txt: No such file/],
  ["--front letter.docx", /^letter.docx: This is not plain text/],
  ["--front long.txt", /^long.txt: .* more than 20,000 characters/],
])("%s is refused before any puzzle is graded", (flags, message) => {
  const files = { "notes.txt": "Mine", "letter.docx": "PK\x03\x04\x14\0\0\0", "long.txt": "x".repeat(20_001) };
  const { run, list } = workspace({ ...files, "hard.json": ENDLESS });
  const { status, stderr } = run(`nonogram book hard.json --timeout 600 ${flags} -o book.pdf`);
  expect([status, stderr]).toEqual([2, expect.stringMatching(message)]);
  expect(list()).not.toContain("book.pdf");
});
