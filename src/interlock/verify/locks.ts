// The verifier's own search for a way to part pieces that are said to be stuck. It is slow and plain: it paints each
// position afresh, reads off who is in whose way, and pushes each piece one cell, with whatever that pushes.
import { allocate } from "../../core/arrays.js";
import type { Budget } from "../../core/budget.js";
import type { Assembly } from "../assembly.js";
import { boxAround, byAxis, pointAt, pointsAt, stridesOf, type Vector, volumeOf } from "../space.js";
import type { Body } from "./bodies.js";

/** `rigid` and `loose` are both proofs that the pieces never part. `open` means that they can move, and no more. */
export type Finding = "parts" | "rigid" | "loose" | "open";

const BYTES_A_REMEMBERED_PIECE = 100;

/** Starts from the puzzle as it is given. Moves can be undone, so any position that a plan reached would do as well. */
export function examine(assembly: Assembly, bodies: readonly Body[], budget: Budget, mostPositions: number): Finding {
  const boxes = bodies.map((body) => {
    budget.spend(body.cells.length);
    return boxAround(pointsAt(body.cells, assembly.size));
  });
  const queue = [bodies.map((): Vector => [0, 0, 0])];
  const seen = new Set([queue[0].join()]);
  for (const [visited, offsets] of queue.entries()) {
    if (visited === mostPositions) return "open";
    const corners = boxes.flatMap(({ corner, size }, body) => [
      byAxis((axis) => corner[axis] + offsets[body][axis]),
      byAxis((axis) => corner[axis] + offsets[body][axis] + size[axis] - 1),
    ]);
    const box = boxAround(corners);
    const picture = allocate(budget, Int16Array, volumeOf(box.size));
    const [, rowStride, layerStride] = stridesOf(box.size);
    bodies.forEach(({ cells }, body) => {
      const [dx, dy, dz] = byAxis((axis) => offsets[body][axis] - box.corner[axis]);
      for (let at = 0; at < cells.length; at++) {
        const point = pointAt(cells[at], assembly.size);
        picture[point[0] + dx + (point[1] + dy) * rowStride + (point[2] + dz) * layerStride] = body + 1;
      }
      budget.spend(cells.length);
    });
    for (let axis = 0; axis < assembly.axisCount; axis++) {
      const { ahead, touching } = neighboursAlong(picture, box.size, axis, bodies.length, budget);
      for (let body = 0; body < bodies.length; body++) {
        if (reachedFrom(body, ahead, budget).size < bodies.length) return "parts";
        // Pushing one way is enough: to push a set back is to push all the others on.
        const pushed = reachedFrom(body, touching, budget);
        const next = offsets.map((offset, other) =>
          byAxis((along) => offset[along] + (along === axis ? Number(pushed.has(other)) - Number(pushed.has(0)) : 0)),
        );
        const key = next.join();
        budget.spend(20 * bodies.length);
        if (seen.has(key)) continue;
        budget.reserve(BYTES_A_REMEMBERED_PIECE * (bodies.length + 1));
        seen.add(key);
        queue.push(next);
      }
    }
    budget.release(picture.byteLength);
  }
  return queue.length === 1 ? "rigid" : "loose";
}

/** By body: those that come next after one of its cells in the positive direction, and those that do with no gap. */
function neighboursAlong(
  picture: Int16Array,
  size: Vector,
  axis: number,
  count: number,
  budget: Budget,
): Record<"ahead" | "touching", Set<number>[]> {
  const [ahead, touching] = [0, 1].map(() => Array.from({ length: count }, () => new Set<number>()));
  const stride = stridesOf(size)[axis];
  const span = stride * size[axis];
  for (let block = 0; block < picture.length; block += span) {
    for (let first = block; first < block + stride; first++) {
      let last = 0;
      for (let cell = first; cell < first + span; cell += stride) {
        const here = picture[cell];
        if (here === 0 || here === last) continue;
        if (last !== 0) {
          ahead[last - 1].add(here - 1);
          if (picture[cell - stride] !== 0) touching[last - 1].add(here - 1);
        }
        last = here;
      }
      budget.spend(1 + (size[axis] >> 1));
    }
  }
  return { ahead, touching };
}

function reachedFrom(start: number, neighbours: readonly Set<number>[], budget: Budget): Set<number> {
  const reached = new Set([start]);
  for (const body of reached) {
    if (reached.size === neighbours.length) break;
    for (const next of neighbours[body]) reached.add(next);
    budget.spend(2 + neighbours[body].size);
  }
  return reached;
}
