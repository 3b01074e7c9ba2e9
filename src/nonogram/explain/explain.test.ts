import { describe, expect, test } from "vitest";
import { IS_LONG_RUN, longTest, rounds } from "../../../test/support/long.js";
import {
  bruteForce,
  domino,
  oddPuzzle,
  placements,
  puzzleOf,
  randomPicture,
  sharedCells,
  transposed,
} from "../../../test/support/nonogram.js";
import { Random } from "../../core/random.js";
import { check, explain, explanationPage, finishedBlocks, grade, hint, isWin } from "../index.js";

const openGrid = ({ rows, columns }) => rows.map(() => "?".repeat(columns.length));
const withCells = (grid, cells) =>
  grid.map((text, row) =>
    text.replace(
      /./g,
      (symbol, column) => cells.find((cell) => cell.row === row && cell.column === column)?.value ?? symbol,
    ),
  );

/** What is known of each cell, as the string of the symbols that it could be. It checks steps by listing placements. */
class Sheet {
  constructor(puzzle, cells) {
    const symbols = [...new Set([".", ...puzzle.rows.flat().map((block) => block[1] ?? "#")])].join("");
    this.puzzle = puzzle;
    this.cells =
      cells ??
      (puzzle.givens ?? openGrid(puzzle)).map((text) => [...text].map((symbol) => (symbol === "?" ? symbols : symbol)));
  }

  fitting({ kind, index }) {
    const cells = kind === "row" ? this.cells[index] : this.cells.map((row) => row[index]);
    return placements(this.puzzle[`${kind}s`][index], cells.length).filter((line) =>
      [...line].every((symbol, at) => cells[at].includes(symbol)),
    );
  }

  write({ cells, ruledOut = [] }) {
    for (const { row, column, value } of cells) this.cells[row][column] = value;
    for (const { row, column, value } of ruledOut) this.cells[row][column] = this.cells[row][column].replace(value, "");
  }

  follow(link) {
    const { line, cells, ruledOut = [] } = link;
    const at = (mark) => (mark[line.kind] === line.index ? mark[line.kind === "row" ? "column" : "row"] : Number.NaN);
    const holds = (text) =>
      cells.every((mark) => text[at(mark)] === mark.value) &&
      ruledOut.every((mark) => (text[at(mark)] ?? mark.value) !== mark.value);
    expect(this.fitting(line).every(holds), JSON.stringify([this.puzzle, link])).toBe(true);
    this.write(link);
  }

  checkTrials({ trials, cells, ruledOut = [] }) {
    const { row, column } = trials[0].assumption;
    for (const { assumption, chain, contradiction } of trials) {
      const copy = new Sheet(this.puzzle, structuredClone(this.cells));
      copy.write({ cells: [assumption] });
      for (const link of chain) copy.follow(link);
      if (contradiction) expect(copy.fitting(contradiction)).toEqual([]);
      else expect(copy.cells[cells[0].row][cells[0].column]).toBe(cells[0].value);
    }
    const untried = [...this.cells[row][column]].filter((symbol) =>
      trials.every(({ assumption }) => assumption.value !== symbol),
    );
    if (!trials[0].contradiction) expect(untried).toEqual([]);
    else
      expect([cells, ruledOut]).toEqual(
        untried.length === 1 ? [[{ row, column, value: untried[0] }], []] : [[], [trials[0].assumption]],
      );
  }
}

const sparse = (seed) => puzzleOf(randomPicture(new Random(seed), 9, 8, 0.36, seed % 3 ? "#" : "###r"));

describe("explain", () => {
  test("each step follows from its line or its chain alone, and they end at what all solutions share", () => {
    const techniques = new Set();
    for (const puzzle of [
      ...Array.from({ length: rounds(500) }, (_, seed) => (seed % 2 ? oddPuzzle(seed) : sparse(seed))),
      domino(5),
    ]) {
      const { steps, grid, verdict } = explain(puzzle);
      const truth = check(puzzle, { ambiguous: true });
      expect(verdict).toBe(truth.verdict);
      if (verdict === "none") continue;
      const sheet = new Sheet(puzzle);
      for (const step of steps) {
        techniques.add(step.technique);
        if (step.trials) sheet.checkTrials(step);
        else if (step.technique !== "search") sheet.follow(step);
        sheet.write(step);
      }
      expect(grid).toEqual(truth.certain);
      if (puzzle.rows.flat().length > 0)
        expect(sheet.cells.map((row) => row.map((cell) => (cell.length > 1 ? "?" : cell)).join(""))).toEqual(grid);
    }
    expect([...techniques]).toEqual(
      expect.arrayContaining(["color-logic", "edge-logic", "two-way", "contradiction", "search"]),
    );
  });

  test("a budget that ends leaves only true steps", () => {
    const [solution] = check(domino(4)).solutions;
    const { work } = explain(domino(4));
    for (let maxWork = 0; maxWork < work; maxWork += IS_LONG_RUN ? 4000 : Math.ceil(work / 20)) {
      const { verdict, grid } = explain(domino(4), { maxWork });
      expect(sharedCells([grid, solution])).toEqual(grid);
      expect(["unknown", "unique"]).toContain(verdict);
    }
  });

  test("text from the puzzle stays text in the page", () => {
    const puzzle = { ...puzzleOf(["#r", "r."]), title: "<script>", colors: { r: { name: "<img>" } } };
    expect(explanationPage(puzzle, explain(puzzle))).not.toMatch(/<script|<img/);
  });
});

describe("hint", () => {
  test("calls a mistake exactly the marks that no solution allows, and otherwise never contradicts one", () => {
    const kinds = new Set();
    for (let seed = 0; seed < rounds(1500); seed++) {
      const random = new Random(seed);
      const puzzle = seed % 2 ? oddPuzzle(seed, 6) : puzzleOf(randomPicture(random, 4, 5, 0.25));
      const all = bruteForce(puzzle);
      if (all.length === 0) {
        expect(hint(puzzle)).toMatchObject({ kind: "mistake", cells: [], reason: expect.anything() });
        continue;
      }
      const [source, share] = [random.pick(all), random.fraction()];
      const mark = (row, column) =>
        random.below(25) === 0 ? random.pick(".#") : (random.below(8) ? source : random.pick(all))[row][column];
      const marks = source.map((text, row) =>
        text.replace(/./g, (_, column) => (random.fraction() < share ? mark(row, column) : "?")),
      );
      const allowing = (grid) => all.filter((solution) => String(sharedCells([solution, grid])) === String(grid));
      const { kind, cells } = hint(puzzle, marks);
      kinds.add(kind);
      const left = allowing(marks);
      expect(kind === "mistake").toBe(left.length === 0);
      const isInAll = (grids, isWanted) =>
        cells.every(({ row, column, value }) => grids.every((grid) => (grid[row][column] === value) === isWanted));
      if (kind === "step") expect([cells.length > 0, isInAll(left, true)]).toEqual([true, true]);
      if (kind === "ambiguous") expect(cells).toHaveLength(sharedCells(left).join("").split("?").length - 1);
      if (kind === "mistake") {
        const without = withCells(
          marks,
          cells.map((cell) => ({ ...cell, value: "?" })),
        );
        expect([cells.length > 0, isInAll(all, false) || allowing(without).length > 0]).toEqual([true, true]);
      }
    }
    if (IS_LONG_RUN) expect(kinds.size).toBe(4);
  });

  test("hint after hint solves a colour puzzle, though marks cannot record what is ruled out", () => {
    const puzzles = Array.from({ length: 20 }, (_, seed) =>
      puzzleOf(randomPicture(new Random(seed), 10, 10, 0.6, "#rg")),
    );
    const puzzle = puzzles.find((candidate) => check(candidate).verdict === "unique");
    let [marks, restsOnOthers] = [openGrid(puzzle), false];
    for (let next = hint(puzzle, marks); next.kind === "step"; next = hint(puzzle, marks)) {
      restsOnOthers ||= next.grounds !== undefined;
      marks = withCells(marks, next.cells);
    }
    expect([restsOnOthers, isWin(puzzle, marks)]).toEqual([true, true]);
  });

  longTest("does not try every cell of a very ambiguous puzzle", () => {
    const ones = Array(150).fill([1]);
    expect(hint({ rows: ones, columns: ones }, undefined, { maxWork: 6e7 }).why.code).toBe("partly-ambiguous");
  });

  test("reveals by degrees", () => {
    expect(
      hint(puzzleOf(["#######...", "..........", "...#######"].map((row, index) => (index === 1 ? "#.#......#" : row))))
        .degrees,
    ).toEqual({
      line: expect.stringMatching(/^Look at (row|column) \d+\.$/),
      technique: expect.stringMatching(/^Use /),
      reason: expect.stringMatching(/^(Row|Column) \d+: /),
      cells: expect.stringMatching(/ (is|are) filled/),
    });
  });

  test.each([
    [["??"], []],
    [["?", "?"], [0]],
    [
      ["??", "?z"],
      [1, 1],
    ],
  ])("refuses the marks %j, with their place", (marks, path) => {
    expect(() => hint(puzzleOf(["#.", ".."]), marks)).toThrow(
      expect.objectContaining({ code: "invalid-answer", path }),
    );
  });
});

describe("grade", () => {
  test("is the same for a mirrored or transposed puzzle, and its score lies within it", () => {
    const grades = new Set();
    for (let seed = 0; seed < rounds(250); seed++) {
      const picture = randomPicture(
        new Random(seed),
        6 + (seed % 13),
        14,
        0.45 + (seed % 7) / 20,
        seed % 4 ? "#" : "##r",
      );
      const [result, ...others] = [picture, transposed(picture), picture.toReversed()].map((goal) => ({
        ...grade({ goal }),
        ms: 0,
        work: 0,
      }));
      expect(others).toEqual([result, result]);
      grades.add(result.grade);
      if (result.grade)
        expect(["easy", "medium", "hard", "expert", "extreme"][Math.floor(result.score / 100)]).toBe(result.grade);
      expect(result.lineSolvable).toBe(result.grade !== null && result.score < 300);
    }
    if (IS_LONG_RUN) expect([...grades]).toEqual(expect.arrayContaining([null, "easy", "medium", "hard", "expert"]));
  });

  test("n-Dom is extreme, and size alone makes nothing hard", () => {
    expect(grade(domino(7)).grade).toBe("extreme");
    expect(grade({ goal: Array.from({ length: 60 }, (_, row) => "#".repeat(row + 1).padEnd(60, ".")) }).grade).toBe(
      "easy",
    );
  });
});

describe("for games", () => {
  test("any solution wins, and blanks need not be crossed", () => {
    const puzzle = { rows: [[1], [1]], columns: [[1], [1]], goal: ["#.", ".#"] };
    expect(
      [
        ["?#", "#?"],
        ["#.", "?#"],
        ["#?", "??"],
        ["##", "##"],
      ].map((marks) => isWin(puzzle, marks)),
    ).toEqual([true, true, false, false]);
  });

  test.each([
    ["???#???", [false, false]],
    ["#??????", [true, false]],
    ["?????#?", [false, true]],
    ["...#???", [true, false]],
    ["##?????", [false, false]],
  ])("of the clue 1 1, %s finishes %j", (marks, finished) => {
    expect(finishedBlocks(puzzleOf(["#.#...."]), [marks]).rows).toEqual([finished]);
  });
});
