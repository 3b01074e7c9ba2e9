// A puzzle's rows as numbers, and back.

import { allocate } from "../core/arrays.js";
import type { Budget } from "../core/budget.js";
import { cellCountOf } from "../core/grid/lines.js";
import type { Group } from "./groups.js";
import { EMPTY, type Grid, isSolid, layersOf, type Puzzle } from "./puzzle.js";
import { type Vector, volumeOf } from "./space.js";

export const NO_PIECE = -1;

export interface Assembly {
  readonly size: Vector;
  /** In reading order: the piece, as an index into `names`, or `NO_PIECE`. */
  readonly cells: Int16Array;
  /** In the order of their symbols. */
  readonly names: readonly string[];
  /** The axes along which pieces may move: 2 on a table, or else 3. */
  readonly axisCount: number;
  readonly groups: readonly Group[];
}

/** The puzzle must be valid. */
export function assemblyOf(puzzle: Puzzle, budget: Budget): Assembly {
  const layers = layersOf(puzzle);
  const size: Vector = [cellCountOf(layers[0][0]), layers[0].length, layers.length];
  const cells = allocate(budget, Int16Array, volumeOf(size));
  const orderOfCode = new Map([[EMPTY.charCodeAt(0), 0]]);
  let [cell, previous, order] = [0, -1, 0];
  for (const rows of layers) {
    for (const row of rows) {
      budget.spend(size[0]);
      for (let at = 0; at < row.length; at += previous > 0xffff ? 2 : 1) {
        const code = row.codePointAt(at) as number;
        if (code !== previous) {
          order = orderOfCode.get(code) ?? orderOfCode.size;
          if (order === orderOfCode.size) orderOfCode.set(code, order);
          previous = code;
        }
        cells[cell++] = order;
      }
    }
  }
  const codes = [...orderOfCode.keys()];
  const sorted = codes.slice(1).sort((one, other) => one - other);
  const pieceOfOrder = codes.map((code, at) => (at === 0 ? NO_PIECE : sorted.indexOf(code)));
  for (cell = 0; cell < cells.length; cell++) cells[cell] = pieceOfOrder[cells[cell]];
  return {
    size,
    cells,
    names: sorted.map((code) => String.fromCodePoint(code)).map((symbol) => puzzle.names?.[symbol] ?? symbol),
    axisCount: isSolid(puzzle) ? 3 : 2,
    groups: puzzle.groups ?? [],
  };
}

/** A to Z, a to z, and then the letters from Ā on, so that the order of symbols is that of the pieces. */
export function symbolFor(piece: number): string {
  if (piece === NO_PIECE) return EMPTY;
  return String.fromCharCode(piece < 26 ? 0x41 + piece : piece < 52 ? 0x61 + piece - 26 : 0x100 + piece - 52);
}

/** Writes each piece as `symbolFor` does. */
export function layersFrom(cells: Int16Array, [width, height, depth]: Vector): Grid[] {
  const codes = new Uint16Array(cells.length);
  for (let cell = 0; cell < cells.length; cell++) codes[cell] = symbolFor(cells[cell]).charCodeAt(0);
  const text = new TextDecoder("utf-16le").decode(codes);
  const rowAt = (index: number): string => text.slice(index * width, (index + 1) * width);
  return Array.from({ length: depth }, (_, layer) =>
    Array.from({ length: height }, (_, row) => rowAt(layer * height + row)),
  );
}
