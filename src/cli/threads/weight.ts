// How much a task weighs. A full heap aborts the process if it is the main thread's, but costs only the one puzzle if
// it is a worker's. So a task that might not fit goes to a worker, even if it comes alone.
import { fitsHeap } from "../../core/heap.js";
import type { Job } from "../task.js";
import type { Task, Verb } from "../verb.js";

/** The most that was measured, with a margin. */
const [HEAP_BYTES_PER_CHARACTER, HEAP_BYTES_PER_CHARACTER_DRAWN] = [400, 4000];
const DRAWINGS = [".svg", ".pdf", ".html"];
/** The limits on a puzzle keep it below this, unless it is drawn. */
const MOST_HEAP_BYTES = 1800 * 2 ** 20;

/** Roughly the length that plain data has as text. */
export function lengthOf(data: unknown): number {
  if (typeof data === "string" || data instanceof Uint8Array) return data.length;
  if (typeof data !== "object" || data === null) return 1;
  let length = 1;
  for (const part of Array.isArray(data) ? data : Object.values(data)) length += lengthOf(part);
  return length;
}

export function mayFillHeap(job: Job, verb: Verb, task: Task): boolean {
  return !fitsHeap(heapFor(job, verb, task));
}

function heapFor({ options, renderings }: Job, { input }: Verb, { data }: Task): number {
  const cellsToMake = (options.size as number[] | undefined)?.reduce((cells, side) => cells * side) ?? 0;
  const length = cellsToMake + (input.heapFor ? 0 : lengthOf(data));
  const forLength = renderings.some(({ extension }) => DRAWINGS.includes(extension))
    ? length * HEAP_BYTES_PER_CHARACTER_DRAWN
    : Math.min(length * HEAP_BYTES_PER_CHARACTER, MOST_HEAP_BYTES);
  return Math.max(forLength, input.heapFor?.(data) ?? 0);
}
