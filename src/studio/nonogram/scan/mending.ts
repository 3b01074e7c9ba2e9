// What the user says of the lines in doubt, which logic must take as it is.
import type { Line } from "../../../nonogram/index.js";
import { lineName, type Proofread, type Readings } from "../../../nonogram/internal.js";

/** By the name of their line. */
type Mends = Readonly<Record<string, readonly number[]>>;

export interface Mending {
  readonly mends: Mends;
  /** A line keeps its place once it has been listed, so that nothing moves under a finger. */
  readonly listed: readonly Line[];
}

export const NOTHING_MENDED: Mending = { mends: {}, listed: [] };

const KINDS = ["row", "column"] as const;

export function mended(readings: Readings, mends: Mends): Readings {
  const [rows, columns] = KINDS.map((kind) =>
    readings[`${kind}s`].map((own, index) => {
      const clue = mends[lineName({ kind, index })];
      return clue ? [{ clue, cost: 0 }] : own;
    }),
  );
  return { rows, columns };
}

/** Logic may overrule even a line with one reading. The user's word stands, and the scan is then in doubt. */
export function withMends(proof: Proofread, mends: Mends): Proofread {
  const [rows, columns] = KINDS.map((kind) =>
    proof[`${kind}s`].map((clue, index) => mends[lineName({ kind, index })] ?? clue),
  );
  const isOverruled = JSON.stringify([rows, columns]) !== JSON.stringify([proof.rows, proof.columns]);
  return isOverruled ? { ...proof, rows, columns, verdict: "doubtful" } : proof;
}
