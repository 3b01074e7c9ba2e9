// The fewest sequences that take every diamond. docs/magic-board.md has the argument that this many are needed.
import { Budget, budgetReason, type SearchOptions } from "../core/budget.js";
import { BoardGraph, type Route } from "./graph.js";
import { OddLinePaths } from "./paths.js";
import { type Board, type PuzzleInput, toPuzzle } from "./puzzle.js";
import type { StrokesResult } from "./results.js";
import { verified } from "./verify.js";
import { Walker } from "./walker.js";

/** What the lists of one stroke take, beside its cells. There is at most one for each odd line, and one a group. */
const BYTES_PER_STROKE = 200;

/** Finds the fewest sequences, each obeying the rules, that together take every diamond once. */
export function strokes(puzzle: PuzzleInput, options?: SearchOptions): StrokesResult {
  const budget = new Budget(options);
  const { board } = toPuzzle(puzzle);
  try {
    return { ...fewestStrokes(board, budget), ...budget.effort };
  } catch (error) {
    return { strokes: [], reason: budgetReason(error), ...budget.effort };
  }
}

/** Assumes a valid board. Throws if the budget ends. */
export function fewestStrokes(board: Board, budget: Budget): Pick<StrokesResult, "strokes" | "cut"> {
  const graph = new BoardGraph(board, budget);
  graph.reserveCells(graph.diamondCount);
  budget.reserve(BYTES_PER_STROKE * graph.remaining.reduce((odd, diamonds) => odd + (diamonds & 1), 0));
  const paths = new OddLinePaths(graph);
  const sequences = coverWithRoutes(graph, paths.takePaths()).map((route) => graph.cellsAlong(route));
  return verified(board, { strokes: sequences, cut: graph.toRowsAndColumns(paths.cut()) });
}

/** `paths` are already taken out of the graph. */
function coverWithRoutes(graph: BoardGraph, paths: number[][]): Route[] {
  const walker = new Walker(graph);
  const routes = paths;
  // No more paths join an odd row to an odd column, so these join two of a kind.
  for (let line = 0; line < graph.lineCount; line++) {
    if (!graph.isOdd(line)) continue;
    const route = walker.walkToOddLine(line);
    // A stroke cannot start at a row, so the first diamond becomes one of its own.
    if (graph.isRow(line)) routes.push([route[1], line], route.slice(1));
    else routes.push(route);
  }
  const covering: Route[] = routes.map((route) => withDetours(graph, walker, route));
  for (let column = graph.height; column < graph.lineCount; column++) {
    if (graph.remaining[column] > 0) covering.push(walker.walkEverywhere(column).slice());
  }
  return covering;
}

/** All lines are even by now, so whatever remains at a line of the route is a round trip from it. */
function withDetours(graph: BoardGraph, walker: Walker, route: readonly number[]): Route {
  if (route.every((line) => graph.remaining[line] === 0)) return route;
  const whole: number[] = [];
  for (const line of route) for (const passed of walker.walkEverywhere(line)) whole.push(passed);
  return whole;
}
