import { expect, test } from "vitest";
import { fuzz } from "../../../test/support/fuzz.js";
import { readEntry } from "../../core/input/entries.js";
import { assemble, parse, parseProblems, solve } from "../index.js";
import { toProblem } from "../problem.js";
import { PROBLEM_FORMATS } from "./table.js";

const JSON_TEXT = `{"version": 1, "title": "All", "target": [["#+", "##"]], "colors": [["r.", ".."]], "maxHoles": 1,
"pieces": [{"name": "bar", "layers": [["##"]], "colors": [["g."]], "min": 0, "max": 2}, {"layers": [["#"]], "count": 1}],
"colorPairs": [["g", "r"]], "groups": [["bar", {"pieces": ["2"], "count": 1}]]}`;

const fileOf = (...problems) => `<puzzle version="2"><gridType type="0"/><shapes>
<voxel x="5" y="1" z="1" type="0">_#2#+_</voxel>
<voxel x="3" y="1" z="1" type="0" name="bar">#1#+</voxel>
<voxel x="1" y="1" z="1" type="0">#</voxel></shapes>
<problems>${problems.join("\n")}</problems></puzzle>`;
const problemOf = (supplies, rest = "") => `<problem><shapes>${supplies}</shapes><result id="0"/>${rest}</problem>`;
const RANGED = `<problem name="One" maxHoles="0"><shapes><shape id="1"/><shape id="2" min="0" max="2"/></shapes>
<result id="0"/><bitmap><pair piece="0" result="1"/></bitmap></problem>`;
const FILE = fileOf(RANGED, problemOf('<shape id="2" count="3"/>'));

test("reads the problems of a BurrTools file", () => {
  expect(parseProblems(FILE)[0]).toEqual({
    version: 1,
    title: "One",
    target: [["##+"]],
    colors: [["B.."]],
    pieces: [
      { name: "bar", layers: [["##"]], colors: [["A."]], count: 1 },
      { name: "S2", layers: [["#"]], min: 0, max: 2 },
    ],
    colorPairs: [["A", "B"]],
    maxHoles: 0,
  });
  expect(parseProblems(FILE).map((problem) => assemble(problem).assemblies)).toEqual([4, 1]);
});

test("assembles a file that stores no assembly, and tells its problems and pieces apart", () => {
  const puzzles = parse(FILE);
  expect(puzzles).toMatchObject([{ problem: 1, title: "One", labels: { A: "bar" } }, { problem: 2 }]);
  expect(puzzles.map((puzzle) => solve(puzzle).verdict)).toEqual(["separable", "separable"]);
  expect(() => parse(fileOf(problemOf('<shape id="2"/>')))).toThrow(/no assembly. The pieces have 1 cell/);
});

test("a stored assembly keeps its slots as names, and has the shapes' names as labels", () => {
  const stored = "<solutions><solution><assembly>1 0 0 0 3 0 0 0</assembly></solution></solutions>";
  expect(parse(fileOf(problemOf('<shape id="1"/><shape id="2"/>', stored)))).toEqual([
    { version: 1, grid: ["AAB"], solid: true, names: { A: "1", B: "2" }, labels: { 1: "bar" } },
  ]);
});

test("a group's count holds only where a piece lists a second group", () => {
  const one = '<shape id="2" count="2"><group group="1" count="1"/></shape>';
  const two = '<shape id="1" group="1"><group group="2" count="1"/></shape>';
  const groupsOf = (supplies) => parseProblems(fileOf(problemOf(supplies)))[0].groups;
  expect(groupsOf(one)).toEqual([["S1"]]);
  expect(groupsOf(one + two)).toEqual([[{ pieces: ["S1"], count: 1 }, "bar"], ["S1"], ["bar"]]);
});

test("an assembly is a problem, in which equal pieces are copies", () => {
  expect(parseProblems('{"grid": [".AAB", ".CDB"], "groups": [["A", "C", "D"]]}')[0]).toMatchObject({
    target: [["###", "###"]],
    pieces: [
      { name: "A", layers: [["##"]], count: 2 },
      { name: "C", layers: [["#"]], count: 2 },
    ],
    groups: [[{ pieces: ["A"], count: 1 }, "C"]],
  });
});

test.each([
  ['"target": [["#+"', '"target": [["#x"', { line: 1, path: ["target", 0, 0, 1] }],
  ['[["#+", "##"]]', '["#+", "##"]', { message: expect.stringMatching(/list of layers/) }],
  ['[["#"]]', '[["+"]]', { line: 2 }],
  ['[["#"]]', '[["."]]', { message: 'Piece "2" has no "#".' }],
  ['[["g."]]', '[["g"]]', { message: expect.stringMatching(/size 1×1×1/) }],
  ['"min": 0', '"min": 3', { path: ["pieces", 0, "min"] }],
  ['"min": 0', '"count": 0', { message: expect.stringMatching(/either "count"/) }],
  ['"name": "bar"', '"name": "2"', { message: 'Two pieces are named "2".' }],
  ['["g", "r"]', '["g"]', { line: 3 }],
  ['"version": 1', '"version": 2', { code: "newer-version" }],
])("refuses %s as %s", (good, bad, error) => {
  expect(() => parseProblems(JSON_TEXT.replace(good, bad))).toThrow(expect.objectContaining(error));
});

test("refuses another grid by name, and a problem where an assembly is wanted", () => {
  expect(() => parseProblems(FILE.replace('gridType type="0"', 'gridType type="2"'))).toThrow(/spheres/);
  expect(() => parse(JSON_TEXT)).toThrow(/Use assemble/);
});

test.each([JSON_TEXT, FILE])("damaged sample %# gives a problem that can be searched, or a placed error", (text) => {
  const searched = (problem) => assemble(problem, { maxWork: 10_000 }) && toProblem(problem);
  fuzz(text, PROBLEM_FORMATS, (entry) => readEntry(PROBLEM_FORMATS, entry), searched);
});
