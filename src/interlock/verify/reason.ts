// Checks what a reason says about the puzzle's cells.
import type { ClaimedReason } from "../answer.js";
import type { Assembly } from "../assembly.js";
import type { Hook } from "../results.js";
import { axisOf, signOf, stridesOf, toVector, type Vector } from "../space.js";

/** What is untrue in the reason, if anything is. */
export function falseClaimIn(
  assembly: Assembly,
  reason: ClaimedReason,
  stuck: readonly (readonly string[])[],
): string | undefined {
  const wrong = (reason.hooks ?? []).findIndex((hook) => !isTrueHook(assembly, hook, stuck));
  if (wrong >= 0) return `Hook ${wrong + 1} does not show a stuck piece with another of its set in the way.`;
  const claims = [
    ["row", reason.row, reason.otherRow],
    ["column", reason.column, reason.otherColumn],
  ] as const;
  for (const [axis, [kind, line, other]] of claims.entries()) {
    if (line === undefined) continue;
    const lines = other === undefined ? [line] : [line, other];
    if (stuck.some((set) => new Set(lines.flatMap((index) => ordersIn(assembly, set, axis, index))).size > 1)) continue;
    return `The stuck pieces are not hooked in ${kind} ${lines.map((index) => index + 1).join(" and ")}.`;
  }
  return undefined;
}

function isTrueHook(assembly: Assembly, hook: Hook, stuck: readonly (readonly string[])[]): boolean {
  const { piece, blocker, direction } = hook;
  const [from, to] = [toVector(hook.from), toVector(hook.to)];
  return (
    piece !== blocker &&
    stuck.some((set) => set.includes(piece) && set.includes(blocker)) &&
    nameAt(assembly, from) === piece &&
    nameAt(assembly, to) === blocker &&
    from.every((start, axis) => Math.sign(to[axis] - start) === (axis === axisOf(direction) ? signOf(direction) : 0))
  );
}

/** The pieces of the set that another of it follows, in one row or column of the first layer. */
function ordersIn(assembly: Assembly, set: readonly string[], axis: number, line: number): string[] {
  const followed = new Set<string>();
  let last: string | undefined;
  for (let at = 0; at < assembly.size[axis]; at++) {
    const name = nameAt(assembly, axis === 0 ? [at, line, 0] : [line, at, 0]);
    if (name === undefined || name === last || !set.includes(name)) continue;
    if (last !== undefined) followed.add(last);
    last = name;
  }
  return [...followed];
}

function nameAt({ size, cells, names }: Assembly, point: Vector): string | undefined {
  if (point.some((value, axis) => value < 0 || value >= size[axis])) return undefined;
  const [, rowStride, layerStride] = stridesOf(size);
  return names[cells[point[0] + point[1] * rowStride + point[2] * layerStride]];
}
