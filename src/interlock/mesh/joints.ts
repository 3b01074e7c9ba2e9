// How the cells of a piece hang together.
import { byAxis, keyOf, type Vector } from "../space.js";
import { BLOCK } from "./mesh.js";

/** By the number of axes along which two touching cells differ, less one. */
const JOINTS = ["face", "edge", "corner"] as const;
const AROUND = Array.from({ length: 27 }, (_, index) => byAxis((axis) => (Math.floor(index / 3 ** axis) % 3) - 1));
const STEPS = JOINTS.map((_, joint) => AROUND.filter((step) => step.filter(Boolean).length <= joint + 1).map(keyOf));
const BLOCK_STEPS = BLOCK.map(keyOf);

/** Undefined for a piece that can be made in one part. */
export function weaknessOf(name: string, cells: readonly Vector[]): string | undefined {
  const keys = cells.map(keyOf);
  const parts = countParts(keys, STEPS[0]);
  if (parts === 1) return undefined;
  const joint = JOINTS.find((_, index) => countParts(keys, STEPS[index]) === 1);
  const fault = joint ? `hangs together only by ${joint === "edge" ? "an edge" : "a corner"}` : "is not connected";
  return `Piece ${name} ${fault}, so it would be printed in ${parts} parts.`;
}

/** Whether, around some corner, the piece or the room beside it narrows to a line or a point. */
export function isPinched(cells: readonly Vector[]): boolean {
  const filled = new Set(cells.map(keyOf));
  const blocks = new Set([...filled].flatMap((key) => BLOCK_STEPS.map((step) => key - step)));
  const patterns = new Set<string>();
  for (const block of blocks) patterns.add(BLOCK_STEPS.map((step) => Number(filled.has(block + step))).join(""));
  const partsOf = (pattern: string, state: string): number =>
    countParts(
      BLOCK_STEPS.filter((_, index) => pattern[index] === state),
      STEPS[0],
    );
  return [...patterns].some((pattern) => partsOf(pattern, "0") > 1 || partsOf(pattern, "1") > 1);
}

function countParts(keys: readonly number[], steps: readonly number[]): number {
  const unseen = new Set(keys);
  let count = 0;
  for (const start of unseen) {
    const part = [start];
    for (const key of part) for (const step of steps) if (unseen.delete(key + step)) part.push(key + step);
    count++;
  }
  return count;
}
