// The room in Node's heap. A parser that fills it aborts the process, or crawls for minutes, so it has to ask first.
import { PuzzleError } from "./errors.js";

/** Any heap has this much, and asking for its size takes a millisecond. */
const SURE_BYTES = 16 * 2 ** 20;
/** Of the heap's size, this much is for young objects and the program itself. */
const TAKEN_BYTES = 56 * 2 ** 20;

interface NodeProcess {
  getBuiltinModule?(name: "node:v8"): { getHeapStatistics(): { heap_size_limit: number } } | undefined;
}

export const HEAP_FULL = {
  code: "memory-limit",
  message: "The puzzle needs more memory than Node allows. Allow more with NODE_OPTIONS=--max-old-space-size=MB.",
} as const;

/** Always true in a browser, which does not tell. */
export function fitsHeap(bytes: number): boolean {
  if (bytes <= SURE_BYTES) return true;
  const v8 = (globalThis as { process?: NodeProcess }).process?.getBuiltinModule?.("node:v8");
  return bytes + TAKEN_BYTES <= (v8?.getHeapStatistics().heap_size_limit || Infinity);
}

export function checkHeapRoom(bytes: number): void {
  if (!fitsHeap(bytes)) throw new PuzzleError(HEAP_FULL.code, HEAP_FULL.message);
}
