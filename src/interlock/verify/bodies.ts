import { allocate } from "../../core/arrays.js";
import type { Budget } from "../../core/budget.js";
import { type Assembly, NO_PIECE } from "../assembly.js";

/** A piece as the verifier sees it: a plain list of cells. */
export interface Body {
  readonly piece: number;
  readonly name: string;
  /** Indices into the assembly's cells. */
  readonly cells: Int32Array;
}

export function bodiesOf({ cells, names }: Assembly, budget: Budget): Body[] {
  const counts = names.map(() => 0);
  for (let cell = 0; cell < cells.length; cell++) if (cells[cell] !== NO_PIECE) counts[cells[cell]]++;
  const bodies = names.map((name, piece) => ({ piece, name, cells: allocate(budget, Int32Array, counts[piece]) }));
  for (let cell = cells.length - 1; cell >= 0; cell--) {
    if (cells[cell] !== NO_PIECE) bodies[cells[cell]].cells[--counts[cells[cell]]] = cell;
  }
  budget.spend(cells.length);
  return bodies;
}
