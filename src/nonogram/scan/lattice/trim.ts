// Logic cannot tell whether an empty line at the grid's border belongs to the puzzle. But no filled cell hides the rules
// of such a line, so it must look like the others.

import { mean, median, range } from "../../../core/numbers.js";
import type { Clue, Puzzle } from "../../puzzle.js";
import { type Border, FEWEST_CELLS } from "./border.js";
import { distance, type Mesh, transposed } from "./geometry.js";
import type { Survey } from "./survey.js";

/** By how many times a line's breadth may differ from the usual. Perspective makes up much of that. */
const MOST_STRETCH = 1.6;

/** The border without the false lines along it, or undefined if it has none. */
export function trimmed({ mesh, levels, uprights }: Survey, border: Border, puzzle: Puzzle): Border | undefined {
  const { left, top, right, bottom } = border;
  const crossings = mesh.slice(top, bottom + 1).map((row) => row.slice(left, right + 1));
  const rungsOfRows = uprights.slice(top, bottom).map((row) => mean(row.slice(left + 1, right)));
  const rungsOfColumns = transposed(levels)
    .slice(left, right)
    .map((column) => mean(column.slice(top + 1, bottom)));
  const [above, below] = falseEnds(puzzle.rows, crossings, rungsOfRows);
  const [before, after] = falseEnds(puzzle.columns, transposed(crossings), rungsOfColumns);
  const fewest = Math.min(right - left - before - after, bottom - top - above - below);
  if (above + below + before + after === 0 || fewest < FEWEST_CELLS) return undefined;
  return { ...border, left: left + before, top: top + above, right: right - after, bottom: bottom - below };
}

/** How many lines to leave out at the start, and at the end. */
function falseEnds(clues: readonly Clue[], crossings: Mesh, rungs: readonly number[]): number[] {
  const lines = range(0, clues.length);
  const breadths = lines.map((line) =>
    mean(crossings[line].map((point, at) => distance(point, crossings[line + 1][at]))),
  );
  const isFalse = (line: number): boolean =>
    rungs[line] < 0.6 * median(rungs) || Math.abs(Math.log(breadths[line] / median(breadths))) > Math.log(MOST_STRETCH);
  return [lines, lines.toReversed()].map((inward) => {
    const empty = inward.findIndex((line) => clues[line].length > 0);
    return inward.slice(0, Math.max(0, empty)).findLastIndex(isFalse) + 1;
  });
}
