// Euler's conditions. A trail through every edge exists when the edges are connected and at most two vertices are odd;
// it must run between those two. Here it must also start at a column.
import { counted, listed } from "../core/words.js";
import type { BoardGraph } from "./graph.js";
import { findGroups, NO_GROUP } from "./groups.js";
import type { Lines } from "./puzzle.js";
import type { LockedReason } from "./results.js";

const MOST_GROUPS_NAMED = 4;

export function lockOf(graph: BoardGraph): LockedReason | undefined {
  const { count, groupOf } = findGroups(graph);
  if (count > 1) {
    const members = Array.from({ length: count }, (): number[] => []);
    for (const line of graph.linesWhere((line) => groupOf[line] !== NO_GROUP)) members[groupOf[line]].push(line);
    const groups = members.map((lines) => graph.toRowsAndColumns(lines));
    const names = groups.slice(0, MOST_GROUPS_NAMED).map((lines) => linesName(lines, " with "));
    const message = `The diamonds form ${counted(count, "group")} that share no row or column: ${names.join("; ")}${count > names.length ? "; and more" : ""}.`;
    return { kind: "separate-groups", message, groups };
  }
  const odd = graph.linesWhere((line) => graph.isOdd(line));
  if (odd.length === 0 || (odd.length === 2 && !graph.isRow(odd[1]))) return undefined;
  const lines = graph.toRowsAndColumns(odd);
  const rule = "Only the first diamond's column, and the line in which the sequence ends, can be odd.";
  const message = `There is an odd number of diamonds in ${linesName(lines, " and in ")}. ${rule}`;
  return { kind: "odd-lines", message, ...lines };
}

/** The columns at which an unlock can start. Assumes that there is no lock. */
export function startingColumns(graph: BoardGraph): number[] {
  const odd = graph.linesWhere((line) => !graph.isRow(line) && graph.isOdd(line));
  return odd.length > 0 ? odd : graph.linesWhere((line) => !graph.isRow(line) && graph.remaining[line] > 0);
}

function linesName({ rows, columns }: Lines, joint: string): string {
  const name = (noun: string, indices: readonly number[]): string[] =>
    indices.length === 0
      ? []
      : [`${noun}${indices.length > 1 ? "s" : ""} ${listed(indices, (index) => String(index + 1))}`];
  return [...name("row", rows), ...name("column", columns)].join(joint);
}
