import { Blocking, MOVES, STAYS } from "../solve/blocking.js";
import type { Clearances } from "../solve/clearances.js";
import { ENDLESS } from "../solve/runs.js";

/**
 * How far an assembly is from having no direct way out: over all axes, the strongly connected parts of the graph of
 * who blocks whom, beyond the first. It tells designs of level 1 apart, and is 0 for all others.
 */
export function loosenessOf(clearances: Clearances): number {
  const pieces = clearances.cellCounts.map((_, piece) => piece);
  const graph = new Blocking(clearances, pieces);
  graph.place(new Int32Array(3 * pieces.length));
  const reach = (piece: number, side: number, axis: number): number[] => {
    graph.undo();
    graph.decide(piece, side, axis, ENDLESS);
    return graph.sides.slice();
  };
  let looseness = 0;
  for (let axis = 0; axis < clearances.axisCount; axis++) {
    for (let left = pieces; ; looseness++) {
      const [ahead, behind] = [reach(left[0], MOVES, axis), reach(left[0], STAYS, axis)];
      left = left.filter((piece) => ahead[piece] !== MOVES || behind[piece] !== STAYS);
      if (left.length === 0) break;
    }
  }
  graph.release();
  return looseness;
}
