import type { Coded, Findings } from "../../languages/why.js";
import { isSettled } from "../solve/line-logic.js";
import type { LineFacts } from "./facts.js";
import type { LineView } from "./line-view.js";

/** One argument within a line. Every technique finds the mirror image in a mirrored line; grades rely on that. */
export interface Finding {
  readonly changes: readonly Change[];
  readonly blocks: readonly number[];
  /** Worked out only if it is shown, which grading never does. */
  why(facts: LineFacts): Coded<Findings>;
}

/** A position, and the colours that it can still be. */
export type Change = readonly [position: number, left: number];

/** The cells from `from` up to `to` that are open. */
export function openIn(view: LineView, from: number, to: number): number[] {
  const positions: number[] = [];
  for (let position = from; position < to; position++) if (view.isOpen(position)) positions.push(position);
  return positions;
}

/** A finding that leaves some cells only `colors`, as a list that is empty if nothing is learnt. */
export function narrowing(
  view: LineView,
  positions: readonly number[],
  colors: number,
  blocks: readonly number[],
  why: Finding["why"],
): Finding[] {
  const changes = positions
    .filter((position) => view.cells[position] & ~colors)
    .map((position): Change => [position, view.cells[position] & colors]);
  return changes.length > 0 ? [{ changes, blocks, why }] : [];
}

/** The positions that are settled if a colour is ruled out of them. */
export function settledWithout(view: LineView, positions: readonly number[], color: number): number[] {
  return positions.filter((position) => view.isOpen(position) && isSettled(view.cells[position] & ~(1 << color)));
}
