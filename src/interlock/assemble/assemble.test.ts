import { expect, test } from "vitest";
import { bruteForceAssemblies, seededProblem } from "../../../test/support/assembling.js";
import { layersOf } from "../../../test/support/interlock.js";
import { longTest, rounds } from "../../../test/support/long.js";
import { Budget } from "../../core/budget.js";
import { Random } from "../../core/random.js";
import { assemble, solve } from "../index.js";
import { toProblem } from "../problem.js";
import { voxelsIn } from "../shapes.js";
import { checkFit } from "../verify/fit.js";
import { resultOf, rulesOf, searchShare } from "./assemble.js";
import { Placements, partsOf } from "./placements.js";

const box = (width, height, depth, mark = "#") => Array(depth).fill(Array(height).fill(mark.repeat(width)));
const piecesOf = (text) => text.split(" ").map((piece) => ({ layers: layersOf(piece) }));
const SOMA = {
  target: box(3, 3, 3),
  pieces: piecesOf("##/#. ###/#.. ###/.#. ##./.## ##/#.|#./.. ##/#.|.#/.. ##/#.|../#."),
};
const PENTOMINOES = piecesOf(
  ".##/##./.#. ##### ####/#... ##../.### ##/##/#. ###/.#./.#. #.#/### #../#../### #../##./.## .#./###/.#. ####/.#.. ##./.#./.##",
);
const DOMINOES = { target: box(2, 2, 2), pieces: [{ name: "domino", layers: [["##"]], count: 4 }] };
const CUBES = { target: [["+++"]], pieces: [{ layers: [["#"]], min: 1, max: 3 }] };

test.each([
  ["the Soma cube", SOMA, 240, 240],
  ["four dominoes", DOMINOES, 2, 2],
  ["1 to 3 cubes", CUBES, 5, 3],
  ["the same with one hole", { ...CUBES, maxHoles: 1 }, 3, 3],
  ["the same with none", { ...CUBES, maxHoles: 0 }, 1, 1],
  ["one cube, for which holes are not limited", { target: [["+++"]], pieces: piecesOf("#"), maxHoles: 0 }, 2, 0],
  ["no piece at all", { target: [["+"]], pieces: [] }, 1, 0],
  ["equal pieces that are listed apart", { target: [["###"]], pieces: piecesOf("# # #") }, 3, 3],
  ["an assembly, whose equal pieces are copies", ["ABC"], 1, 1],
])("counts %s", (_name, problem, assemblies, separable) => {
  expect(assemble(problem, { keep: 1 })).toMatchObject({ assemblies, separable, complete: true });
});

longTest("the pentominoes fill 6 × 10 in 2,339 ways", () => {
  expect(assemble({ target: box(10, 6, 1), pieces: PENTOMINOES }, { noDisassembly: true }).assemblies).toBe(2339);
});

test("places a piece everywhere along rows of more than 32 cells, and never across a gap or an end", () => {
  const random = new Random(1);
  for (const length of [1, 2, 31, 32, 33, 40]) {
    const rows = Array.from({ length: 8 }, () => "+".repeat(110).replace(/./g, () => (random.below(40) ? "+" : ".")));
    const target = [rows.flatMap((row) => [row, ".".repeat(110)])];
    const parts = partsOf(toProblem({ target, pieces: [{ layers: [["#".repeat(length)]] }] }));
    const expected = rows.flatMap((row, y) =>
      [...row].flatMap((_, x) => (row.startsWith("+".repeat(length), x) ? [[x, 2 * y]] : [])),
    );
    expect(new Placements(parts, new Budget()).list.map(({ x, y }) => [x, y])).toEqual(expected);
  }
});

test("the work before a refusal does not grow with each cell of each place that a piece nearly fits", () => {
  const target = box(36, 36, 36, "+").map((rows, z) =>
    z % 18 === 17 ? rows.with(17, `${"+".repeat(17)}.${"+".repeat(18)}`) : rows,
  );
  const pieces = [{ layers: box(19, 19, 19) }, ...piecesOf("###/#..")];
  expect(() => assemble({ target, pieces }, { maxWork: 5e6 })).toThrow(/200,000 placements/);
});

test("seeded problems have the counts and the levels of brute force", () => {
  const totals = { assemblies: 0, separable: 0 };
  for (let seed = 0; seed < rounds(1500, 60); seed++) {
    const problem = seededProblem(new Random(seed));
    const expected = bruteForceAssemblies(problem);
    const { assemblies, separable, best } = assemble(problem, { keep: 3 });
    expect({ assemblies, separable, levels: best.map(({ level }) => level[0]) }, JSON.stringify(problem)).toEqual({
      assemblies: expected.assemblies,
      separable: expected.levels.length,
      levels: expected.levels.slice(0, 3),
    });
    for (const puzzle of best) expect(solve(puzzle)).toMatchObject({ verdict: "separable", level: puzzle.level });
    totals.assemblies += assemblies;
    totals.separable += separable;
  }
  expect(totals.separable).toBeGreaterThan(20);
  expect(totals.assemblies).toBeGreaterThan(totals.separable + 20);
}, 600_000);

test("a flat puzzle may be lifted, unless it is to stay flat", () => {
  const [hook, ring] = [
    ["AAAA", "AB.A", "AA.."],
    ["AAA", "ABA", "AAA"],
  ];
  expect(assemble(hook).best).toEqual([{ version: 1, grid: hook, solid: true, level: [1] }]);
  expect(assemble(hook, { flat: true }).best).toEqual([{ version: 1, grid: hook, level: [2] }]);
  expect(assemble(ring, { flat: true })).toMatchObject({ assemblies: 1, separable: 0, best: [] });
});

test("an assembly lies in the target's own box, and tells its pieces", () => {
  const pieces = [
    { name: "bar", layers: [["##"]] },
    { name: "A", layers: [["###"]] },
  ];
  const [{ grid, labels }] = assemble({ target: [["....", ".###", "....", "..##"]], pieces }).best;
  expect([grid, labels]).toEqual([["....", ".AAA", "....", "..BB"], { B: "bar" }]);
});

test.each([{ noDisassembly: true }, { disassembly: false }])("%j returns assemblies with no level", (options) => {
  const result = assemble(DOMINOES, options);
  expect(result).not.toHaveProperty("separable");
  expect(result.best.map(({ level }) => level)).toEqual([undefined, undefined]);
});

test.each([true, false])("the result is the same however the branches are shared out (%s)", (noDisassembly) => {
  const options = { noDisassembly, keep: 7 };
  const rules = rulesOf(options);
  const shares = [2, 0, 1].map((first) => {
    let claims = 0;
    return searchShare(toProblem(SOMA), rules, new Budget(), () => first + 3 * claims++);
  });
  const { ms, work, ...alone } = assemble(SOMA, options);
  expect(shares.every(({ assemblies }) => assemblies > 0)).toBe(true);
  expect(resultOf(shares, rules, 0)).toMatchObject(alone);
});

test("a problem with countless assemblies gives its first ones at once", () => {
  const problem = { target: box(6, 6, 6), pieces: [{ layers: [["##"]], count: 108 }] };
  expect(assemble(problem, { noDisassembly: true, limit: 2, maxWork: 5_000_000 }).assemblies).toBe(2);
});

test("a budget or a limit leaves lower bounds", () => {
  const options = { noDisassembly: true };
  const half = assemble(SOMA, { ...options, maxWork: assemble(SOMA, options).work >> 1 });
  expect(half).toMatchObject({ complete: false, reason: { kind: "work-limit" } });
  expect(half.assemblies).toBeLessThan(240);
  expect(assemble(SOMA, { maxMemoryMb: 0 })).toMatchObject({ complete: false, reason: { kind: "memory-limit" } });
  expect(assemble(SOMA, { limit: 2 })).toMatchObject({ separable: 2, complete: false });
});

test.each([
  ["too-much-volume", "##", "## #"],
  ["too-little-volume", "##/##", "##"],
  ["piece-fits-nowhere", "##/##", "### #"],
  ["no-arrangement", "###/.#.", "## ##"],
])("gives the reason %s", (kind, target, pieces) => {
  const result = assemble({ target: layersOf(target), pieces: piecesOf(pieces) });
  expect(result).toMatchObject({ assemblies: 0, separable: 0, complete: true, best: [], reason: { kind } });
});

test.each([
  [/256 pieces/, { target: box(20, 20, 1, "+"), pieces: [{ layers: [["#"]], min: 0, max: 300 }] }],
  [/2,000 kinds/, { target: [["#"]], pieces: Array(2001).fill({ layers: [["#"]] }) }],
  [/50,000 cells/, { target: box(40, 40, 40), pieces: [] }],
  [/200,000 placements/, { target: box(30, 30, 30, "+"), pieces: piecesOf("###/#..") }],
  [/10,000,000 cells/, { target: box(30, 30, 30, "+"), pieces: [{ layers: box(12, 12, 12) }] }],
])("refuses more than %s", (message, problem) => {
  expect(() => assemble(problem)).toThrow(
    expect.objectContaining({ code: "too-large", message: expect.stringMatching(message) }),
  );
});

test.each([{ keep: -1 }, { limit: 0 }, { noDisassembly: "yes" }, { flat: 1 }])("refuses the options %j", (options) => {
  expect(() => assemble(DOMINOES, options)).toThrow(expect.objectContaining({ code: "invalid-option" }));
});

test.each([
  [/count/, ["##..", "..##", "##.."]],
  [/shape/, ["#.#."]],
  [/in another/, ["##..", ".##."]],
  [/colour/, ["..##"]],
  [/not filled/, [".##."]],
  [/holes/, ["##.."]],
])("the verifier finds a fault of %s", (message, rows) => {
  const pieces = [{ layers: [["##"]], colors: [["rr"]], min: 1, max: 2 }];
  const problem = toProblem({ target: [["#+++"]], colors: [["...r"]], pieces, maxHoles: 1 });
  const copies = rows.map((row) => ({ name: "1", cells: voxelsIn([[row]], [["rrrr"]]) }));
  expect(() => checkFit(problem, copies)).toThrow(message);
});
