import { expect, test } from "vitest";
import { rounds } from "../../../test/support/long.js";
import { Budget } from "../../core/budget.js";
import { Random } from "../../core/random.js";
import { pointAt } from "../space.js";
import { weaknessOf } from "./joints.js";
import { meshOf } from "./mesh.js";
import { laidOut, modelOf } from "./plate.js";

const AXES = [0, 1, 2];
const cellsOf = (text, symbol = "#") =>
  text
    .split("|")
    .flatMap((layer, z) =>
      layer.split("/").flatMap((row, y) => [...row].flatMap((cell, x) => (cell === symbol ? [[x, y, z]] : []))),
    );
const model = (cells, gap = 0) => modelOf({ name: "A", cells }, { cell: 10, gap }, new Budget());

/** Two pieces strewn over a box, so that they touch themselves in every way. */
function strewnPieces(seed) {
  const random = new Random(seed);
  const size = AXES.map(() => 2 + random.below(3));
  const share = 3 + random.below(7);
  const pieces = [[], []];
  for (let index = 0; index < size[0] * size[1] * size[2]; index++) {
    pieces[index < 2 ? index : Number(random.below(10) >= share)].push(pointAt(index, size));
  }
  return pieces;
}

/** Closed and oriented: each edge is run once each way. A manifold: the triangles at each vertex make one fan. */
function isSound({ vertices, triangles }) {
  const fans = vertices.map(() => new Map());
  for (const [a, b, c] of triangles) {
    for (const [hub, from, to] of [
      [a, b, c],
      [b, c, a],
      [c, a, b],
    ]) {
      if (fans[hub].has(from)) return false;
      fans[hub].set(from, to);
    }
  }
  const isOneRing = (fan) => {
    let [at] = fan.keys();
    for (const unseen = new Map(fan); unseen.delete(at); at = fan.get(at)) {
      if (unseen.size === 0) return fan.get(at) === fan.keys().next().value;
    }
    return false;
  };
  return (
    new Set(vertices.map((vertex) => vertex.map(Math.fround).join())).size === vertices.length && fans.every(isOneRing)
  );
}

function volumeOf({ vertices, triangles }) {
  const determinant = ([a, b, c]) =>
    AXES.reduce((sum, i) => sum + a[i] * (b[(i + 1) % 3] * c[(i + 2) % 3] - b[(i + 2) % 3] * c[(i + 1) % 3]), 0);
  return triangles.reduce((sum, triangle) => sum + determinant(triangle.map((at) => vertices[at])) / 6, 0);
}

/** With cells of 10 and a gap of 5: counts the cubes of side 2.5 whose middle is more than 2.5 from the outside. */
function sampledVolume(cells) {
  const filled = new Set(cells.map(String));
  const corners = Array.from({ length: 8 }, (_, index) => pointAt(index, [2, 2, 2]));
  const samples = cells.flatMap((cell) =>
    Array.from({ length: 64 }, (_, index) => pointAt(index, [4, 4, 4]).map((at, axis) => 4 * cell[axis] + at + 0.5)),
  );
  const isDeep = (sample) =>
    corners.every((corner) =>
      filled.has(String(sample.map((at, axis) => Math.floor((at + 2 * corner[axis] - 1) / 4)))),
    );
  return samples.filter(isDeep).length * 2.5 ** 3;
}

/** Between the boxes around their triangles, along the axis that parts them most. */
function clearanceOf(...meshes) {
  const [ones, others] = meshes.map(({ vertices, triangles }) =>
    triangles.map((triangle) =>
      [Math.min, Math.max].map((extreme) => AXES.map((axis) => extreme(...triangle.map((at) => vertices[at][axis])))),
    ),
  );
  let least = Infinity;
  for (const [low, high] of ones) {
    for (const [start, end] of others) {
      let apart = 0;
      for (const axis of AXES) apart = Math.max(apart, low[axis] - end[axis], start[axis] - high[axis]);
      least = Math.min(least, apart);
    }
  }
  return least;
}

test("meshes are closed, oriented manifolds of the right volume, and assembled pieces keep the gap", () => {
  for (let seed = 0; seed < rounds(300, 12); seed++) {
    const pieces = strewnPieces(seed);
    for (const cells of pieces) {
      for (const gap of [0, 0.2, 5]) expect(isSound(model(cells, gap).mesh), `seed ${seed}, gap ${gap}`).toBe(true);
      expect(volumeOf(model(cells, 5).mesh)).toBeCloseTo(sampledVolume(cells), 6);
      expect(volumeOf(model(cells).mesh) / 1000 / cells.length).toBeCloseTo(1, 2);
    }
    expect(clearanceOf(...pieces.map((cells) => meshOf(cells, 10, 0.3)))).toBeCloseTo(0.3, 9);
  }
});

test.each([
  ["an edge", "#./.#"],
  ["a corner", "#./..|../.#"],
  ["a hollow that narrows to a point", ".#/##|##/#."],
])("a piece that touches itself at %s is parted by a hairline", (_, text) => {
  expect(isSound(meshOf(cellsOf(text)))).toBe(false);
  expect(isSound(model(cellsOf(text)).mesh)).toBe(true);
});

test("a cavity stays empty, and without a gap the size is exact", () => {
  const { mesh, size } = model(cellsOf("###/###/###|###/#.#/###|###/###/###"));
  expect([isSound(mesh), size]).toEqual([true, [30, 30, 30]]);
  expect(volumeOf(mesh)).toBeCloseTo(26_000, 6);
  expect(model(cellsOf("#####"), 0.2).mesh.triangles).toHaveLength(12);
});

test.each([
  ["a standing bar lies down", "#|#|#", [30, 10, 10]],
  ["a table lies on its top", "#.#/.../#.#|###/###/###", [30, 30, 20]],
  ["less overhang counts before a larger footprint", "###/###/###|#../#../#..|##./##./##.", [30, 30, 30]],
])("%s", (_, text, size) => {
  const { mesh, ...laid } = model(cellsOf(text));
  expect(laid.size).toEqual(size);
  const looksDown = ([a, b, c]) => (b[0] - a[0]) * (c[1] - a[1]) < (b[1] - a[1]) * (c[0] - a[0]);
  const undersides = mesh.triangles.map((triangle) => triangle.map((at) => mesh.vertices[at])).filter(looksDown);
  expect(new Set(undersides.flat().map(([, , z]) => z))).toEqual(new Set([0]));
});

test("pieces lie apart, and on the bed if they fit", () => {
  const random = new Random(1);
  const models = Array.from({ length: 14 }, () => ({ size: AXES.map(() => 10 + random.below(40)) }));
  const placed = laidOut(models);
  const isBefore = (one, other) =>
    [0, 1].some((axis) => one.position[axis] + one.size[axis] + 5 <= other.position[axis]);
  for (const one of placed) {
    expect(placed.filter((other) => !isBefore(one, other) && !isBefore(other, one))).toEqual([one]);
    for (const axis of [0, 1]) expect(one.position[axis] + one.size[axis]).toBeLessThanOrEqual(200);
  }
});

test.each([
  ["##/#.", undefined],
  ["##./#.#/###", undefined],
  ["#./.#", "Piece A hangs together only by an edge, so it would be printed in 2 parts."],
  ["#./..|../.#", "Piece A hangs together only by a corner, so it would be printed in 2 parts."],
  ["#.#.#", "Piece A is not connected, so it would be printed in 3 parts."],
])("the weakness of %s", (text, warning) => {
  expect(weaknessOf("A", cellsOf(text))).toBe(warning);
});
