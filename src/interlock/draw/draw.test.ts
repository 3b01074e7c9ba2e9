import { expect, test } from "vitest";
import { longTest } from "../../../test/support/long.js";
import { readXml } from "../../core/xml/read.js";
import { draw, drawPdf } from "../index.js";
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
