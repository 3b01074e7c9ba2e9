import { expect, test } from "vitest";
import { Random } from "../../../core/random.js";
import { piecesOf, verify } from "../../../interlock/index.js";
import { Drag } from "./dragging.js";
import { tableAfter } from "./table.js";

/** Points are [column, row]. */
function dragged(grid, [start, ...path]) {
  const pieces = piecesOf(grid);
  const drag = new Drag(pieces, pieces, [], grid[start[1]][start[0]], [...start, 0]);
  for (const point of path) drag.pullTo([...point, 0]);
  return drag.release();
}

const ROOM = ["AAAAAA", "AB...A", "A....A", "A....A", "AAAAAA"];
const PILLAR = ["AAAAA", "AB..A", "A.A.A", "AAAAA"];
const points = (text) => text.split(" ").map((pair) => [...pair].map(Number));

test.each([
  ["a wobble on the way out", ["AAB", "AAB"], "20 30 31 41 40 50 51", "right null"],
  ["a wobble before the way out", ["AAB", "AAB"], "20 21 51", "right null"],
  ["a wobble in a room", ROOM, "11 21 22 32 31 41", "right 3"],
  ["a diagonal", ROOM, "11 21 22 32 33 43", "down 2,right 3"],
  ["a round trip", ROOM, "11 31 33 13 11", ""],
  ["a way round something", PILLAR, "11 12 11 31 32", "right 2,down 1"],
  ["a hook", ["AAAA", "AB.A", "AA.."], "11 21 22 32 33 43", "right 1,down null"],
])("%s counts as the plainest moves", (_, grid, path, expected) => {
  const moves = dragged(grid, points(path));
  expect(String(moves.map(({ direction, distance }) => `${direction} ${distance}`))).toBe(expected);
});

test("any drag gives legal moves", () => {
  const random = new Random(1);
  const grid = ["AAAAAAA", "AB....A", "A.A.C.A", "A...C..", "AAAA.AA"];
  for (let round = 0; round < 100; round++) {
    const path = Array.from({ length: 8 }, () => [random.below(9), random.below(6)]);
    expect(verify(grid, dragged(grid, [[1, 1], ...path])).reason?.kind).toBe("unfinished");
  }
});

test("pieces that come off together lie beside the rest, and one that comes off alone leaves the table", () => {
  const pieces = piecesOf(["AAAAA", "ABC..", "AAAAA"]);
  const moves = [["B", "C"], ["C"]].map((names) => ({ pieces: names, direction: "right", distance: null }));
  const { assemblies, offsets } = tableAfter(pieces, moves);
  expect(assemblies.map((own) => own.map(({ name }) => name))).toEqual([["A"], ["B"]]);
  expect(offsets.get("B")).toEqual([6, 0, 0]);
});
