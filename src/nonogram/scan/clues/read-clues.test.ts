import sharp from "sharp";
import { expect, test } from "vitest";
import { Lettering } from "../../../../test/support/scans/lettering.js";
import { scanScene } from "../../../../test/support/scans/scene.js";
import { Budget } from "../../../core/budget.js";
import { range, sum } from "../../../core/numbers.js";
import { decodeImage } from "../../picture/decode.js";
import { greatest } from "./morphology.js";
import { readClues } from "./read-clues.js";

const PIXELS = 28;
const DEPTH = 5;
const ROWS = [[11], [1, 1], [2, 10], [3, 4, 1], [], [5, 6], [7, 2], [8], [9, 1], [12]];
const COLUMNS = [[1, 1, 1], [10], [2, 3], [], [4, 5], [6], [7, 1], [8], [9], [1, 2], [3], [10], [2], [5], [1]];
const LATTICE = {
  rows: ROWS.length,
  columns: COLUMNS.length,
  at: (x, y) => [(x + DEPTH) * PIXELS, (y + DEPTH) * PIXELS],
};

const box = (x, y, width, height, color) =>
  `<rect x="${x}" y="${y}" width="${width}" height="${height}" fill="${color}"/>`;

/** Lengths are in cells. `dress` is given each number as SVG, its middle, and its place counted from the grid. */
async function draw({ paper = "#fff", ink = () => "#000", ground = "", gap, hasZeros, dress = (text) => text }) {
  const lettering = new Lettering("DejaVuSans");
  const numbers = [ROWS, COLUMNS].flatMap((clues, axis) =>
    clues.flatMap((clue, line) => {
      let depth = gap ? 0.1 : 0;
      return (hasZeros && clue.length === 0 ? [0] : clue.toReversed()).map((number, place) => {
        const step = gap ? gap + (axis === 0 ? lettering.widthOf(String(number), 0.5) : 0.5) : 1;
        const middle = [-depth - step / 2, line + 0.5];
        const [x, y] = [middle[axis], middle[1 - axis]];
        depth += step;
        return dress(lettering.text(String(number), x, y, 0.5, ink(place, y)), x, y, place);
      });
    }),
  );
  const from = gap ? 0 : -3;
  const rules = range(from, 16).map((at) => box(from, at, 20, 0.05, "#666") + box(at, from, 0.05, 20, "#666"));
  const [width, height] = LATTICE.at(COLUMNS.length, ROWS.length);
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}">
    <defs>${lettering.definitions()}</defs>${box(0, 0, width, height, paper)}
    <g transform="scale(${PIXELS}) translate(${DEPTH} ${DEPTH})">${ground}${rules.join("")}${numbers.join("")}</g></svg>`;
  return { width, height, data: await sharp(Buffer.from(svg)).ensureAlpha().raw().toBuffer() };
}

function likeliest({ rows, columns }) {
  return { rows: rows.map(([{ clue }]) => clue), columns: columns.map(([{ clue }]) => clue) };
}

test.each([
  ["in boxes", {}],
  ["with a 0 for an empty line", { hasZeros: true }],
  ["close together", { gap: 0.2 }],
  ["light on dark", { paper: "#123", ink: () => "#eee", gap: 0.3 }],
  ["dimmed when done", { ink: (place) => (place === 0 ? "#ccc" : "#000"), gap: 0.2 }],
  ["white on a highlight", { ground: box(-5, 3, 5, 1, "#27c"), ink: (_, y) => (y === 3.5 ? "#fff" : "#000") }],
  ["on tiles", { dress: (text, x, y, place) => box(x - 0.4, y - 0.4, 0.85, 0.85, place ? "#aaa" : "#dde") + text }],
  ["struck through", { dress: (text, x, y, place) => text + (place === 1 ? box(x - 0.3, y, 0.6, 0.05, "#000") : "") }],
  ["beside filled cells", { ground: box(0, 0, 15, 10, "#000"), gap: 0.12 }],
])("reads clues %s", async (_, style) => {
  expect(likeliest(readClues(await draw(style), LATTICE, new Budget()))).toEqual({ rows: ROWS, columns: COLUMNS });
});

test("reads a photo of a curved page", async () => {
  const { bytes, lattice, puzzle } = await scanScene(2001, "photo", { size: [10, 10] });
  expect(likeliest(readClues(await decodeImage(bytes), lattice, new Budget()))).toEqual(puzzle);
});

test("keeps the true clue as a rival where a stray stroke looks like a 1", async () => {
  const { rows } = readClues(await draw({ ground: box(-1.55, 7.25, 0.08, 0.5, "#000") }), LATTICE, new Budget());
  expect(rows[7][0].clue).toEqual([1, 8]);
  expect(rows[7].find(({ clue }) => String(clue) === "8").cost).toBeLessThan(10);
});

test("makes every reading dear where the numbers are too many for their line", async () => {
  const { rows } = readClues(await draw({}), { ...LATTICE, columns: 10 }, new Budget());
  expect(rows[8][0].cost).toBeGreaterThan(3.5);
  expect(rows[3][0]).toEqual({ clue: [3, 4, 1], cost: expect.closeTo(0, 1) });
});

test("gives even noise readings that fit their lines, cheapest first, with probabilities that add up to 1 at most", async () => {
  const image = await draw({});
  image.data.set(image.data.map((_, index) => (index % 4 === 3 ? 255 : 128 + 127 * Math.sin((index >> 4) ** 2))));
  const { rows, columns } = readClues(image, { ...LATTICE, rows: 4, columns: 4 }, new Budget());
  for (const line of [...rows, ...columns]) {
    const costs = line.map(({ cost }) => cost);
    expect(costs).toEqual(costs.toSorted((first, second) => first - second));
    expect(sum(costs.map((cost) => Math.exp(-cost)))).toBeLessThan(1.001);
    expect(line.filter(({ clue }) => clue.includes(0) || sum(clue) + clue.length - 1 > 4)).toEqual([]);
  }
});

test("stops when the budget ends", async () => {
  const image = await draw({});
  expect(() => readClues(image, LATTICE, new Budget({ maxWork: 1000 }))).toThrow(/work/);
});

test.each([
  [1, 3],
  [1, 37],
  [12, 9],
])("finds the greatest of values %i apart, among %i, as a plain search does", (step, length) => {
  const values = Uint8Array.from(range(0, 240), (index) => (index * index * 31) % 128);
  const around = (index) => range(0, length).map((count) => values[index + (count - (length >> 1)) * step] ?? 0);
  expect(greatest(values, step, length)).toEqual(values.map((_, index) => Math.max(...around(index))));
});
