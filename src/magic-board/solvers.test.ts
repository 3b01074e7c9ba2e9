import { describe, expect, test } from "vitest";
import { longTest, rounds } from "../../test/support/long.js";
import {
  canUnlock,
  diamondsOf,
  everyBoard,
  isLegal,
  legalNext,
  randomBoard,
  strokeCounter,
} from "../../test/support/magic-board.js";
import { Random } from "../core/random.js";
import { ableToUnlock, draw, drawPdf, generate, hint, solve, strokes, verify } from "./index.js";

const sorted = (cells) => cells.map(String).sort();

describe("solve", () => {
  longTest("equals brute force on every board up to 4×4, and `generate` reaches the fullest of each size", () => {
    const unlockable = {};
    for (let height = 1; height <= 4; height++) {
      for (let width = 1; width <= 4; width++) {
        const boards = [...everyBoard(height, width)];
        const good = boards.filter(canUnlock);
        expect(boards.filter((board) => solve(board).verdict === "unlockable")).toEqual(good);
        unlockable[`${height}×${width}`] = good.length;
        const most = Math.max(...good.map((board) => diamondsOf(board).length));
        expect(diamondsOf(generate({ width, height, diamonds: most }).board)).toHaveLength(most);
        expect(() => generate({ width, height, diamonds: most + 1 })).toThrow(`at most ${most} diamond`);
      }
    }
    expect(unlockable).toMatchObject({ "3×3": 198, "3×4": 1161, "4×3": 987, "4×4": 11301 });
  });

  test.each([
    [
      ["#.", ".#"],
      {
        kind: "separate-groups",
        groups: [
          { rows: [0], columns: [0] },
          { rows: [1], columns: [1] },
        ],
      },
    ],
    [["#", "#"], { kind: "odd-lines", rows: [0, 1], columns: [] }],
    [["###"], { kind: "odd-lines", rows: [0], columns: [0, 1, 2] }],
  ])("gives the reason for %j", (board, reason) => {
    expect(solve(board)).toMatchObject({ verdict: "locked", reason });
    expect(ableToUnlock(board)).toBe("NO");
  });

  test("needs no recursion for a long trail", () => {
    expect(solve(Array(300).fill("#".repeat(300))).sequence).toHaveLength(90_000);
  });

  test("answers unknown when its budget ends, where ableToUnlock throws", () => {
    const board = Array(100).fill("#".repeat(100));
    expect(solve(board, { maxWork: 25_000 })).toMatchObject({ verdict: "unknown", reason: { kind: "work-limit" } });
    expect(strokes(board, { maxMemoryMb: 0.1 })).toMatchObject({ strokes: [], reason: { kind: "memory-limit" } });
    expect(() => ableToUnlock(board, { timeoutMs: 0 })).toThrow(expect.objectContaining({ code: "timeout" }));
  });
});

describe("strokes", () => {
  test("needs 4 for the corner", () => {
    expect(strokes(["####", "#...", "#...", "#..."]).strokes).toHaveLength(4);
  });

  test("gives up for lack of memory before it walks", () => {
    const { reason, work } = strokes(Array(10_000).fill("#"), { maxMemoryMb: 2 });
    expect([reason.kind, work]).toEqual(["memory-limit", 20_000]);
  });

  test("equals exhaustive search", () => {
    const random = new Random(1);
    for (let trial = 0; trial < rounds(600); trial++) {
      const board = randomBoard(random, 1 + random.below(7), 1 + random.below(7), 1 + random.below(13));
      const result = strokes(board).strokes;
      expect(result.length, String(board)).toBe(strokeCounter(board)([]));
      expect(result.every(isLegal)).toBe(true);
      expect(sorted(result.flat())).toEqual(sorted(diamondsOf(board)));
    }
  });

  test("proves itself fewest on large boards", () => {
    const random = new Random(2);
    for (let trial = 0; trial < rounds(100); trial++) {
      const board = randomBoard(random, 10 + random.below(60), 10 + random.below(60), 20 + random.below(400));
      expect(verify(board, strokes(board))).toEqual({ valid: true });
    }
  });
});

describe("hint", () => {
  test("equals exhaustive search along random plays", () => {
    const random = new Random(3);
    const kinds = new Set();
    for (let seed = 0; seed < rounds(300); seed++) {
      const [width, height] = [4 + random.below(4), 4 + random.below(4)];
      const { board } = generate({ width, height, diamonds: 1 + random.below(13) }, { seed });
      const further = strokeCounter(board);
      const safeAfter = (marks) => legalNext(board, marks).filter((cell) => further([...marks, cell]) === 0);
      let wrongStep: number | undefined;
      for (const marks = []; ; ) {
        const result = hint(board, marks);
        kinds.add(result.kind);
        const safe = safeAfter(marks.slice(0, wrongStep));
        const expected =
          wrongStep === undefined
            ? { kind: safe.length > 0 ? "step" : "solved", cells: safe }
            : { kind: "mistake", cells: [], step: wrongStep, instead: safe };
        expect(result, JSON.stringify({ board, marks })).toMatchObject(expected);
        const choices = wrongStep === undefined && random.below(4) > 0 ? safe : legalNext(board, marks);
        if (choices.length === 0) break;
        marks.push(random.pick(choices));
        if (further(marks) > 0) wrongStep ??= marks.length - 1;
      }
    }
    expect(kinds.size).toBe(3);
  });

  test("names a step that breaks a rule, unless an earlier one has lost the game", () => {
    const board = ["##", ".#"];
    expect(
      hint(board, [
        [0, 0],
        [1, 1],
      ]),
    ).toMatchObject({ kind: "mistake", step: 1, instead: [[0, 1]] });
    expect(
      hint(board, [
        [0, 1],
        [5, 5],
      ]),
    ).toMatchObject({ kind: "mistake", step: 0, instead: [[0, 0]] });
  });

  test.each([
    [["####", "####"], [[0, 0]], "Move along row 1 to (row 1, column 2), (row 1, column 3) or (row 1, column 4)."],
    [["##.", "#.#"], [[0, 0]], "leaves one over in column 2 or column 3."],
  ])("words its advice for %j", (board, marks, text) => {
    expect(hint(board, marks).text).toContain(text);
  });

  test("says so if the board is locked from the start", () => {
    expect(hint(["#", "#"])).toMatchObject({ kind: "mistake", cells: [], reason: { kind: "odd-lines" } });
  });
});

describe("draw", () => {
  test.each([
    [null, "invalid-option"],
    [{ solution: "path" }, "invalid-option"],
    [{ maxWork: 0 }, "work-limit"],
    [{ strokes: true, maxMemoryMb: 0 }, "memory-limit"],
  ])("throws with the options %j", (options, code) => {
    expect(() => draw(["##"], options)).toThrow(expect.objectContaining({ code }));
  });

  test("refuses a listener that is no function", async () => {
    await expect(drawPdf(["##"], { onWarning: 3 })).rejects.toMatchObject({ code: "invalid-option" });
  });
});

describe("generate", () => {
  test("gives the size and the diamonds asked for, by seed", () => {
    for (let seed = 0; seed < 200; seed++) {
      const [width, height] = [2 + (seed % 9), 2 + (seed % 7)];
      const diamonds = seed % 2 ? width * height - Math.max(width, height) : 1 + (seed % 3);
      const { board } = generate({ width, height, diamonds }, { seed });
      expect([board[0].length, board.length, diamondsOf(board).length, ableToUnlock(board)]).toEqual([
        width,
        height,
        diamonds,
        "YES",
      ]);
    }
    const [first, again, other] = [1, 1, 2].map((seed) => generate({ width: 9, height: 9 }, { seed }).board);
    expect(again).toEqual(first);
    expect(other).not.toEqual(first);
  });

  test.each([
    [{ width: 0, height: 1 }, "invalid-option"],
    [{ width: 2, height: 2, diamonds: 0 }, "invalid-option"],
    [{ width: 2001, height: 2000 }, "too-large"],
  ])("refuses %j", (order, code) => {
    expect(() => generate(order)).toThrow(expect.objectContaining({ code }));
  });
});
