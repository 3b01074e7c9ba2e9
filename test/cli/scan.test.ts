import { expect, test } from "vitest";
import { pixelArt } from "../support/images.js";
import { misprinted, plainScene } from "../support/scans/plain.js";
import { GRIDWRIGHT, jsonLines, workspace } from "./command.js";

const scene = await plainScene("screenshot");
const { bytes, puzzle, goal, marks, lattice } = scene;

test("scan saves the puzzle, reports its marks and corners, and goes on past an image with no grid", async () => {
  const { run, read } = workspace({ "a.png": bytes, "flag.png": await pixelArt(40).png().toBuffer() });
  const { status, stdout } = run("nonogram scan flag.png a.png --json -o a.non");
  const [fault, found] = jsonLines(stdout);
  expect([status, fault.error.message]).toEqual([2, expect.stringContaining("grid")]);
  expect(found).toMatchObject({ ...puzzle, marks, verdict: "read", doubts: [] });
  expect(found.corners.flat()[0]).toBeCloseTo(lattice.at(0, 0)[0], -1);
  expect(read("a.non")).toContain(`rows\n${puzzle.rows[0]}\n`);
});

test("--corners takes eight numbers", () => {
  const { run } = workspace({ "a.png": bytes });
  const corners = [lattice.at(0, 0), lattice.at(10, 0), lattice.at(10, 10), lattice.at(0, 10)];
  expect(run(`nonogram scan a.png --corners ${corners}`)).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/^Read\./),
  });
  expect(run("nonogram scan a.png --corners 1,2,3")).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("eight"),
  });
});

test.each(["solve", "check", "hint"])("%s scans between the --corners", (verb) => {
  const { run } = workspace({ "a.png": bytes });
  const corners = [lattice.at(0, 0), lattice.at(10, 0), lattice.at(10, 10), lattice.at(0, 10)];
  const [{ scan }] = jsonLines(run(`nonogram ${verb} a.png --json --corners ${corners}`).stdout);
  expect(scan).toMatchObject({ ...puzzle, verdict: "read" });
  expect(run(`nonogram ${verb} a.png --corners ${corners.toReversed()}`).stderr).toContain("clockwise");
});

test("hint scans an image, says so, and uses its marks unless others are given", () => {
  const { run } = workspace({
    "a.png": bytes,
    "a.json": JSON.stringify(puzzle),
    "seen.txt": marks.join("\n"),
    "done.txt": goal.join("\n"),
  });
  expect(run("nonogram hint a.png")).toEqual({
    ...run("nonogram hint a.json --marks seen.txt"),
    stderr: expect.stringMatching(/^a\.png: Scanned as 10 columns by 10 rows, with \d+ cells filled/),
  });
  expect(jsonLines(run("nonogram hint a.png --marks done.txt --json").stdout)).toMatchObject([
    { kind: "solved", scan: { marks } },
  ]);
});

test("a verdict on clues that were not surely read is unknown", async () => {
  const { run } = workspace({ "a.png": (await plainScene("screenshot", { print: misprinted })).bytes });
  const { status, stdout, stderr } = run("nonogram check a.png --json");
  expect([status, stderr]).toEqual([3, expect.stringContaining("with the image")]);
  expect(jsonLines(stdout)).toMatchObject([{ verdict: "unknown", solutions: [], reason: { kind: "doubtful-scan" } }]);
  expect(run("nonogram scan a.png").status).toBe(1);
});

test("other verbs, and standard input, advise both scan and make", () => {
  const { run, shell } = workspace({ "a.png": bytes });
  for (const { stderr } of [run("nonogram count a.png"), shell(`${GRIDWRIGHT} nonogram solve - < a.png`)])
    expect(stderr).toMatch(/Use scan .* or make /);
});
