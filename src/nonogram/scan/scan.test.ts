import sharp from "sharp";
import { describe, expect, test } from "vitest";
import { scanScene } from "../../../test/support/scans/scene.js";
import { Budget } from "../../core/budget.js";
import { range } from "../../core/numbers.js";
import { cluesOf } from "../clues.js";
import { draw } from "../draw/draw.js";
import { decodeImage } from "../picture/decode.js";
import { findLattices } from "./lattice/find-lattice.js";
import { readMarks } from "./marks.js";
import { clueOutline, outlineOf } from "./outline.js";
import { scan } from "./scan.js";

const PLAIN = { theme: "white", clues: "boxes", font: "lato-400", isTight: false, hasTiles: false, hasZeros: true };
const plain = await scanScene(1004, "screenshot", {
  size: [8, 7],
  style: { ...PLAIN, marksShare: 0.5, cross: "cross" },
});
const cornersOf = ({ lattice }) => outlineOf(lattice, 0, 0, lattice.columns, lattice.rows).flat();

function expectNear(numbers, expected, slack) {
  expect(Math.max(...numbers.map((number, index) => Math.abs(number - expected[index])))).toBeLessThan(slack);
}

/** A square of cells, each 20 pixels wide, and its lattice. `colorAt` is given places in cells. */
function painted(cells, colorAt) {
  const side = 20 * cells;
  const pixels = range(0, side ** 2).flatMap((at) => [...colorAt((at % side) / 20, Math.floor(at / side) / 20), 255]);
  const lattice = { columns: cells, rows: cells, at: (x, y) => [20 * x, 20 * y] };
  return [{ width: side, height: side, data: Uint8Array.from(pixels) }, lattice];
}

describe("the lattice and the marks", () => {
  test.each([
    ["tiles", "screenshot", { style: { hasTiles: true, clues: "tabs", marksShare: 0.5 } }],
    ["a full grid", "screenshot", { style: { clues: "boxes", isTight: false, marksShare: 3, cross: "cross" } }],
    ["a curved page in shadow", "photo", { style: { marksShare: 0.6 }, shot: { curl: 0.1, roll: 0.2, shadow: 0.4 } }],
  ])("of %s", async (_, kind, wishes) => {
    const scene = await scanScene(1010, kind, { size: [9, 7], ...wishes });
    const image = await decodeImage(scene.bytes);
    const [lattice] = findLattices(image, new Budget());
    expect([lattice.columns, lattice.rows]).toEqual([9, 7]);
    expectNear(cornersOf({ lattice }), cornersOf(scene), scene.style.pixels / 4);
    expect(readMarks(image, lattice, scene.puzzle)).toEqual(scene.marks);
  });

  test("a shadow with a sharp edge is no mark, and pale fills are", () => {
    const goal = ["##..#.", "###.##", ".#####", "..####", "#..##.", "##...#"];
    const marksWith = (isGrey, grey = 150) =>
      readMarks(...painted(6, (x, y) => Array(3).fill(isGrey(x, y) ? grey : 230)), cluesOf(goal));
    for (const grey of [150, 95]) expect(marksWith((x, y) => x - y > 0.9, grey)).toEqual(Array(6).fill("??????"));
    expect(marksWith((x, y) => goal[Math.floor(y)][Math.floor(x)] === "#")).toEqual(
      goal.map((row) => row.replaceAll(".", "?")),
    );
  });

  test("a bright cross that bleeds into its cell is not filled", () => {
    const colorAt = (x, y) => {
      if (x > 1 || y > 1) return [30, 30, 30];
      return Math.abs(Math.abs(x - 0.5) - Math.abs(y - 0.5)) < 0.12 ? [230, 100, 100] : [60, 35, 35];
    };
    expect(readMarks(...painted(3, colorAt), cluesOf(["...", "###", "..."]))).toEqual([".??", "???", "???"]);
  });

  // The second row is under a cursor, and its first cell is filled.
  test("a highlighted row is no mark", () => {
    const [image, lattice] = painted(4, (x, y) =>
      Math.floor(y) !== 1 ? [255, 255, 255] : x < 1 ? [0, 0, 0] : [255, 230, 120],
    );
    const clues = [[1], [1], [1], [1]];
    expect(readMarks(image, lattice, { rows: clues, columns: clues })).toEqual(["????", "#???", "????", "????"]);
    expect(clueOutline(lattice, { kind: "row", index: 1 }, 2).flat()).toEqual([-60, 20, 0, 20, 0, 40, -60, 40]);
  });
});

describe("scan", () => {
  test("reads an image that lies on its side", async () => {
    const result = await scan(await sharp(plain.bytes).rotate(90).toBuffer());
    expect(result).toMatchObject({ ...plain.puzzle, marks: plain.marks, verdict: "read" });
  });

  test("takes and gives corners in the pixels of a file that is decoded smaller", async () => {
    const { width, height } = await sharp(plain.bytes).metadata();
    const times = Math.ceil(2100 / Math.max(width, height));
    const bytes = await sharp(plain.bytes)
      .resize(times * width)
      .jpeg()
      .toBuffer();
    const corners = cornersOf(plain).map((length) => length * times);
    const result = await scan(bytes, { corners: corners.map((length, index) => length + (index % 3) * 20 - 20) });
    expect(result).toMatchObject(plain.puzzle);
    expectNear(result.corners, corners, (times * plain.style.pixels) / 4);
  });

  test("says what is wrong with an image", async () => {
    const { height } = await sharp(plain.bytes).metadata();
    const width = Math.round(plain.lattice.at(6.6, 0)[0]);
    const faults = [
      [sharp({ create: { width: 90, height: 60, channels: 3, background: "#fff" } }), /No puzzle's grid/],
      [sharp(plain.bytes).blur(0.2 * plain.style.pixels), /blurred/],
      [sharp(plain.bytes).extract({ left: 0, top: 0, width, height }), /cut off/],
    ];
    for (const [image, message] of faults) await expect(scan(await image.png().toBuffer())).rejects.toThrow(message);
  });

  test("doubts numbers in several colours, though they have a solution in black", async () => {
    const { data, info } = await sharp(plain.bytes).ensureAlpha().raw().toBuffer({ resolveWithObject: true });
    const [left, top] = plain.lattice.at(0, 0);
    for (const pixel of range(0, info.width * info.height)) {
      const [x, y] = [(pixel % info.width) - left, Math.floor(pixel / info.width) - top];
      const line = Math.floor(Math.max(x, y) / plain.style.pixels);
      const channel = 4 * pixel + (line % 2 ? 0 : 2);
      if (Math.min(x, y) < 0) data[channel] = Math.max(data[channel], 200);
    }
    expect(await scan({ ...info, data })).toMatchObject({ ...plain.puzzle, verdict: "doubtful" });
  });

  test("reads light numbers on dark tiles", async () => {
    const style = { clues: "boxes", isTight: false, isInverse: true, inset: 0, marksShare: 0 };
    const { bytes, puzzle } = await scanScene(1004, "screenshot", { size: [8, 7], style });
    expect(await scan(bytes)).toMatchObject({ ...puzzle, verdict: "read" });
  });

  test.each([
    ["rows that are too short for their clues", 2000, [7, 5], [-9, 5]],
    ["no room for the numbers", 2014, [6, 7], [-0.6, 6.3]],
  ])("takes %s at the image's edge as cut off", async (_, seed, size, span) => {
    const { bytes, lattice } = await scanScene(seed, "screenshot", { size });
    const { height } = await sharp(bytes).metadata();
    const [left, right] = span.map((x) => Math.max(0, Math.round(lattice.at(x, 0)[0])));
    const part = sharp(bytes).extract({ left, top: 0, width: right - left, height });
    await expect(scan(await part.png().toBuffer())).rejects.toThrow(/cut off/);
  });

  test.each([
    ["takes no buttons below the grid for empty rows", 3094, [7, 8], 16],
    ["reads a band of clues that is one cell deep, on a dark page", 3096, [5, 5], 20],
  ])("%s", async (_, seed, size, pixels) => {
    const { bytes, puzzle, style } = await scanScene(seed, "screenshot", { size });
    const { width } = await sharp(bytes).metadata();
    const small = sharp(bytes).resize(Math.round((width * pixels) / style.pixels));
    expect(await scan(await small.jpeg({ quality: 75 }).toBuffer())).toMatchObject({ ...puzzle, verdict: "read" });
  });

  const MOTLEY = ["rrgg..b", "r.ggbbb", "rrr.gb.", ".bbrrgg", "bb.rg.g", "g.bbrrr", "ggg.b.r"];
  const BANDED = ["rr.rr.r", "r.rrrrr", "ggg.gg.", ".gggg.g", "gg.gg.g", "b.bbb.b", "bbb.b.b"];
  test.each([
    ["in three hues", ["#d22222", "#1a9a2a", "#2244dd"], MOTLEY],
    ["in greys", ["#000000", "#aaaaaa", "#444444"], MOTLEY],
    ["with one colour in each row", ["#000000", "#d22222", "#333333"], BANDED],
  ])("refuses a colour puzzle %s", async (_, [r, g, b], goal) => {
    const colors = { r: { rgb: r }, g: { rgb: g }, b: { rgb: b } };
    await expect(
      scan(
        await sharp(Buffer.from(draw({ colors, goal })))
          .resize(400)
          .png()
          .toBuffer(),
      ),
    ).rejects.toThrow(/colour puzzle/);
  });

  test.each([[[1, 2, 3]], [[0, 0, 0, 50, 50, 50, 50, 0]], [[0, 0, 1e6, 0, 1e6, 1e6, 0, 1e6]], ["0,0"]])(
    "refuses the corners %j",
    (corners) => expect(scan(plain.bytes, { corners })).rejects.toMatchObject({ code: "invalid-option" }),
  );

  test("keeps to its budget", async () => {
    await expect(scan(plain.bytes, { maxWork: 1000 })).rejects.toMatchObject({ code: "work-limit" });
  });
});
