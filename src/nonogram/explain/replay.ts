import type { Grid, Line, Puzzle } from "../puzzle.js";
import { startingGrid } from "./explain.js";
import type { Step } from "./step.js";

/** Each step with the grid before it and after it. */
export function* replay<Move extends Pick<Step, "cells">>(
  puzzle: Puzzle,
  steps: readonly Move[],
): Generator<{ step: Move; before: Grid; after: Grid }> {
  let before = startingGrid(puzzle);
  for (const step of steps) {
    const after = [...before];
    for (const { row, column, value } of step.cells)
      after[row] = after[row].slice(0, column) + value + after[row].slice(column + 1);
    yield { step, before, after };
    before = after;
  }
}

export function cellsOfLine(grid: Grid, { kind, index }: Line): string {
  return kind === "row" ? grid[index] : grid.map((text) => text[index]).join("");
}
