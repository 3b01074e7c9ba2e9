import { afterEach, beforeEach, describe, expect, onTestFinished, test, vi } from "vitest";
import { IS_LONG_RUN, longTest, rounds } from "../../../test/support/long.js";
import {
  bruteForce,
  domino,
  dominoPicture,
  oddPuzzle,
  puzzleOf,
  randomPicture,
  sharedCells,
} from "../../../test/support/nonogram.js";
import { Random } from "../../core/random.js";
import { check, count, lineLogic, nonogram, PuzzleError, solutions, solve, verify } from "../index.js";
import { KERNELS } from "./kernel-pool.js";
import { LineLogic } from "./line-logic.js";

function expectAgreement(puzzle, truth) {
  const note = JSON.stringify(puzzle);
  const result = check(puzzle, { ambiguous: true });
  const actual = {
    verdict: result.verdict,
    witnesses: new Set(result.solutions.map(String).filter((grid) => truth.some((known) => String(known) === grid)))
      .size,
    certain: result.certain,
    varies: result.varies,
    all: [...solutions(puzzle)].sort(),
  };
  expect(actual, note).toEqual({
    verdict: ["none", "unique"][truth.length] ?? "multiple",
    witnesses: Math.min(truth.length, 2),
    certain: truth.length > 0 ? sharedCells(truth) : undefined,
    varies: truth[0] && sharedCells(truth).map((row) => row.replace(/./g, (symbol) => (symbol === "?" ? "#" : "."))),
    all: truth,
  });
  const byLines = lineLogic(puzzle);
  const agrees = (grid) =>
    byLines?.every((row, index) =>
      new RegExp(`^${row.replaceAll(".", "\\.").replaceAll("?", ".")}$`).test(grid[index]),
    );
  expect(truth.every(agrees), note).toBe(true);
  if (byLines && !byLines.join().includes("?")) expect([byLines], note).toEqual(truth);
  expect(count(puzzle), note).toMatchObject({ count: truth.length, complete: true });
}

const permutations = (size) => ({ rows: Array(size).fill([1]), columns: Array(size).fill([1]) });
const tooHard = puzzleOf(randomPicture(new Random(1), 60, 60, 0.45));

function setWebAssembly(isThere) {
  if (isThere) return;
  beforeEach(() => void vi.spyOn(KERNELS, "take").mockReturnValue(undefined));
  afterEach(() => void vi.restoreAllMocks());
}

describe.each([true, false])("against brute force, with WebAssembly: %s", (hasWebAssembly) => {
  setWebAssembly(hasWebAssembly);

  longTest("every 4×4 picture", () => {
    const byClues = new Map();
    for (let bits = 0; bits < 1 << 16; bits++) {
      const picture = bits.toString(2).padStart(16, "0").replaceAll("0", ".").replaceAll("1", "#").match(/.{4}/g);
      const clues = JSON.stringify(puzzleOf(picture));
      byClues.set(clues, [...(byClues.get(clues) ?? []), picture]);
    }
    for (const [clues, pictures] of byClues) expectAgreement(JSON.parse(clues), pictures.sort());
  });

  test("puzzles with colours, givens, empty lines, single rows and spoiled clues", () => {
    const reasons = new Set();
    for (let seed = 0; seed < rounds(5000); seed++) {
      const puzzle = oddPuzzle(seed);
      const truth = bruteForce(puzzle);
      expectAgreement(puzzle, truth);
      const result = solve(puzzle);
      expect(result.verdict).toBe(truth.length > 0 ? "solved" : "none");
      if (result.reason) reasons.add(result.reason.kind);
    }
    if (IS_LONG_RUN)
      expect([...reasons].sort()).toEqual(["clue-too-long", "line-contradiction", "search-exhausted", "totals-differ"]);
  });

  test("sparse puzzles, on which the search meets conflicts", () => {
    for (let seed = 0; seed < rounds(150); seed++) {
      const random = new Random(seed);
      const puzzle = puzzleOf(randomPicture(random, 8, 8, 0.3, seed % 3 ? "#" : "###r"));
      if (seed % 2) random.shuffle(puzzle.columns);
      const truth = bruteForce(puzzle);
      expectAgreement(puzzle, truth);
      if (truth.length > 0) expectAgreement({ ...puzzle, goal: random.pick(truth) }, truth);
    }
  });
});

describe("the plain search", () => {
  setWebAssembly(false);

  test("agrees with the kernel on puzzles too large for brute force", () => {
    const puzzles = Array.from({ length: rounds(100, 6) }, (_, seed) => {
      const random = new Random(seed);
      const puzzle = puzzleOf(randomPicture(random, 12, 10, 0.35, seed % 3 ? "#" : "#####r"));
      if (seed % 4 === 0) puzzle.columns.splice(5, 2, puzzle.columns[6], puzzle.columns[5]);
      return puzzle;
    });
    const findings = (puzzle) => [check(puzzle, { ambiguous: true }).certain, count(puzzle, { limit: 50 }).count];
    const plain = puzzles.map(findings);
    vi.restoreAllMocks();
    expect(plain).toEqual(puzzles.map(findings));
  });

  longTest("goes 20,000 guesses deep", () => {
    // Each 2×2 square can be filled in two ways, whatever the others hold.
    const band = ["#..", ".#.", "..."].map((row) => row.repeat(200));
    const picture = Array(100).fill(band).flat();
    const givens = picture.map((row, at) => (at % 3 === 2 ? row : "??.".repeat(200)));
    expect(check({ ...puzzleOf(picture), givens }).verdict).toBe("multiple");
  });

  test("keeps to the budget, and reports no guess as progress", () => {
    expect(check(tooHard, { maxWork: 1e6 })).toMatchObject({ verdict: "unknown", reason: { kind: "work-limit" } });
    expect(solve(permutations(300), { maxMemoryMb: 4 }).reason.kind).toBe("memory-limit");
    const reports = [];
    const onProgress = ({ settled = 0 }) => reports.push(settled);
    expect(count(permutations(100), { onProgress, shouldStop: () => reports.length > 1 }).reason.kind).toBe("stopped");
    expect(reports).toEqual([0, 0]);
  });
});

describe("search", () => {
  test("never loses the picture that the clues came from", () => {
    for (let seed = 0; seed < rounds(40); seed++) {
      const picture = randomPicture(new Random(seed), 20, 17, 0.4, seed % 2 ? "#" : "#####r");
      const { certain } = check(puzzleOf(picture), { ambiguous: true, seed });
      expect(sharedCells([certain, picture])).toEqual(certain);
    }
  });

  test("proves n-Dom unique, through restarts and the forgetting of nogoods", () => {
    expect(check(domino(11))).toMatchObject({ verdict: "unique", solutions: [dominoPicture(11)] });
  });

  test("counts far past the solutions that it remembers", () => {
    expect(count(permutations(7))).toMatchObject({ count: 5040, complete: true });
  });

  test("solves long lines whose placements outnumber what a float holds", () => {
    const half = [...Array(150).fill(1)];
    const columns = Array.from({ length: 1000 }, (_, column) => (column % 10 < 3 ? [1] : []));
    expect(solve({ rows: [half, half], columns }).verdict).toBe("solved");
  });

  test("takes 30 colours", () => {
    const symbols = "#abcdefghijklmnopqrstuvwxyzÄß9";
    const picture = [...symbols].map((symbol, row) => `${".".repeat(row)}${symbol}`.padEnd(30, "."));
    const doubled = [...picture.map((row) => row.padEnd(60, ".")), ...picture.map((row) => row.padStart(60, "."))];
    expect(count(puzzleOf(doubled), { limit: 20 })).toMatchObject({ count: 20, complete: false });
  });

  test("ignores a goal that is no solution", () => {
    expect(solve({ rows: [[1]], columns: [[], [1]], goal: ["#."] }).solutions).toEqual([[".#"]]);
    expect(solve({ ...permutations(2), givens: ["?#", "??"], goal: ["#.", ".#"] }).solutions).toEqual([[".#", "#."]]);
  });

  test("does not call a goal unique if line logic has arrived at another picture", () => {
    const { run } = LineLogic.prototype;
    const unsound = vi.spyOn(LineLogic.prototype, "run").mockImplementationOnce(function () {
      this.settle(0, 0, 0);
      return run.call(this);
    });
    onTestFinished(() => unsound.mockRestore());
    expect(() => check({ goal: ["#.", ".#"] })).toThrow(expect.objectContaining({ code: "internal" }));
  });

  test("does not search for a first solution if the goal is one", () => {
    const goal = randomPicture(new Random(1), 60, 60, 0.45);
    expect(solve({ ...tooHard, goal }, { maxWork: 10_000 }).solutions).toEqual([goal]);
    const { verdict, solutions: found } = check({ ...tooHard, goal }, { maxWork: 3e6 });
    expect([verdict, found[0]]).toEqual(["multiple", goal]);
  });
});

describe("reasons for none", () => {
  test.each([
    [{ rows: [[2, 1]], columns: [[1], [1], [1]] }, "Row 1 has 3 cells, but its clue 2 1 needs 4."],
    [{ rows: [[2]], columns: [[1], [1], [1]] }, "The row clues fill 2 cells, but the column clues fill 3."],
    [{ rows: [[[1, "r"]]], columns: [[1]] }, 'The row clues fill 1 cell in colour "r", but the column clues fill 0.'],
    [{ rows: [[2]], columns: [[1], [], [1]] }, "Column 2 is where line logic breaks down: its clue 0 does not fit #"],
    [
      { rows: [[1]], columns: [[1], []], givens: ["z?"] },
      "Row 1 is where line logic breaks down: its clue 1 does not fit z?",
    ],
  ])("%j", (puzzle, message) => {
    expect(solve(puzzle)).toMatchObject({ verdict: "none", solutions: [], reason: { message } });
  });
});

describe("budgets", () => {
  test.each([
    [{ maxWork: 50_000 }, "work-limit"],
    [{ timeoutMs: 0 }, "timeout"],
    [{ maxMemoryMb: 0.5 }, "memory-limit"],
    [{ shouldStop: () => true }, "stopped"],
  ])("%j gives unknown, or throws where there is no such verdict", (options, kind) => {
    expect(solve(tooHard, options)).toMatchObject({ verdict: "unknown", solutions: [], reason: { kind } });
    expect(check(tooHard, options)).toMatchObject({ verdict: "unknown", reason: { kind } });
    expect(count(tooHard, options)).toMatchObject({ complete: false, reason: { kind } });
    expect(() => nonogram(tooHard.rows, tooHard.columns, options)).toThrow(PuzzleError);
    expect(() => [...solutions(tooHard, options)]).toThrow(expect.objectContaining({ code: kind }));
  });

  test("no amount of work gives a wrong verdict", () => {
    const { work } = check(domino(5));
    for (let maxWork = 0; maxWork < work; maxWork += Math.ceil(work / 100)) {
      expect(check(domino(5), { maxWork }).verdict).toBe("unknown");
    }
    expect(check(domino(5), { maxWork: work }).verdict).toBe("unique");
  });

  test("two solutions stand when the budget ends before `certain` is known", () => {
    const { work } = check(permutations(6));
    const result = check(permutations(6), { ambiguous: true, maxWork: work });
    expect(result).toMatchObject({ verdict: "multiple", reason: { kind: "work-limit" } });
    expect(result.certain).toBeUndefined();
    const [one, other] = result.solutions.map((grid) => [...grid.join("")]);
    expect(result.varies.join("")).toBe(one.map((symbol, cell) => (symbol === other[cell] ? "." : "#")).join(""));
  });

  test("`varies` is there whenever the budget ends, and is reported as it grows", () => {
    expect(check(permutations(2), { ambiguous: true, timeoutMs: 0 }).varies).toEqual(["..", ".."]);
    const counts = [];
    const onProgress = ({ varies }) => counts.push(varies.join("").replaceAll(".", "").length);
    check(permutations(150), { ambiguous: true, onProgress, shouldStop: () => new Set(counts).size === 3 });
    expect([counts[0], new Set(counts).size, counts]).toEqual([0, 3, counts.toSorted((one, other) => one - other)]);
  });

  test("work and answers repeat exactly", () => {
    const puzzle = puzzleOf(randomPicture(new Random(5), 25, 25, 0.36));
    const [first, second] = [0, 1].map(() => ({ ...check(puzzle, { seed: 3 }), ms: 0 }));
    expect(first).toEqual(second);
  });

  test("progress is reported, and a stop is polled while searching", () => {
    const reports = [];
    let polls = 0;
    const result = solve(tooHard, { onProgress: (report) => reports.push(report), shouldStop: () => ++polls > 50 });
    expect(result.reason.kind).toBe("stopped");
    expect(reports[0]).toMatchObject({ work: expect.any(Number), ms: expect.any(Number) });
  });

  test.each([{ timeoutMs: -1 }, { maxWork: Number.NaN }, { seed: 0.5 }, { shouldStop: true }, { limit: 0 }, null])(
    "refuses the options %j",
    (options) => {
      expect(() => count(domino(2), options)).toThrow(expect.objectContaining({ code: "invalid-option" }));
    },
  );
});

describe("count", () => {
  test.each([
    [5, 5, false],
    [6, 6, true],
    [7, 6, true],
  ])("with limit %i", (limit, found, complete) => {
    expect(count(permutations(3), { limit })).toMatchObject({ count: found, complete });
  });
});

describe("solutions", () => {
  test("is lazy", () => {
    const [first, second] = solutions(permutations(40));
    expect(verify(permutations(40), first).valid).toBe(true);
    expect(second).not.toEqual(first);
  });

  test("two at once, and a search inside another's callback, do not disturb each other", () => {
    const [one, other] = [solutions(permutations(4)), solutions(permutations(5))];
    const mixed = Array.from(one, (grid) => [grid, other.next().value]);
    expect(mixed.map(([grid]) => grid)).toEqual([...solutions(permutations(4))]);
    const shouldStop = () => check(permutations(3)).verdict !== "multiple";
    expect(check(domino(7), { shouldStop })).toMatchObject({ verdict: "unique", work: check(domino(7)).work });
  });

  test("refuses a bad puzzle at once", () => {
    expect(() => solutions({ rows: [[-1]], columns: [[1]] })).toThrow(PuzzleError);
  });
});

describe("nonogram", () => {
  test("answers in booleans", () => {
    expect(nonogram([[2], [0]], [[1], [1], []])).toEqual([
      [true, true, false],
      [false, false, false],
    ]);
    expect(nonogram([[2]], [[1], [], [1]])).toBeNull();
  });
});
