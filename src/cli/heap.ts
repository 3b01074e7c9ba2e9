// The room in Node's heap. A main thread that fills it aborts the process, so it has to ask first.
import { PuzzleError } from "../core/errors.js";
import type { Fault } from "../core/input/format.js";

/** Any heap has this much, and asking for its size takes a millisecond. */
const SURE_HEAP_BYTES = 16 * 2 ** 20;
/** Counted in the heap's size, but it holds nothing for long. */
const YOUNG_HEAP_BYTES = 48 * 2 ** 20;

export const HEAP_FULL: Fault = {
  code: "memory-limit",
  message: "The puzzle needs more memory than Node allows. Allow more with NODE_OPTIONS=--max-old-space-size=MB.",
};

export function fitsHeap(bytes: number): boolean {
  if (bytes <= SURE_HEAP_BYTES) return true;
  const { total_available_size: available } = process.getBuiltinModule("node:v8").getHeapStatistics();
  return bytes <= available - YOUNG_HEAP_BYTES;
}

export function checkHeapRoom(bytes: number): void {
  if (!fitsHeap(bytes)) throw new PuzzleError(HEAP_FULL.code, HEAP_FULL.message);
}
