import { allocate } from "../core/arrays.js";
import type { BoardGraph } from "./graph.js";

export const NO_GROUP = -1;

export interface Groups {
  readonly count: number;
  /** By line: its group, or NO_GROUP if it has no diamond left. */
  readonly groupOf: Int32Array;
}

/** The sets of lines that the remaining diamonds connect, going never through the line `avoided`. */
export function findGroups(graph: BoardGraph, avoided = -1): Groups {
  const { lineCount, firstSlot, slots, isTaken, remaining, budget } = graph;
  const groupOf = allocate(budget, Int32Array, lineCount).fill(NO_GROUP);
  const waiting = allocate(budget, Int32Array, lineCount);
  let count = 0;
  // On a dense board, the first few lines reach all the others.
  let unreached = remaining.reduce((sum, left, line) => sum + (left > 0 && line !== avoided ? 1 : 0), 0);
  for (let first = 0; first < lineCount; first++) {
    if (remaining[first] === 0 || groupOf[first] !== NO_GROUP || first === avoided) continue;
    groupOf[first] = count;
    waiting[0] = first;
    unreached--;
    for (let size = 1; size > 0 && unreached > 0; ) {
      const line = waiting[--size];
      for (let slot = firstSlot[line]; slot < firstSlot[line + 1]; slot++) {
        const other = graph.across(slots[slot], line);
        if (groupOf[other] !== NO_GROUP || isTaken[slots[slot]] || other === avoided) continue;
        groupOf[other] = count;
        waiting[size++] = other;
        unreached--;
      }
      budget.spend(firstSlot[line + 1] - firstSlot[line]);
    }
    count++;
  }
  budget.release(waiting.byteLength + groupOf.byteLength);
  return { count, groupOf };
}
