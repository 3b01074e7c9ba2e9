import { expect, test } from "vitest";
import { bruteForce, isConnected, piecesIn, replay } from "../../../test/support/interlock.js";
import { longTest, rounds } from "../../../test/support/long.js";
import { assemble, generate, solve } from "../index.js";

test.each([
  { width: 2, height: 1, pieces: 2, level: 1 },
  { width: 1, height: 1, depth: 5, pieces: 5, level: 1 },
  { width: 6, height: 5, pieces: 2, level: 3 },
  { width: 8, height: 8, pieces: 4, level: 4 },
  { width: 5, height: 5, depth: 5, pieces: 4, level: 4 },
  { width: 35, height: 20, pieces: 2, level: 2 },
])("makes %j", (order) => {
  const made = generate(order, { seed: 1 });
  const layers = made.layers ?? [made.grid];
  expect([layers[0][0].length, layers[0].length, layers.length]).toEqual([order.width, order.height, order.depth ?? 1]);
  expect(piecesIn(layers).map(isConnected)).toEqual(Array(order.pieces).fill(true));
  expect(bruteForce(layers)).toMatchObject({ verdict: "separable", first: order.level });
  expect(made.level).toEqual(solve(made).level);
  expect(made.reason).toBeUndefined();
});

// Too many for brute force, which tries every subset.
longTest.each([
  { width: 10, height: 10, pieces: 20, level: 2 },
  { width: 12, height: 12, pieces: 20, level: 3 },
  { width: 6, height: 6, depth: 6, pieces: 20, level: 3 },
  { width: 32, height: 32, pieces: 8, level: 3 },
])("interlocks many pieces in %j", (order) => {
  const made = generate(order, { seed: 1, maxWork: 1e8 });
  const pieces = piecesIn(made.layers ?? [made.grid]);
  const { level, moves } = solve(made);
  expect(pieces.map(isConnected)).toEqual(Array(order.pieces).fill(true));
  expect([level[0], made.level, replay(pieces, moves)]).toEqual([order.level, level, []]);
});

test.each([0, 3e5, 3e6])("has every piece after %d units of work, even if not all were carved", (maxWork) => {
  const made = generate({ width: 10, height: 10, pieces: 20, level: 2 }, { maxWork });
  expect(piecesIn([made.grid])).toHaveLength(20);
  expect(solve(made)).toMatchObject({ verdict: "separable", level: made.level });
});

test.each([
  { width: 8, height: 8 },
  { width: 4, height: 4, pieces: 5, level: 1 },
  { width: 3, height: 3, depth: 3, pieces: 5, level: 1 },
  { width: 4, height: 4, depth: 4, pieces: 4, level: 3 },
])("makes %j unique", (order) => {
  for (let seed = 1; seed <= rounds(5, 1); seed++) {
    const made = generate({ ...order, unique: true }, { seed });
    expect([made.unique, made.level[0], made.reason]).toEqual([true, order.level ?? 2, undefined]);
    expect(assemble(made)).toMatchObject({ separable: 1, complete: true });
  }
});

test("says so if uniqueness is missed", () => {
  const made = generate({ width: 4, height: 4, pieces: 5, level: 1, unique: true }, { maxWork: 0 });
  expect(made).toMatchObject({ unique: false, reason: { message: expect.stringMatching(/not known to be unique/) } });
  expect(assemble(made).separable).toBeGreaterThan(1);
});

test("the seed decides the puzzle", () => {
  const [first, again, other] = [1, 1, 2].map((seed) => generate({ width: 6, height: 6, level: 1 }, { seed }).grid);
  expect(again).toEqual(first);
  expect(other).not.toEqual(first);
});

test.each([0, 2e6])("returns the best so far after %d units of work", (maxWork) => {
  const made = generate({ width: 6, height: 6, level: 500 }, { maxWork });
  expect(made.reason).toMatchObject({ kind: "work-limit", message: expect.stringMatching(/best so far/) });
  expect(solve(made)).toMatchObject({ verdict: "separable", level: made.level });
});

longTest("gives up on what cannot be, also with no limit set", () => {
  expect(generate({ width: 2, height: 1, pieces: 2, level: 2 })).toMatchObject({
    level: [1],
    reason: { kind: "work-limit" },
  });
});

test.each([
  [{ width: 2, height: 2, pieces: 5 }, "invalid-option"],
  [{ width: 1, height: 1 }, "invalid-option"],
  [{ width: 4, height: 4, level: 0 }, "invalid-option"],
  [{ width: 4, height: 4, unique: "yes" }, "invalid-option"],
  [{ width: 500, height: 500, unique: true }, "too-large"],
  [undefined, "invalid-option"],
  [{ width: 200, height: 200, depth: 200 }, "too-large"],
])("refuses %j", (order, code) => {
  expect(() => generate(order)).toThrow(expect.objectContaining({ code }));
});
