import { readFileSync } from "node:fs";
import { gunzipSync, strFromU8, unzipSync } from "fflate";
import { expect, test } from "vitest";
import { rounds } from "../../test/support/long.js";
import { Random } from "../core/random.js";
import { elementsAt, readXml } from "../core/xml/read.js";
import { assemble, convert, convertPieces, parse, parseProblems, piecesOf, solve } from "./index.js";

const [CUBE] = parse(readFileSync("examples/interlock/cube.txt"));
const ODD_NAMES = { grid: ["ABCD"], title: "<a&\n>", names: { A: '"<b>&', B: "../x", C: "x", D: "X" } };
const xmlOf = (bytes) => readXml({ text: strFromU8(bytes), line: 1 });
const byName = (puzzle) => Object.fromEntries(piecesOf(puzzle).map(({ name, cells }) => [name, cells]));
const failure = (code) => expect.objectContaining({ code });

function warningsOf(input, format) {
  const warnings = [];
  convert(input, format, { onWarning: (message) => warnings.push(message) });
  return warnings.join(" ");
}

test("an .xmpuzzle reads back as the same puzzle", () => {
  const grouped = {
    layers: [["ABCDE"], ["ABCDE"]],
    groups: [
      ["A", "B"],
      ["C", { pieces: ["D", "E"], count: 1 }],
    ],
  };
  for (const puzzle of [CUBE, grouped, { ...ODD_NAMES, solid: true }]) {
    const [read] = parse(convert(puzzle, "xmpuzzle"));
    expect([read.title, read.groups, byName(read)]).toEqual([puzzle.title, puzzle.groups, byName(puzzle)]);
  }
});

test("a shape is named after its copies, by their labels if they have any", () => {
  const file = convert({ grid: ["ABCC"], labels: { B: "peg" } }, "xmpuzzle");
  expect(parseProblems(file)[0].pieces).toMatchObject([{ name: "A, peg", count: 2 }, { name: "C" }]);
});

test("copies of a shape are turned back into their places", () => {
  for (let seed = 0; seed < rounds(300); seed++) {
    const layers = [0, 1].map((layer) => {
      const random = new Random(2 * seed + layer);
      return [0, 1].map(() => [0, 1, 2].map(() => random.pick("ABCDE")).join(""));
    });
    expect(byName(parse(convert(layers, "xmpuzzle"))[0])).toEqual(byName(layers));
  }
});

test("the separation has the plan's level, and each side starts where it was left", () => {
  const [root] = elementsAt(
    xmlOf(gunzipSync(convert(CUBE, "xmpuzzle"))),
    "problems",
    "problem",
    "solutions",
    "solution",
    "separation",
  );
  expect(strFromU8(gunzipSync(convert(CUBE, "xmpuzzle")))).toContain('assemblies="1" solutions="1"');
  const numbersIn = (element, name) => elementsAt(element, name)[0].text.split(" ").map(Number);
  const levelOf = (separation, starts) => {
    const slots = numbersIn(separation, "pieces");
    const states = elementsAt(separation, "state").map((state) =>
      Object.fromEntries(slots.map((slot, at) => [slot, ["dx", "dy", "dz"].map((axis) => numbersIn(state, axis)[at])])),
    );
    if (starts) expect(starts).toMatchObject(states[0]);
    const leaving = slots.filter((slot) => states.at(-1)[slot].some((coordinate) => Math.abs(coordinate) > 10_000));
    const sides = elementsAt(separation, "separation");
    for (const side of sides) {
      expect(numbersIn(side, "pieces")).toEqual(
        slots.filter((slot) => leaving.includes(slot) === (side.attributes.type === "removed")),
      );
    }
    return [states.length - 1, ...sides.flatMap((side) => levelOf(side, states.at(-2)))];
  };
  expect(levelOf(root)).toEqual(solve(CUBE).level);
});

test("a problem keeps its colours, ranges and holes, and gains a solution", () => {
  const problem = {
    version: 1,
    target: [["##+", "##."]],
    colors: [["B..", "..."]],
    pieces: [
      { name: "peg", layers: [["#"]], min: 0, max: 3 },
      { name: "domino", layers: [["##"]], colors: [["AB"]], count: 2 },
    ],
    colorPairs: [["B", "B"]],
    maxHoles: 1,
  };
  const file = convert(problem, "xmpuzzle");
  expect(parseProblems(file)).toEqual([problem]);
  expect(parseProblems(convert(problem, "json"))).toEqual([problem]);
  expect(byName(parse(file)[0])).toEqual(byName(assemble(problem).best[0]));
  expect(parse(convert(problem, "txt"))[0].grid).toEqual(assemble(problem).best[0].grid);
  expect(convertPieces(problem, "stl")).toHaveLength(5);
});

test("what a format cannot hold is said", () => {
  const hopeless = { target: [["###"]], pieces: [{ layers: [["##"]] }] };
  expect(warningsOf(CUBE, "xmpuzzle") + warningsOf(CUBE, "stl") + warningsOf(CUBE, "txt")).toBe("");
  expect(warningsOf(["AB", "BA"], "xmpuzzle")).toMatch(/lifted.*without moves/);
  expect(warningsOf(ODD_NAMES, "txt")).toBe("A .txt file has no place for the title or the pieces' names.");
  expect(warningsOf(["A".repeat(20)], "stl")).toBe("");
  expect(warningsOf(["A".repeat(21)], "stl")).toMatch(/^Piece A covers 210 × 10 mm, more than a bed/);
  expect(warningsOf([...Array(10).fill("A".repeat(19)), ...Array(10).fill("B".repeat(19))], "3mf")).toMatch(
    /^The pieces cover 190 × 205 mm/,
  );
  expect(warningsOf(hopeless, "xmpuzzle")).toMatch(/has the problem alone/);
  expect(warningsOf({ grid: ["ABBC"], groups: [[{ pieces: ["A", "B"], count: 1 }]] }, "xmpuzzle")).toMatch(
    /admits more/,
  );
  expect(() => convert(hopeless, "txt")).toThrow(failure("invalid-puzzle"));
  expect(() => convert(CUBE, "xmpuzzle", { maxWork: 0 })).toThrow(failure("work-limit"));
});

test("names stay text in a 3MF and in the names of files", () => {
  const model = xmlOf(unzipSync(convert(ODD_NAMES, "3mf"))["3D/3dmodel.model"]);
  expect(elementsAt(model, "resources", "object").map(({ attributes }) => attributes.name)).toEqual(
    Object.values(ODD_NAMES.names),
  );
  expect(elementsAt(model, "metadata")[0].text).toBe(ODD_NAMES.title);
  expect(convertPieces(ODD_NAMES, "3mf").map(({ name }) => name)).toEqual([
    "piece-b.3mf",
    "piece-x.3mf",
    "piece-x~2.3mf",
    "piece-X~3.3mf",
  ]);
});

test.each([
  [CUBE, "obj", {}, "invalid-option"],
  [CUBE, "stl", { cell: Number.NaN }, "invalid-option"],
  [CUBE, "stl", { gap: 5.1 }, "invalid-option"],
  [CUBE, "stl", { onWarning: true }, "invalid-option"],
  [["A".repeat(201)], "stl", {}, "too-large"],
  [Array(250).fill("A".repeat(201)), "stl", { cell: 1 }, "too-large"],
  [{ target: [["#"]], pieces: [{ layers: [["#"]], min: 0, max: 1e9 }] }, "3mf", {}, "too-large"],
  [{ target: [["#"]], pieces: [{ layers: [["#"]], min: 0, max: 1e9 }] }, "xmpuzzle", {}, "too-large"],
])("refusal %#", (input, format, options, code) => {
  expect(() => convert(input, format, options)).toThrow(failure(code));
});
