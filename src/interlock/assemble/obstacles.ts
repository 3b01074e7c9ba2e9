// Plain reasons why a problem has no assembly, which need no search.
import { quote } from "../../core/errors.js";
import { counted, withCommas } from "../../core/words.js";
import { checkPieceCount } from "../puzzle.js";
import type { Parts, Placements } from "./placements.js";

/** Why there is no assembly. Later releases may add kinds. */
export interface NoAssemblyReason {
  readonly kind: "too-much-volume" | "too-little-volume" | "piece-fits-nowhere" | "no-arrangement";
  readonly message: string;
}

export const NO_ARRANGEMENT: NoAssemblyReason = {
  kind: "no-arrangement",
  message: "No arrangement of the pieces fills the target.",
};

/** The cells of all the pieces that must be used, or that may be. */
export function supplyVolume({ kinds }: Parts, bound: "min" | "max"): number {
  return kinds.reduce((sum, kind) => sum + kind[bound] * kind.shape.cells.length, 0);
}

export function volumeObstacle(parts: Parts): NoAssemblyReason | undefined {
  const { cells } = parts.target;
  const [least, most] = [supplyVolume(parts, "min"), supplyVolume(parts, "max")];
  const needed = Math.max(cells.filter(({ isOptional }) => !isOptional).length, cells.length - parts.maxHoles);
  const have = (bound: string, volume: number): string =>
    `The pieces have ${least < most ? `${bound} ` : ""}${counted(volume, "cell")}`;
  if (least > cells.length) {
    const message = `${have("at least", least)}, but the target has room for ${withCommas(cells.length)}.`;
    return { kind: "too-much-volume", message };
  }
  if (most >= needed) return undefined;
  return {
    kind: "too-little-volume",
    message: `${have("at most", most)}, but the target needs ${withCommas(needed)}.`,
  };
}

export function misfitObstacle({ kinds }: Parts, { bodies }: Placements): NoAssemblyReason | undefined {
  const fitting = new Set(bodies.map(({ kind }) => kind));
  const misfit = kinds.find(({ min }, kind) => min > 0 && !fitting.has(kind));
  return misfit && { kind: "piece-fits-nowhere", message: `Piece ${quote(misfit.name)} fits nowhere in the target.` };
}

/** Refuses a problem in which an assembly might have too many pieces, as it would if the smallest were used. */
export function checkMostPieces(parts: Parts): void {
  let room = parts.target.cells.length - supplyVolume(parts, "min");
  let count = 0;
  for (const { min, max, shape } of parts.kinds.toSorted(
    (one, other) => one.shape.cells.length - other.shape.cells.length,
  )) {
    const extra = Math.min(max - min, Math.floor(room / shape.cells.length));
    count += min + extra;
    room -= extra * shape.cells.length;
  }
  checkPieceCount(count);
}
