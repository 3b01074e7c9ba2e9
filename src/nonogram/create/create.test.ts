import { describe, expect, test } from "vitest";
import { IS_LONG_RUN, longTest, rounds } from "../../../test/support/long.js";
import { bruteForce, puzzleOf, randomPicture } from "../../../test/support/nonogram.js";
import { Random } from "../../core/random.js";
import { check, generate, grade, lineLogic, repair, suggestFixes } from "../index.js";

const SWITCH = ["#...", ".#..", "....", "####"];
const differing = (one, other) =>
  one.flatMap((text, row) =>
    [...text].flatMap((symbol, column) => (symbol === other[row][column] ? [] : [{ row, column }])),
  );

describe("repair", () => {
  test("ends with a puzzle whose only solution is its goal, says what it changed, and keeps locks and givens", () => {
    for (let seed = 0; seed < rounds(120); seed++) {
      const random = new Random(seed);
      const goal = randomPicture(random, 4 + random.below(3), 5, 0.3, seed % 4 ? "#" : "#r");
      const lock = randomPicture(random, goal[0].length, 5, 0.2);
      const givens =
        seed % 5 ? undefined : goal.map((row, index) => (index === 0 ? row[0] : "?").padEnd(row.length, "?"));
      const target = seed % 2 ? "fair" : "unique";
      const result = repair({ goal, givens, title: "Kept" }, { lock, target });
      expect(bruteForce(result)).toEqual([result.goal]);
      expect(result).toMatchObject({
        title: "Kept",
        changed: differing(goal, result.goal),
        verdict: grade(result).lineSolvable ? "fair" : "unique",
      });
      expect(result.verdict === "fair" || target === "unique").toBe(true);
      expect(
        result.changed.filter(
          ({ row, column }) => lock[row][column] === "#" || (givens && givens[row][column] !== "?"),
        ),
      ).toEqual([]);
    }
  });

  test("changes one cell wherever one is enough", () => {
    for (let seed = 0; seed < rounds(40); seed++) {
      const goal = randomPicture(new Random(seed), 6, 6, 0.3);
      const flipped = (cell) =>
        goal.map((text, row) =>
          text.replace(/./g, (symbol, column) => (row * 6 + column === cell ? "#."["#.".indexOf(symbol) ^ 1] : symbol)),
        );
      const isFair = (picture) => grade({ goal: picture }).lineSolvable;
      const fewest = isFair(goal) ? 0 : Array.from({ length: 36 }, (_, cell) => flipped(cell)).some(isFair) ? 1 : 2;
      expect(Math.min(repair({ goal }).changed.length, 2)).toBe(fewest);
    }
  });

  test("can add givens and leave the picture alone", () => {
    const result = repair({ goal: SWITCH }, { givens: true });
    expect(result).toMatchObject({ verdict: "fair", goal: SWITCH, changed: [], added: [expect.anything()] });
    expect(bruteForce(result)).toEqual([SWITCH]);
  });

  longTest.each([
    ["#", 0.5, { givens: true }],
    ["####r", 0.52, {}],
  ])("mends a large picture of static in %s, filled %d, with %j, in little work", (symbols, fill, options) => {
    const random = new Random(1);
    const [goal, lock] = [randomPicture(random, 70, 60, fill, symbols), randomPicture(random, 70, 60, 0.1)];
    const result = repair({ goal }, { ...options, lock, maxWork: 100_000_000 });
    expect(lineLogic(result)).toEqual(result.goal);
    expect(result.changed).toEqual(differing(goal, result.goal));
    expect(result.changed.filter(({ row, column }) => lock[row][column] === "#")).toEqual([]);
    expect((result.added ?? result.changed).length).toBeLessThan(250);
  });

  test("adds no given that could be spared", () => {
    for (let seed = 0; seed < rounds(5); seed++) {
      const result = repair({ goal: randomPicture(new Random(seed), 14, 12, 0.25) }, { givens: true });
      expect(lineLogic(result)).toEqual(result.goal);
      for (const { row, column } of result.added) {
        const givens = result.givens.with(row, [...result.givens[row]].with(column, "?").join(""));
        expect(lineLogic({ ...result, givens })).not.toEqual(result.goal);
      }
    }
  });

  test("gives a reason where it cannot", () => {
    expect(repair({ goal: SWITCH }, { lock: Array(4).fill("####") })).toMatchObject({
      verdict: "none",
      goal: SWITCH,
      reason: { kind: "cells-locked" },
    });
    expect(repair({ rows: [[2]], columns: [[1], []] })).toMatchObject({
      verdict: "none",
      reason: { kind: "totals-differ" },
    });
    expect(repair({ goal: SWITCH }, { maxWork: 100 })).toMatchObject({ verdict: "unknown", goal: SWITCH, changed: [] });
  });

  test("says none only if no change of the free cells would do", () => {
    const verdicts = new Set();
    for (let seed = 0; seed < rounds(1500); seed++) {
      const random = new Random(seed);
      const symbols = seed % 5 ? "#" : "#r";
      const goal = randomPicture(random, 4, 5, 0.3, symbols);
      const target = seed % 2 ? "fair" : "unique";
      const isGood = (picture) =>
        bruteForce(puzzleOf(picture)).length === 1 && (target === "unique" || grade({ goal: picture }).lineSolvable);
      if (isGood(goal)) continue;
      const free = random.shuffle([...Array(20).keys()]).slice(0, random.below(4));
      const lock = goal.map((text, row) => text.replace(/./g, (_, at) => (free.includes(row * 4 + at) ? "." : "#")));
      const used = [...new Set(goal.join(""))];
      const choices = free.reduce(
        (all, cell) => all.flatMap((cells) => used.map((symbol) => cells.with(cell, symbol))),
        [[...goal.join("")]],
      );
      const result = repair({ goal }, { lock, target });
      const isPossible = choices.some((cells) => isGood(cells.join("").match(/.{4}/g)));
      expect(result.verdict === "none" ? "none" : isGood(result.goal), `seed ${seed}`).toBe(isPossible || "none");
      expect(result.changed.filter(({ row, column }) => lock[row][column] === "#")).toEqual([]);
      verdicts.add(result.verdict);
    }
    expect([...verdicts]).toEqual(expect.arrayContaining(["none", "fair"]));
  });

  test("proves at once that a locked switch stays, however many cells are free elsewhere", () => {
    const goal = [...SWITCH, ...Array(20).fill("####")];
    const lock = goal.map((_, row) => (row < 4 ? "####" : "...."));
    expect(repair({ goal }, { lock })).toMatchObject({ verdict: "none", reason: { kind: "cells-locked" } });
  });

  test("suggests single fixes that do what they say", () => {
    const fixes = suggestFixes({ goal: SWITCH }).filter(({ open }) => open === 0);
    expect(fixes.length).toBeGreaterThan(1);
    for (const { row, column, value } of fixes) {
      const goal = SWITCH.with(row, SWITCH[row].slice(0, column) + value + SWITCH[row].slice(column + 1));
      expect(grade({ goal }).lineSolvable).toBe(true);
    }
  });
});

describe("generate", () => {
  test.each([
    [{ width: 12, height: 9, grade: "easy" }],
    [{ width: 12, height: 15, grade: "medium", colors: 2 }],
    [{ width: 15, height: 15, grade: "hard" }],
    [{ width: 20, height: 20, grade: "hard", colors: 3 }],
    [{ width: 20, height: 15, grade: "expert", colors: 4 }],
    [{ width: 18, height: 15, grade: "extreme" }],
    ...(IS_LONG_RUN
      ? [[{ width: 15, height: 15, grade: "expert" }], [{ width: 20, height: 20, grade: "extreme", colors: 3 }]]
      : []),
    [{ width: 25, height: 20, colors: 30 }],
    [{ width: 1, height: 1 }],
    [{ width: 40, height: 1 }],
  ])("meets the order %j, by seed", (order) => {
    const puzzle = generate(order, { seed: 1 });
    expect(check(puzzle)).toMatchObject({ verdict: "unique", solutions: [puzzle.goal] });
    expect(grade(puzzle)).toMatchObject(order.grade ? { grade: order.grade } : { lineSolvable: true });
    expect([puzzle.columns.length, puzzle.rows.length, puzzle.givens]).toEqual([order.width, order.height, undefined]);
    expect(new Set(puzzle.goal.join("").replaceAll(".", "")).size).toBe(order.colors ?? 1);
    expect(generate(order, { seed: 1 })).toEqual(puzzle);
  });

  test("draws blobs, which have far fewer blocks than static", () => {
    const blocks = ({ rows }) => rows.flat().length;
    expect(2 * blocks(generate({ width: 30, height: 30 }))).toBeLessThan(
      blocks(puzzleOf(randomPicture(new Random(1), 30, 30, 0.5))),
    );
  });

  test("has a puzzle to return if the budget ends while it steers the first picture", () => {
    const puzzle = generate({ width: 20, height: 20, grade: "hard", colors: 4 }, { seed: 1, maxWork: 300_000 });
    expect([puzzle.reason.kind, check(puzzle).verdict]).toEqual(["work-limit", "unique"]);
  });

  test("gives up on an order that cannot be met, and says so", () => {
    expect(generate({ width: 3, height: 3, grade: "extreme" }).reason.kind).toBe("grade-missed");
    expect(() => generate({ width: 2, height: 2, colors: 5 })).toThrow(
      expect.objectContaining({ code: "invalid-option" }),
    );
  });
});
