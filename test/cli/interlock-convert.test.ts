import { readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { convert, parse, parseProblems } from "../../src/interlock/index.js";
import { longTest } from "../support/long.js";
import { jsonLines, workspace } from "./command.js";

const FILES = {
  "cube.txt": readFileSync("examples/interlock/cube.txt"),
  "edge.txt": "AB\nBA\n",
  "dominoes.json": JSON.stringify({
    target: [["##", "##"]],
    pieces: [{ name: "../do mino", layers: [["##"]], count: 2 }],
  }),
};

test("a folder gets a file for each piece, and no name leads out of it", () => {
  const { run, list } = workspace(FILES);
  expect(run("interlock convert dominoes.json -o out/")).toEqual({ status: 0, stdout: "", stderr: "" });
  expect(list("out")).toEqual(["dominoes-piece-do-mino-1.stl", "dominoes-piece-do-mino-2.stl"]);
  expect(run("interlock convert dominoes.json -o out/").status).toBe(2);
});

test("a weak piece gets a warning, and bad measures no file", () => {
  const { run, list } = workspace(FILES);
  expect(run("interlock convert edge.txt -o edge.3mf")).toMatchObject({
    status: 0,
    stderr: expect.stringContaining("Piece A hangs together only by an edge"),
  });
  expect(run("interlock convert edge.txt -o edge.stl --cell 4 --gap 3").status).toBe(2);
  expect(list().filter((name) => name.startsWith("edge"))).toEqual(["edge.3mf", "edge.txt"]);
});

test("a problem is assembled for an .xmpuzzle", () => {
  const { run } = workspace(FILES);
  expect(run("interlock convert dominoes.json -o out.xmpuzzle").status).toBe(0);
  expect(jsonLines(run("interlock solve out.xmpuzzle --json").stdout)).toMatchObject([{ level: [1] }]);
});

test("the pieces of several stored assemblies are printed once", () => {
  const file = gunzipSync(convert([["AB"], ["AB"]], "xmpuzzle")).toString();
  const { run, bytes } = workspace({ "two.xmpuzzle": file.replace(/<solution>.*<\/solution>/s, "$&$&") });
  expect(run("interlock convert two.xmpuzzle -o two.stl").status).toBe(0);
  expect(bytes("two.stl").readUInt32LE(80)).toBe(24);
  expect(jsonLines(run("interlock convert two.xmpuzzle --json").stdout)).toHaveLength(2);
});

test("an .xmpuzzle that is written again keeps its problem and each stored assembly", () => {
  const fileWith = (...assemblies) => `<puzzle version="2"><shapes><voxel x="5" y="1" z="1">_#1#++</voxel>
<voxel x="3" y="1" z="1" hx="1" name="bar">_#1#</voxel><voxel x="1" y="1" z="1">#</voxel></shapes><problems>
<problem><shapes><shape id="1"/><shape id="2" min="0" max="2"/></shapes><result id="0"/>
<bitmap><pair piece="0" result="0"/></bitmap><solutions>
${assemblies.map((text) => `<solution><assembly>${text}</assembly></solution>`).join("")}
</solutions></problem></problems></puzzle>`;
  const files = {
    "one.xmpuzzle": fileWith("1 0 0 0 4 0 0 0 x"),
    "two.xmpuzzle": fileWith("1 0 0 0 4 0 0 0 x", "2 0 0 8 3 0 0 0 4 0 0 0"),
  };
  const { run, bytes } = workspace({ ...files, "astray.xmpuzzle": fileWith("1 0 0 0 5 0 0 0 x") });
  for (const [name, given] of Object.entries(files)) {
    expect(run(`interlock convert ${name} -o new-${name}`)).toMatchObject({ status: 0, stderr: "" });
    const written = bytes(`new-${name}`);
    expect([parseProblems(written), parse(written)]).toEqual([parseProblems(given), parse(given)]);
    expect(gunzipSync(written).toString()).toContain("<separation>");
  }
  expect(run("interlock convert astray.xmpuzzle -o new.xmpuzzle").stderr).toMatch(/assembly 1 does not solve/);
});

const REPAIRS =
  /^(Degenerate facets|Edges fixed|Facets (removed|added|reversed)|Backwards edges|Normals fixed|Total disconnected facets) *: *(\d+)/gm;

longTest.each([
  ["an interlocking cube", FILES["cube.txt"], 4],
  ["pieces that hang by an edge", "AB\nBA\n", 4],
  ["a ring that is closed by an edge", "AA.\nA.A\nAAA\n", 1],
  ["a hollow that narrows to a point", ".A\nAA\n---\nAA\nA.\n", 1],
  ["a cavity", "AAA\nAAA\nAAA\n---\nAAA\nA.A\nAAA\n---\nAAA\nAAA\nAAA\n", 2],
])("admesh finds nothing to repair in %s", (_, puzzle, shells) => {
  const { run, shell } = workspace({ "puzzle.txt": puzzle });
  for (const gap of [0, 0.2]) {
    expect(run(`interlock convert puzzle.txt --gap ${gap} -o ${gap}.stl`).status).toBe(0);
    const { stdout } = shell(`admesh ${gap}.stl`);
    expect(Array.from(stdout.matchAll(REPAIRS), (match) => match.at(-1))).toEqual(Array(8).fill("0"));
    expect(stdout).toMatch(new RegExp(`Number of parts *: *${shells} `));
  }
});
