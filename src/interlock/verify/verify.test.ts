import { expect, test } from "vitest";
import { layersOf, piecesIn, replay, strewn } from "../../../test/support/interlock.js";
import { rounds } from "../../../test/support/long.js";
import { Random } from "../../core/random.js";
import { piecesOf, solve, stepsOf, verify } from "../index.js";
import { DIRECTIONS } from "../space.js";

const HOOK = ["AAAA", "AB.A", "AA.."];
const move = (pieces, direction, distance = null) => ({ pieces: [...pieces], direction, distance });
const PLAN = [move("B", "right", 1), move("B", "down")];

test("accepts a plan, from either side's point of view", () => {
  expect(verify(HOOK, PLAN)).toEqual({ valid: true });
  expect(verify(HOOK, { verdict: "separable", level: [2], moves: [move("A", "left", 1), move("A", "up")] }).valid).toBe(
    true,
  );
});

test("names the first collision, also one that the move would pass through", () => {
  expect(verify(HOOK, [move("B", "right", 1000)]).reason).toEqual({
    kind: "collision",
    message: "Move 1: going right, B runs into A after 1 cell, at row 2, column 4.",
    step: 0,
    pieces: ["B", "A"],
    room: 1,
    cell: { row: 1, column: 3, layer: 0 },
  });
});

test.each([
  [[move("C", "up")], "illegal-move"],
  [[move("", "up")], "illegal-move"],
  [[move("BB", "right", 1)], "illegal-move"],
  [[move("AB", "up")], "illegal-move"],
  [[move("B", "front")], "illegal-move"],
  [[...PLAN, move("AB", "up", 1)], "illegal-move"],
  [PLAN.slice(0, 1), "unfinished"],
  [{ moves: PLAN, level: [1, 1] }, "wrong-level"],
  [{ moves: PLAN, verdict: "partial", stuck: [["A", "B"]] }, "wrong-stuck"],
  [{ moves: PLAN, verdict: "locked" }, "wrong-verdict"],
  [{ verdict: "locked", stuck: [["A", "B"]] }, "wrong-verdict"],
])("refuses %j as %s", (answer, kind) => {
  expect(verify(HOOK, answer)).toMatchObject({ valid: false, reason: { kind } });
});

test("checks the reason", () => {
  const grid = ["AAAA", "AB.A", "AAAA"];
  const result = solve(grid);
  const [hook] = result.reason.hooks;
  for (const change of [{ row: 0 }, { column: 2 }, { rigid: true }, { hooks: [{ ...hook, direction: "left" }] }]) {
    expect(verify(grid, { ...result, reason: { ...result.reason, ...change } }).reason.kind).toBe("wrong-reason");
  }
});

test("says which claims its search could not settle", () => {
  const grid = layersOf("AAAAAAA/AB....A/A..C..A/A....DA/AAAAAAA");
  expect(verify(grid, { verdict: "locked" }, { maxWork: 10_000 })).toEqual({ valid: true, unproved: [[..."ABCD"]] });
  expect(verify(grid, { verdict: "locked" })).toEqual({ valid: true });
});

test.each(
  [
    null,
    {},
    [move("B", "north")],
    [move("B", "up", 0)],
    [move("B", "up", 1.5)],
    [{ pieces: ["B"], direction: "up" }],
  ].map((answer) => [answer]),
)("%j is no answer", (answer) =>
  expect(() => verify(HOOK, answer)).toThrow(expect.objectContaining({ code: "invalid-answer" })),
);

test("finds the same first collision as brute force in random moves", () => {
  const random = new Random(3);
  let longest = 0;
  for (let round = 0; round < rounds(300); round++) {
    const layers = strewn(random, [4, 3, 2], 8);
    const pieces = piecesIn(layers);
    const moves = [];
    for (let attempt = 0; attempt < 30; attempt++) {
      const names = pieces.filter(() => random.below(3) === 0).map(({ name }) => name);
      if (names.length === 0) continue;
      const tried = [...moves, move(names, random.pick(DIRECTIONS), 1 + random.below(5))];
      const collides = typeof replay(pieces, tried) === "number";
      expect(verify(layers, tried).reason?.kind === "collision").toBe(collides);
      if (!collides) longest = Math.max(longest, moves.push(tried.at(-1)));
    }
  }
  expect(longest).toBeGreaterThan(8);
});

test("stepsOf and piecesOf say where everything is before each move", () => {
  expect(piecesOf(HOOK)[1]).toEqual({ name: "B", cells: [{ row: 1, column: 1, layer: 0 }] });
  expect(stepsOf(HOOK, PLAN).map(({ pieces }) => pieces.map(({ offset }) => offset.column))).toEqual([
    [0, 0],
    [0, 1],
  ]);
  expect(() => stepsOf(HOOK, [move("B", "up")])).toThrow(/runs into A/);
});
