import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { longTest } from "../../../test/support/long.js";
import { readXml } from "../../core/xml/read.js";
import { draw, drawPdf, parse, solve } from "../index.js";
import { displacement, sum } from "../space.js";
import { instructionsOf } from "./instructions.js";
import { FLAT, ISOMETRIC, surfacesOf } from "./surfaces.js";

const figure = (index, ...points) => ({ name: String(index), index, points });
const cornersOf = (surfaces) => surfaces.map(({ loops }) => loops.map((loop) => loop.length).sort());

test("a flat ring is one surface with a hole", () => {
  const ring = [0, 1, 2, 3, 5, 6, 7, 8].map((cell) => [cell % 3, Math.floor(cell / 3), 0]);
  expect(cornersOf(surfacesOf([figure(0, ...ring)], FLAT))).toEqual([[4, 4]]);
});

test("a bar shows three faces, and hides what is behind it", () => {
  const surfaces = surfacesOf([figure(0, [-1, 1, 1]), figure(1, [0, 0, 0], [1, 0, 0])], ISOMETRIC);
  expect(cornersOf(surfaces)).toEqual([[4], [4], [4]]);
  expect(surfaces.map((surface) => surface.figure.index)).toEqual([1, 1, 1]);
});

test("draws each move, and keeps the user's text as text", () => {
  const root = readXml({ text: draw({ title: "<b>", grid: ["<<<<", "<&.<", "<<.."] }), line: 1 });
  expect(root.text).toMatch(/<b>.*Level 2.*1\. Slide & right by 1.*2\. Slide & down/s);
});

test("shows the puzzle alone without solving it", () => {
  expect(draw(["AB", "BA"], { solution: false, maxWork: 0 })).toContain("Slide the 2 pieces apart.");
  expect(() => draw(["AB", "BA"], { maxWork: 0 })).toThrow(expect.objectContaining({ code: "work-limit" }));
  expect(() => draw(Array(501).fill("A".repeat(500)))).toThrow(expect.objectContaining({ code: "too-large" }));
});

test("a long plan runs over several pages", async () => {
  const pdf = Buffer.from(await drawPdf([..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"].map((symbol) => symbol.repeat(2))));
  expect(pdf.toString("latin1").match(/\/Type \/Page\b/g).length).toBeGreaterThan(1);
});

longTest("an outline may have more corners than a call has arguments", () => {
  const teeth = (row) => (row % 4 === 0 ? "AA" : row % 4 === 2 ? "BB" : row % 4 === 1 ? "AB" : "BA").repeat(199);
  const combs = Array.from({ length: 400 }, (_, row) => `A${teeth(row)}B`);
  expect(draw(combs, { solution: false }).match(/L/g).length).toBeGreaterThan(300_000);
});

const wordsOf = (svg) => [...svg.matchAll(/<text[^>]*>([^<]*)/g)].map(([, words]) => words).join(" ");

test("the sheet for the box shows each piece, and then the plan backwards", () => {
  expect(wordsOf(draw(["AAAA", "AB.A", "AA.."], { assembly: true }))).toMatch(
    /The 2 pieces Piece A.*Piece B.*1\. Take A\. Add B, sliding it up.*2\. Slide B to the left by 1.*The finished puzzle/,
  );
  expect(
    wordsOf(
      draw(
        [
          ["AAA", "AAA", "AAA"],
          ["AAA", "ABA", "AAA"],
        ],
        { assembly: true },
      ),
    ),
  ).toMatch(/Add B, sliding it to the (left|back)/);
  expect(wordsOf(draw([["AB"], ["AB"]], { assembly: true }))).toContain("Piece B, turned over");
  expect(wordsOf(draw(["AAA", "ABA", "AAA"], { assembly: true }))).toContain("A and B cannot be slid together");
  expect(wordsOf(draw(["AB"], { assembly: true, solution: false, maxWork: 0 }))).toMatch(/Piece B.*The shape to build/);
});

test("the sheet's steps are legal, and each starts where the last ended", () => {
  const [puzzle] = parse(readFileSync("examples/interlock/cube.txt"));
  const { frames } = instructionsOf(puzzle, solve(puzzle), true)[1];
  const places = new Map();
  for (const { figures, move, goal } of frames) {
    for (const { name, points } of figures) {
      if (!goal?.some((mover) => mover.name === name)) expect(points).toEqual(places.get(name) ?? points);
      places.set(name, points);
    }
    if (!move) continue;
    const [step, movers] = [displacement(move.direction, 1), move.pieces];
    const hasArrived = (slid) =>
      goal ? `${places.get(goal[0].name)}` === `${goal[0].points}` : slid === move.distance;
    for (let slid = 0; !hasArrived(slid); slid++) {
      expect(slid).toBeLessThan(20);
      for (const name of movers)
        places.set(
          name,
          places.get(name).map((point) => sum(point, step)),
        );
      const cells = figures.flatMap(({ name }) => places.get(name).map(String));
      expect(new Set(cells).size).toBe(cells.length);
    }
  }
  expect(frames.length).toBeGreaterThan(10);
});
