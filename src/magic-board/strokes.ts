// The fewest sequences that take every diamond. docs/magic-board.md has the argument that this many are needed.
import { Budget, budgetReason, type SearchOptions } from "../core/budget.js";
import { type PuzzleInput, toPuzzle } from "./board.js";
import { BoardGraph } from "./graph.js";
import { OddLinePaths } from "./paths.js";
import type { StrokesResult } from "./results.js";
import { verified } from "./verify.js";
import { Walker } from "./walker.js";

/** Finds the fewest sequences, each obeying the rules, that together take every diamond once. */
export function strokes(puzzle: PuzzleInput, options?: SearchOptions): StrokesResult {
  const budget = new Budget(options);
  const { board } = toPuzzle(puzzle);
  try {
    const graph = new BoardGraph(board, budget);
    const paths = new OddLinePaths(graph);
    const sequences = coverWithTrails(graph, paths.takePaths()).map((trail) => graph.cellsOf(trail));
    return { ...verified(board, { strokes: sequences, cut: graph.toRowsAndColumns(paths.cut()) }), ...budget.effort };
  } catch (error) {
    return { strokes: [], reason: budgetReason(error), ...budget.effort };
  }
}

/** Every trail starts at a column. `paths` are already taken out of the graph. */
function coverWithTrails(graph: BoardGraph, paths: number[][]): ArrayLike<number>[] {
  const walker = new Walker(graph);
  const trails = paths;
  // No more paths join an odd row to an odd column, so these join two of a kind.
  for (let line = 0; line < graph.lineCount; line++) {
    if (!graph.isOdd(line)) continue;
    const trail = walker.walkToOddLine(line);
    if (graph.isRow(line)) trails.push([trail[0]], trail.slice(1));
    else trails.push(trail);
  }
  const covering: ArrayLike<number>[] = trails.map((trail) => withDetours(graph, walker, trail));
  for (let column = graph.height; column < graph.lineCount; column++) {
    if (graph.remaining[column] > 0) covering.push(walker.walkEverywhere(column).slice());
  }
  return covering;
}

/** All lines are even by now, so whatever remains at a line of the trail is a round trip from it. */
function withDetours(graph: BoardGraph, walker: Walker, trail: readonly number[]): number[] {
  const whole: number[] = [];
  const addDetour = (line: number): void => {
    if (graph.remaining[line] > 0) for (const diamond of walker.walkEverywhere(line)) whole.push(diamond);
  };
  let line = graph.columnLineOf[trail[0]];
  for (const diamond of trail) {
    addDetour(line);
    whole.push(diamond);
    line = graph.across(diamond, line);
  }
  addDetour(line);
  return whole;
}
