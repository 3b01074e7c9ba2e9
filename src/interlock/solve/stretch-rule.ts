// Two connected pieces that fill a flat rectangle slide apart exactly if every row, or every column, has at most two
// stretches of equal symbols. docs/interlock.md has the proof.
import { allocate } from "../../core/arrays.js";
import type { Budget } from "../../core/budget.js";
import { type Assembly, NO_PIECE } from "../assembly.js";

/** Takes linear time. Gives undefined if the rule's conditions do not hold. */
export function partsByStretchRule(assembly: Assembly, budget: Budget): boolean | undefined {
  const { cells, names, axisCount, groups, size } = assembly;
  if (names.length !== 2 || axisCount !== 2 || groups.length > 0 || cells.includes(NO_PIECE)) return undefined;
  const [width, height] = size;
  if (!hasTwoRegions(cells, width, budget)) return undefined;
  const hasShortLines = (lines: number, lineStride: number, length: number, stride: number): boolean => {
    for (let line = 0; line < lines; line++) {
      let stretches = 1;
      for (let at = 1, cell = line * lineStride; at < length; at++, cell += stride) {
        if (cells[cell] !== cells[cell + stride] && ++stretches > 2) return false;
      }
      budget.spend(length);
    }
    return true;
  };
  return hasShortLines(height, width, width, 1) || hasShortLines(width, 1, height, width);
}

function hasTwoRegions(cells: Int16Array, width: number, budget: Budget): boolean {
  const isSeen = allocate(budget, Uint8Array, cells.length);
  const stack = allocate(budget, Int32Array, cells.length);
  let [height, seen] = [0, 0];
  const reach = (cell: number, piece: number): void => {
    if (cells[cell] !== piece || isSeen[cell]) return;
    isSeen[cell] = 1;
    stack[height++] = cell;
  };
  for (const piece of [0, 1]) {
    for (reach(cells.indexOf(piece), piece); height > 0; seen++) {
      const cell = stack[--height];
      if (cell >= width) reach(cell - width, piece);
      if (cell + width < cells.length) reach(cell + width, piece);
      if (cell % width > 0) reach(cell - 1, piece);
      if ((cell + 1) % width > 0) reach(cell + 1, piece);
      budget.spend(1);
    }
  }
  budget.release(isSeen.byteLength + stack.byteLength);
  return seen === cells.length;
}
