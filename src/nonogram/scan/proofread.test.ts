import { expect, test } from "vitest";
import { rounds } from "../../../test/support/long.js";
import { bruteForce, puzzleOf, randomPicture } from "../../../test/support/nonogram.js";
import { Budget } from "../../core/budget.js";
import { Random } from "../../core/random.js";
import { generate } from "../index.js";
import { proofread } from "./proofread.js";

const sure = ({ rows, columns }) => {
  const [ofRows, ofColumns] = [rows, columns].map((clues) => clues.map((clue) => [{ clue, cost: 0 }]));
  return { rows: ofRows, columns: ofColumns };
};
const misread = (line, clue, cost) => line.splice(0, 1, { clue, cost: 0 }, { ...line[0], cost });
const HOUSE = puzzleOf(["..#..", ".###.", "#####", ".#.#.", ".#.#."]);

test("a misread digit is mended, and listed", () => {
  const readings = sure(HOUSE);
  misread(readings.columns[2], [1, 1], 2);
  const doubts = [{ line: { kind: "column", index: 2 }, seen: [1, 1], clue: [3] }];
  expect(proofread(readings, new Budget())).toEqual({ ...HOUSE, verdict: "read", doubts });
});

test("twenty misread lines are mended at once", () => {
  const { rows, columns } = generate({ width: 30, height: 30, grade: "easy" }, { seed: 3 });
  const readings = sure({ rows, columns });
  for (const line of [...readings.rows, ...readings.columns].filter((_, index) => index % 3 === 0))
    misread(line, [1, ...line[0].clue.slice(1), 2], 1);
  expect(proofread(readings, new Budget())).toMatchObject({ rows, columns, verdict: "read", doubts: { length: 20 } });
});

test("a clue that only the crossing lines suggest is doubtful", () => {
  const readings = sure(HOUSE);
  readings.rows[2] = [{ clue: [], cost: 0 }];
  expect(proofread(readings, new Budget())).toMatchObject({ verdict: "doubtful" });
});

test("a line that shows something else than any clue that fits is doubtful", () => {
  const readings = sure(HOUSE);
  readings.rows[2][0].cost = 5;
  const doubts = [{ line: { kind: "row", index: 2 }, seen: [5], clue: [5] }];
  expect(proofread(readings, new Budget())).toMatchObject({ verdict: "doubtful", doubts });
});

test("a dear change is trusted alone, but not among others", () => {
  const readings = sure(HOUSE);
  misread(readings.rows[2], [3], 7);
  expect(proofread(readings, new Budget())).toMatchObject({ ...HOUSE, verdict: "read" });
  misread(readings.columns[2], [1, 1], 1);
  expect(proofread(readings, new Budget())).toMatchObject({ ...HOUSE, verdict: "doubtful" });
});

test("clues that nothing mends are given as they were seen", () => {
  const seen = { rows: Array(12).fill([12]), columns: Array(12).fill([1]) };
  expect(proofread(sure(seen), new Budget()).verdict).not.toBe("read");
});

test("what is read has a solution, and no other choice of readings with one is nearly as likely", () => {
  const verdicts = new Set();
  for (let seed = 0; seed < rounds(1500, 150); seed++) {
    const random = new Random(seed);
    const picture = randomPicture(random, 4, 4, 0.6);
    const readings = sure(puzzleOf(picture));
    const [row, column] = [random.below(4), random.below(4)];
    const flipped = puzzleOf(
      picture.with(row, [...picture[row]].with(column, picture[row][column] === "#" ? "." : "#").join("")),
    );
    const lines = [
      [readings.rows[row], flipped.rows[row]],
      [readings.columns[column], flipped.columns[column]],
    ];
    const leans = lines.map(([line, clue]) => {
      const lean = 12 * random.fraction() - 4;
      if (lean < 0) misread(line, clue, -lean);
      else line.push({ clue, cost: lean });
      return lean;
    });
    const { rows, columns, verdict } = proofread(readings, new Budget());
    verdicts.add(verdict);
    expect(bruteForce({ rows, columns }).length).toBeGreaterThan(0);
    // Ambiguity may count against either.
    const lead = (leans[0] + leans[1]) * (rows[row].join() === flipped.rows[row].join() ? -1 : 1);
    if (verdict === "read") expect(lead).toBeGreaterThan(1.5);
  }
  expect([...verdicts].sort()).toEqual(["doubtful", "read"]);
});
