import type { Size } from "../../../board/grid/canvas.js";
import type { Hook, Move, Piece } from "../../../interlock/index.js";
import type { Vector } from "../../../interlock/internal.js";
import { type Box, boxOf, ORIGIN, union } from "./box.js";

/** The pieces at one moment. Lists are by piece. */
export interface Shot {
  readonly offsets: readonly Vector[];
  /** 1 for a piece that matters now, down to 0 for one that is set aside. */
  readonly strengths: readonly number[];
  /** What has to be in view. */
  readonly box: Box;
  readonly move?: Move;
  readonly hooks?: readonly Hook[];
}

/** A way to show shots of some pieces on a canvas. */
export interface Projector {
  /** Sets the pieces, and the numbers of their colours. */
  cast(pieces: readonly Piece[], colors: readonly number[]): void;
  show(shot: Shot, size: Size): void;
  /** Turns or zooms. False if the key means nothing here. */
  press?(key: string): boolean;
  dispose?(): void;
}

/** A piece that is set aside stays faintly visible. */
export function opacityOf(strength: number): number {
  return 0.14 + 0.86 * strength;
}

/** The puzzle as it is given. */
export function stillShot(pieces: readonly Piece[], matters: (name: string) => boolean = () => true): Shot {
  return {
    offsets: pieces.map(() => ORIGIN),
    strengths: pieces.map(({ name }) => Number(matters(name))),
    box: union(pieces.map(boxOf)),
  };
}
