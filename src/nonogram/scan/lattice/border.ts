// Which part of a mesh is the puzzle's cells. Clues may stand in boxes just like them, so the lines alone cannot tell:
// the cells begin where the numbers end, and they go on for as long as there are lines and clues.

import { best, mean, ramp, range, sum } from "../../../core/numbers.js";
import type { Point } from "../../../drawing/scene.js";
import { transposed } from "./geometry.js";
import type { Survey } from "./survey.js";

/** In the mesh's lines. */
export interface Border {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
  /** The higher, the more it looks like a puzzle's. */
  readonly score: number;
  /** From 0 to 1: the share of its rows, or of its columns if that is less, that seem to have a clue. */
  readonly clued: number;
}

/** The mean of a table over a stretch of one line. */
type Means = (line: number, from: number, to: number) => number;

/** A survey as one axis sees it. For the axis of columns, a line is a column, and the `dividers` are upright. */
interface Axis {
  readonly length: number;
  readonly dividers: Means;
  readonly rungs: Means;
  readonly bold: Means;
  readonly solids: Means;
  readonly inks: Means;
  readonly numbers: Means;
  /** What it costs to start, and to end, at a line. */
  readonly costs: readonly [(line: number) => number, (line: number) => number];
}

type Span = readonly [from: number, to: number];

/** Where the user puts the border, in the mesh's lines, and by how many of them a finger may miss. */
export interface Wish {
  readonly topLeft: Point;
  readonly bottomRight: Point;
  readonly slack: number;
}

export const FEWEST_CELLS = 3;
const STARTS_TRIED = 3;

/** The best first. */
export function bordersOf(survey: Survey, wish?: Wish): Border[] {
  const [columns, rows] = [0, 1].map((axis): Axis => {
    const meansIn = (table: Survey["inks"]): Means => meansOf(axis === 0 ? transposed(table) : table);
    const costNear = (corner?: Point) => (line: number) =>
      corner && wish ? (Math.max(0, Math.abs(line - corner[axis]) - wish.slack) / wish.slack) ** 2 : 0;
    return {
      length: (axis === 0 ? survey.inks[0] : survey.inks).length,
      dividers: meansIn(axis === 0 ? survey.uprights : survey.levels),
      rungs: meansIn(axis === 0 ? survey.levels : survey.uprights),
      bold: meansIn(axis === 0 ? survey.boldUprights : survey.boldLevels),
      solids: meansIn(survey.solids),
      inks: meansIn(survey.inks),
      numbers: meansIn(survey.numbers),
      costs: [costNear(wish?.topLeft), costNear(wish?.bottomRight)],
    };
  });

  // Each axis is judged over the span of the other, so they take turns until they have settled.
  let [across, down] = [ruledSpan(columns, rows.length), ruledSpan(rows, columns.length)];
  for (let round = 0; round < 2; round++) {
    [across] = spansOf(columns, down);
    [down] = spansOf(rows, across);
  }
  const borders = spansOf(columns, down).flatMap(([left, right]) =>
    spansOf(rows, across).map(([top, bottom]) => ({
      left,
      top,
      right,
      bottom,
      score: scoreOf(columns, [left, right], [top, bottom]) + scoreOf(rows, [top, bottom], [left, right]),
      clued: Math.min(cluedShare(columns, [left, right], top), cluedShare(rows, [top, bottom], left)),
    })),
  );
  return borders.sort((one, other) => other.score - one.score);
}

/** From the first to the last of the lines that show well. */
function ruledSpan({ length, dividers }: Axis, breadth: number): Span {
  const shares = range(0, length + 1).map((line) => dividers(line, 0, breadth));
  const lines = range(0, length + 1).filter((line) => shares[line] >= 0.4 * Math.max(...shares));
  return [lines[0], lines[lines.length - 1]];
}

/** The best first: the likeliest starts with their best ends, and the likeliest start with its next best end. */
function spansOf(axis: Axis, other: Span): Span[] {
  const ranked = (spans: Span[]): Span[] =>
    spans
      .map((span) => ({ span, score: scoreOf(axis, span, other) }))
      .sort((one, next) => next.score - one.score)
      .map(({ span }) => span);
  const ends = (from: number): number[] => range(from + FEWEST_CELLS, axis.length + 1);
  const worths = range(0, axis.length + 1).map((line) => Math.min(0.4, worthOf(axis, line, other)));
  const starts = ranked(
    range(0, axis.length - FEWEST_CELLS + 1).map((from) => {
      let worth = 0;
      const end = best(ends(from), (to) => {
        worth += worths[to - 1];
        return worth - axis.costs[1](to);
      });
      return [from, end];
    }),
  ).slice(0, STARTS_TRIED);
  const [from, to] = starts[0];
  const otherEnds = ends(from).filter((end) => Math.abs(end - to) === 1);
  return [starts[0], ...ranked([...starts.slice(1), ...otherEnds.map((end): Span => [from, end])])];
}

/** Above 0 if a column seems to be one of the puzzle's. Filled cells may hide its rungs, but then it has a clue. */
function worthOf(axis: Axis, line: number, [from, to]: Span): number {
  const rungs = axis.rungs(line, from + 1, to);
  const clue = clueAt(axis, line, from);
  const hidden = clue ** 2 * Math.min(1 - rungs, axis.solids(line, from, to));
  return rungs + hidden + 0.1 * axis.dividers(line + 1, from, to) + 0.1 * clue - 0.72;
}

function scoreOf(axis: Axis, [first, end]: Span, other: Span): number {
  const [from, to] = other;
  const worth = (line: number): number => Math.min(0.4, worthOf(axis, line, other));
  const before = (table: Means): number => table(first - 1, from, to);
  const within = (table: Means): number => table(first, from, to);
  const numbersEnd = 2 * (before(axis.numbers) - within(axis.numbers)) + before(axis.inks);
  const linesBegin = within(axis.dividers) + Math.min(0.5, axis.rungs(first, from + 1, to)) * 2;
  const cluesBegin = clueAt(axis, first, from) - clueAt(axis, first - 1, from);
  const lines = range(first, end);
  const extent = 0.25 * sum(lines.map(worth)) + 2 * worth(end - 1) - 2 * Math.max(0, worth(end));
  // At half the true pitch, every other line is missing.
  const missing =
    8 * mean(lines.map((line) => ramp(axis.dividers(line, from, to) + axis.solids(line, from, to), 0.5, 0.2)));
  const costs = axis.costs[0](first) + axis.costs[1](end);
  return numbersEnd + linesBegin + 0.6 * cluesBegin + 0.7 * within(axis.bold) + extent - missing - costs;
}

/** Whether a line has a clue before the place `from`, which may stand a little apart. */
function clueAt({ inks, numbers }: Axis, line: number, from: number): number {
  const nearest = (inks(line, from - 1, from) + numbers(line, from - 1, from)) / 2;
  return Math.max(nearest, 0.6 * numbers(line, from - 2, from - 1));
}

function cluedShare(axis: Axis, [first, end]: Span, from: number): number {
  return range(first, end).filter((line) => clueAt(axis, line, from) > 0.3).length / (end - first);
}

/** By running totals across. What lies outside the table counts as 0. */
function meansOf(table: Survey["inks"]): Means {
  const totals = table.map((line) => {
    let total = 0;
    return [0, ...line.map((value) => (total += value))];
  });
  return (index, from, to) => {
    const line = totals[index];
    if (!line || to <= from || to <= 0) return 0;
    return (line[Math.min(line.length - 1, to)] - line[Math.max(0, from)]) / (to - from);
  };
}
