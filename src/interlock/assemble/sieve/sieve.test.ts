import { expect, test } from "vitest";
import { altered, bruteForce, layersOf, piecesIn, strewn } from "../../../../test/support/interlock.js";
import { rounds } from "../../../../test/support/long.js";
import { Budget } from "../../../core/budget.js";
import { Random } from "../../../core/random.js";
import { symbolFor } from "../../assembly.js";
import { generate, solve } from "../../index.js";
import { boxAround } from "../../space.js";
import { Sieve } from "./sieve.js";

/** One sieve judges all the assemblies, in which pieces of one shape are one body. */
function sifted(assemblies, groups = []) {
  const bodies = new Map();
  const placements = assemblies.map((layers) =>
    piecesIn(layers).map(({ name, cells }) => {
      const [x, y, z] = boxAround(cells).corner;
      const key = JSON.stringify(cells.map((cell) => [cell[0] - x, cell[1] - y, cell[2] - z]));
      if (!bodies.has(key)) bodies.set(key, bodies.size);
      return { name, body: bodies.get(key), x, y, z };
    }),
  );
  const budget = new Budget();
  const sieve = new Sieve(
    Array.from(bodies.keys(), (key) => JSON.parse(key)),
    budget,
  );
  return placements.map((placed) => {
    const before = budget.work;
    const comesApart = sieve.comesApart(
      placed,
      groups,
      placed.map(({ name }) => name),
    );
    return { comesApart, work: budget.work - before };
  });
}

/** Each differs from one before it in a cell, so that they share pieces and locks. */
function relatives(random, layers, symbols) {
  const family = [layers];
  while (family.length < 25) family.push(altered(random, random.pick(family), symbols));
  return family;
}

test("agrees with brute force", () => {
  const random = new Random(1);
  const assemblies = Array.from({ length: rounds(60, 6) }, () =>
    relatives(random, strewn(random, [3, 3, 2 + random.below(2)], 3 + random.below(2)), "ABCD."),
  )
    .flat()
    .filter((layers) => piecesIn(layers).length > 1);
  const expected = assemblies.map((layers) => bruteForce(layers).verdict === "separable");
  expect(sifted(assemblies).map(({ comesApart }) => comesApart)).toEqual(expected);
  expect(new Set(expected).size).toBe(2);
});

function tangledFamilies() {
  const random = new Random(2);
  return Array.from({ length: rounds(40, 4) }, (_, seed) => {
    const { layers } = generate({ width: 4, height: 4, depth: 4, pieces: 5, level: 3 }, { seed, maxWork: 1e6 });
    return relatives(random, layers, "ABCDE..").filter((each) => piecesIn(each).length === 5);
  }).flat();
}

let tangled: string[][][] | undefined;

test.each([[[]], [[["A", "B"]]], [[["A", "B", "C", "D", "E"]]], [[[{ pieces: ["A", "B", "C", "D"], count: 3 }]]]])(
  "agrees with the solver on tangled pieces, with the groups %j",
  (groups) => {
    tangled ??= tangledFamilies();
    const assemblies = tangled;
    const isWhole = groups[0]?.length === 5;
    const expected = assemblies.map((layers) =>
      isWhole ? solve(layers).verdict !== "locked" : solve({ layers, groups }).verdict === "separable",
    );
    expect(sifted(assemblies, groups).map(({ comesApart }) => comesApart)).toEqual(expected);
    expect(new Set(expected).size).toBe(2);
  },
);

test("refuses a lock that it has met with no search, and only that lock", () => {
  const beside = (rest) => layersOf(`AB${rest}/BA..|BA../AB..`);
  const [first, again, other] = sifted([beside("CD"), beside("CC"), layersOf("A.CC/.A..|.A../A...")]);
  expect([first.comesApart, again.comesApart, other.comesApart]).toEqual([false, false, true]);
  expect(again.work).toBeLessThan(10);
});

test.each([31, 32, 40])("takes %d pieces", (count) => {
  const row = Array.from({ length: count - 2 }, (_, at) => symbolFor(2 + at)).join("");
  const beside = (text) =>
    layersOf(text).map((rows) => rows.map((end, at) => (at ? row.replace(/./g, ".") : row) + end));
  const results = sifted([beside("AB/BA|BA/AB"), beside("AA/AA|BB/BB")]);
  expect(results.map(({ comesApart }) => comesApart)).toEqual([false, true]);
});

test.each([
  [".", true],
  ["A", false],
])("follows a piece down a long tunnel that ends in %j", (end, expected) => {
  const wall = Array(3).fill("A".repeat(602));
  const tunnel = [wall[0], `AB${".".repeat(599)}A`, `${"A".repeat(600)}${end}A`];
  expect(sifted([[wall, tunnel, wall]])[0].comesApart).toBe(expected);
});
