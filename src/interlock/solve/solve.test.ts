import { describe, expect, test } from "vitest";
import { altered, bruteForce, layersOf, piecesIn, replay, strewn } from "../../../test/support/interlock.js";
import { longTest, rounds } from "../../../test/support/long.js";
import { Budget } from "../../core/budget.js";
import { Random } from "../../core/random.js";
import { assemblyOf, symbolFor } from "../assembly.js";
import { canSlideApart, generate, solve, verify } from "../index.js";
import { toPuzzle } from "../puzzle.js";
import { directionAlong } from "../space.js";
import { searchWithoutCaptives } from "./captives.js";
import { Clearances } from "./clearances.js";
import { everySet, pushedSets } from "./movable-sets.js";
import { Planner } from "./plan.js";
import { search } from "./search.js";
import { partsByStretchRule } from "./stretch-rule.js";

const ROUNDS = Number(process.env.INTERLOCK_ROUNDS ?? rounds(500, 100));

test.each([
  ["A", "separable", []],
  ["AB/BA", "locked", []],
  ["AAAA/AB.A/AA..", "separable", [2]],
  ["ACA/ABA/AAA", "separable", [1, 1]],
  ["AACCC/ACCBA/AAAAA", "locked", []],
  ["ABC/BAC", "partial", [1]],
  ["A.B.A", "separable", [1]],
  ["AAA/ABA/AAA|AAA/A.A/AAA", "separable", [1]],
  ["🟥🟦/🟦🟥", "locked", []],
])("%s is %s", (text, verdict, level) => {
  expect(solve(layersOf(text))).toMatchObject({ verdict, level });
  expect(canSlideApart(layersOf(text))).toBe(verdict === "separable");
});

test("a single layer leaves its plane only if it is solid", () => {
  expect(solve(["AB", "BA"], { solid: true }).moves[0].direction).toMatch(/front|back/);
  expect(solve({ grid: ["AB", "BA"], solid: true }).verdict).toBe("separable");
});

test("the reason names the row and the column that hook two flat pieces", () => {
  expect(solve(["AAAAA", "A..BA", "AAAAA"]).reason).toMatchObject({ kind: "hooked", row: 1, column: 3, rigid: false });
  expect(solve(["AB", "BA"]).reason).toMatchObject({ row: 0, otherRow: 1, column: 0, otherColumn: 1, rigid: true });
  expect(solve(layersOf("ABCD/BADC")).reason).toMatchObject({ kind: "interlocked", rigid: true });
});

test.each([
  [
    [
      ["A", "B"],
      ["C", "D"],
    ],
    "separable",
    0,
  ],
  [[["A", "B", "C"]], "partial", 1],
  [
    [
      [
        { pieces: ["A", "C"], count: 2 },
        { pieces: ["B", "D"], count: 1 },
      ],
    ],
    "partial",
    1,
  ],
  [[[{ pieces: ["A", "B", "C", "D"], count: 2 }], [{ pieces: ["A", "B", "C", "D"], count: 2 }]], "separable", 0],
])("groups %j may stay together", (groups, verdict, stuckSets) => {
  const result = solve({ grid: ["ABCD", "BADC"], groups });
  expect([result.verdict, result.stuck.length]).toEqual([verdict, stuckSets]);
});

function* assemblies(seed, count, sizes) {
  const random = new Random(seed);
  for (let round = 0; round < count; round++) yield strewn(random, random.pick(sizes), 2 + random.below(3));
}

/** Random cells seldom need many moves, so these are generated puzzles with a few cells changed. */
function* nearPuzzles(order, count) {
  const random = new Random(count);
  for (let seed = 0; seed < count / 25; seed++) {
    const { grid, layers = [grid] } = generate({ ...order, level: 2 + (seed % 4) }, { seed, maxWork: 2e6 });
    for (let round = 0; round < 25; round++) yield altered(random, altered(random, layers, "ABC.."), "ABCDE.");
  }
}

const SAMPLES = {
  flat: () =>
    assemblies(1, 2 * ROUNDS, [
      [4, 4, 1],
      [5, 4, 1],
      [5, 5, 1],
      [6, 3, 1],
    ]),
  solid: () =>
    assemblies(2, ROUNDS, [
      [3, 3, 2],
      [3, 3, 3],
      [4, 3, 3],
    ]),
  "hard flat": () => nearPuzzles({ width: 6, height: 6, pieces: 3 }, ROUNDS),
  "hard solid": () => nearPuzzles({ width: 4, height: 4, depth: 3, pieces: 3 }, ROUNDS),
};

function finished(run) {
  for (;;) {
    const { done, value } = run.next();
    if (done) return value;
  }
}

describe.each(Object.keys(SAMPLES))("%s assemblies", (kind) => {
  test("every search agrees with brute force, and every plan replays", () => {
    const [verdicts, levels] = [new Set(), new Set()];
    for (const layers of SAMPLES[kind]()) {
      const expected = bruteForce(layers);
      const name = JSON.stringify(layers);
      const result = solve(layers);
      expect({ verdict: result.verdict, first: result.level[0], stuck: result.stuck.toSorted() }, name).toEqual(
        expected,
      );
      expect(replay(piecesIn(layers), result.moves), name).toEqual(expected.stuck);
      expect(verify(layers, JSON.parse(JSON.stringify(result))), name).toEqual({ valid: true });
      if (piecesIn(layers).length < 2) continue;
      expect(verify(layers, { verdict: "locked" }).valid, name).toBe(expected.verdict === "locked");
      checkNarrowSearches(layers, expected.first);
      verdicts.add(result.verdict);
      levels.add(result.level[0] ?? 1);
    }
    expect(verdicts.size).toBe(3);
    expect(levels.size).toBeGreaterThan(kind.startsWith("hard") ? 3 : 1);
  });
});

/** These take over only in large searches, so small ones have to call them directly. */
function checkNarrowSearches(layers, first) {
  const assembly = assemblyOf(toPuzzle(layers), new Budget());
  const clearances = new Clearances(assembly, new Budget());
  const part = { pieces: assembly.names.map((_, piece) => piece), offsets: new Int32Array(3 * assembly.names.length) };
  const pushed = finished(search(clearances, part, pushedSets));
  const lightened = finished(searchWithoutCaptives(clearances, part, everySet));
  expect(pushed.slides === undefined).toBe(first === undefined);
  if (lightened) expect(lightened.slides?.length, JSON.stringify(layers)).toBe(first);
  for (const slides of [pushed.slides, lightened?.slides].filter(Boolean)) {
    const moves = slides.map(({ pieces, axis, distance }) => ({
      pieces: pieces.map((piece) => assembly.names[piece]),
      direction: directionAlong(axis, distance),
      distance: Number.isFinite(distance) ? Math.abs(distance) : null,
    }));
    expect(replay(piecesIn(layers), moves)).toBeInstanceOf(Array);
  }
}

longTest("the stretch rule and the solver agree on every full rectangle of two connected pieces up to 4×5", () => {
  const counts = { true: 0, false: 0 };
  const budget = new Budget({ maxMemoryMb: Infinity });
  for (let height = 1; height <= 5; height++) {
    for (let width = 1; width <= 5 && width * height <= 20; width++) {
      const cells = new Int16Array(width * height);
      const assembly = { size: [width, height, 1], cells, names: ["A", "B"], axisCount: 2, groups: [] };
      for (let pattern = 1; pattern < 2 ** (cells.length - 1); pattern++) {
        for (let cell = 0; cell < cells.length; cell++) cells[cell] = (pattern >> cell) & 1;
        const byRule = partsByStretchRule(assembly, budget);
        if (byRule === undefined) continue;
        expect(byRule, cells.join("")).toBe(new Planner(assembly, budget).finish().verdict === "separable");
        counts[byRule]++;
      }
    }
  }
  // A 4×4 square alone can be cut in two in 627 ways.
  expect(Math.min(counts.true, counts.false)).toBeGreaterThan(627);
});

test("the stretch rule does a fixed amount of work a cell", () => {
  const grid = Array.from({ length: 1000 }, (_, row) => "A".repeat(1 + (row % 2) * 998).padEnd(1000, "B"));
  expect(canSlideApart(grid, { maxWork: 4e6 })).toBe(true);
});

/** A ring with 16 pebbles in it, and whatever is given to its right. */
function rattle(beside = []) {
  const inside = Array.from({ length: 8 }, (_, row) =>
    Array.from({ length: 8 }, (_, column) => (row % 2 || column % 2 ? "." : symbolFor(26 + 2 * row + column / 2))).join(
      "",
    ),
  );
  const rows = ["A".repeat(10), ...inside.map((row) => `A${row}A`), "A".repeat(10)];
  return rows.map((row, at) => row + (beside[at] ?? ".".repeat(beside[0]?.length ?? 0)));
}

test("loose pieces that never get out are found locked", () => {
  expect(solve(rattle(), { maxWork: 2e7 })).toMatchObject({ verdict: "locked", reason: { rigid: false } });
});

test("loose pieces do not hide the shortest way out for another", () => {
  const maze = ["AAAAA", "B..AA", "AA.AA", "AA..A", "AAA.A"];
  const { verdict, level, stuck } = solve(rattle(maze), { maxWork: 5e7 });
  expect([verdict, level, stuck[0].length]).toEqual(["partial", [4], 17]);
});

longTest("256 pieces come apart", () => {
  const grid = Array.from({ length: 16 }, (_, row) =>
    Array.from({ length: 16 }, (_, at) => symbolFor(16 * row + at)).join(""),
  );
  expect(solve(grid).level).toEqual(Array(255).fill(1));
});

test.each([
  [{ maxWork: 1000 }, "work-limit"],
  [{ timeoutMs: 0 }, "timeout"],
  [{ maxMemoryMb: 0.1 }, "memory-limit"],
  [{ shouldStop: () => true }, "stopped"],
])("a budget of %o ends in unknown", (options, kind) => {
  expect(solve(rattle(), options)).toMatchObject({ verdict: "unknown", moves: [], reason: { kind } });
  expect(() => canSlideApart(rattle(), options)).toThrow(expect.objectContaining({ name: "PuzzleError", code: kind }));
});

test("a shortest plan may slide pieces that do not touch in one move", () => {
  // B and C each bolt D, and both have to drop before it can leave to the right.
  const grid = ["AAAAAAA", "ADDDDDD", "ADBDCDD", "AABACAA", "AA.A.AA", "AAAAAAA"];
  const { level, moves } = solve(grid);
  expect([level[0], moves[0].pieces]).toEqual([2, ["B", "C"]]);
  expect(bruteForce([grid]).first).toBe(2);
});
