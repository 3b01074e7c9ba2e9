// The techniques that leave cells blank, or rule a colour out of them.

import { range } from "../../core/numbers.js";
import type { Coded, Fact, Findings } from "../../languages/why.js";
import type { LineFacts } from "./facts.js";
import { type Finding, narrowing, openIn, settledWithout } from "./finding.js";
import { BLANK, type Limits, type LineView, type Run } from "./line-view.js";

export function emptyLine(view: LineView): Finding[] {
  return view.blocks.length > 0
    ? []
    : narrowing(view, openIn(view, 0, view.cells.length), BLANK, [], () => ({ code: "empty-line", args: {} }));
}

/** As many cells are filled as the clue has. */
export function finishedLine(view: LineView): Finding[] {
  const filled = view.runs.reduce((sum, { start, end }) => sum + end - start, 0);
  if (filled < view.blocks.reduce((sum, { length }) => sum + length, 0)) return [];
  const why: Finding["why"] = () => ({ code: "finished-line", args: { blocks: view.blocks.length } });
  return narrowing(view, openIn(view, 0, view.cells.length), BLANK, range(0, view.blocks.length), why);
}

/** A complete block has a blank at either end, unless another colour may follow at once. */
export function punctuating(view: LineView): Finding[] {
  return completeRuns(view).flatMap((run) => {
    const mustBeBlank = (position: number, side: number): boolean =>
      view.isOpen(position) &&
      ((view.cells[position] & ~(1 << run.color)) === BLANK ||
        run.owners.every(({ block }) => (view.blocks[block + side]?.color ?? run.color) === run.color));
    const ends = [
      ...(mustBeBlank(run.start - 1, -1) ? [run.start - 1] : []),
      ...(mustBeBlank(run.end, 1) ? [run.end] : []),
    ];
    return narrowing(view, ends, BLANK, ownersOf(run), (facts) => complete(facts, run, facts.blank(ends)));
  });
}

/** Filled cells tie the blocks down, and what then lies out of their reach is blank. */
export function simpleSpaces(view: LineView): Finding[] {
  return outOfReach(view, (position) => isWithinReach(view, view.fitted, position));
}

/** The half of forcing that blanks: gaps that are too small, and cells that blanks alone put out of reach. */
export function forcedBlanks(view: LineView): Finding[] {
  const { cells, coverable, pinned, blocks } = view;
  const gaps: [from: number, to: number][] = [];
  for (let from = 0, to = 1; from < cells.length; from = to++) {
    if (cells[from] === BLANK) continue;
    while (to < cells.length && cells[to] !== BLANK) to++;
    gaps.push([from, to]);
  }
  const inSmallGaps = new Set<number>();
  const ofGaps = gaps.flatMap(([from, to]) => {
    if (coverable.subarray(from, to).some((colors) => colors !== 0)) return [];
    // Those that could get there by the clue alone; failing that, those that what is marked lets get there.
    const nearBy = ({ earliest, latest }: Limits): number[] =>
      range(0, blocks.length).filter((block) => earliest[block] < to && latest[block] + blocks[block].length > from);
    const isTooSmall = (near: number[]): boolean =>
      near.length > 0 && near.every((block) => blocks[block].length > to - from);
    const near = [nearBy(view.packed), nearBy(pinned)].find(isTooSmall);
    if (!near) return [];
    for (const position of range(from, to)) inSmallGaps.add(position);
    return narrowing(view, range(from, to), BLANK, near, (facts) => {
      const hasOthers = near.length < blocks.length;
      return { code: "small-gap", args: { gap: facts.span(from, to), blocks: facts.blocks(near), hasOthers } };
    });
  });
  return [
    ...ofGaps,
    ...outOfReach(view, (position) => !inSmallGaps.has(position) && !isWithinReach(view, view.fitted, position)),
  ];
}

/** One cell between two runs that cannot be one block keeps them apart. */
export function splitting(view: LineView): Finding[] {
  return view.ownedRuns.flatMap((run, index, runs) => {
    const next = runs[index + 1];
    if (next?.start !== run.end + 1 || next.color !== run.color) return [];
    const joined = next.end - run.start;
    const common = ownersOf(run).filter((block) => ownersOf(next).includes(block));
    if (common.some((block) => view.blocks[block].length >= joined)) return [];
    return narrowing(view, settledWithout(view, [run.end], run.color), ~(1 << run.color), common, (facts) => {
      const isBlank = (view.cells[run.end] & ~(1 << run.color)) === BLANK;
      const fact = isBlank ? facts.blank([run.end]) : facts.without(run.color, [run.end]);
      return { code: "splitting", args: { joined, fact } };
    });
  });
}

/** A block that started at the wall would run into a filled cell, so it pulls away from the wall. */
export function mercury(view: LineView): Finding[] {
  const { pinned, fitted, blocks } = view;
  const pullAway = ({ earliest, latest }: Limits, position: number, side: 1 | -1): Finding[] => {
    const covering: number[] = [];
    for (const [block, { length, color }] of blocks.entries()) {
      const last = Math.min(latest[block], position);
      for (let start = Math.max(earliest[block], position - length + 1); start <= last; start++) {
        if (!view.fits(block, start)) continue;
        if (start !== (side > 0 ? position : position - length + 1) || !view.has(position + side * length, color))
          return [];
        covering.push(block);
      }
    }
    if (covering.length === 0) return [];
    return narrowing(view, [position], BLANK, covering, (facts) => {
      const touched = covering.length === 1 && { touched: facts.span(position + side * blocks[covering[0]].length) };
      return {
        code: "mercury",
        args: {
          at: facts.span(position),
          side: side > 0 ? "start" : "end",
          blocks: facts.blocks(covering),
          ...touched,
        },
      };
    });
  };
  return openIn(view, 0, view.cells.length).flatMap((position) => {
    const ways = [fitted, pinned].flatMap((limits) => [
      ...pullAway(limits, position, 1),
      ...pullAway(limits, position, -1),
    ]);
    return ways.slice(0, 1);
  });
}

/** A colour is ruled out where no block of it can lie, which tells the crossing lines something. */
export function colorLogic(view: LineView): Finding[] {
  const { cells, coverable, blocks } = view;
  const open = openIn(view, 0, cells.length);
  const inQuestion = open.reduce((colors, position) => colors | cells[position], 0);
  const byReach = range(1, 32 - Math.clz32(inQuestion)).flatMap((color) => {
    const own = range(0, blocks.length).filter((block) => blocks[block].color === color);
    const barred = open.filter(
      (position) => view.allows(position, color) && ((coverable[position] >> color) & 1) === 0,
    );
    return narrowing(view, barred, ~(1 << color), own, (facts) => {
      if (own.length === 0) return { code: "color-absent", args: { color: facts.values[color] } };
      return { code: "color-out-of-reach", args: { color: facts.values[color], places: facts.at(barred) } };
    });
  });
  const byEnds = completeRuns(view).flatMap((run) => {
    const ends = [run.start - 1, run.end].filter(
      (position) => view.isOpen(position) && view.allows(position, run.color),
    );
    return narrowing(view, ends, ~(1 << run.color), ownersOf(run), (facts) =>
      complete(facts, run, facts.without(run.color, ends)),
    );
  });
  return [...byReach, ...byEnds];
}

function ownersOf(run: Run): number[] {
  return run.owners.map(({ block }) => block);
}

function completeRuns(view: LineView): Run[] {
  return view.ownedRuns.filter(({ start, end, owners }) =>
    owners.every(({ block }) => view.blocks[block].length === end - start),
  );
}

function complete(facts: LineFacts, run: Run, fact: Fact): Coded<Findings> {
  return { code: "complete", args: { blocks: facts.blocks(ownersOf(run)), run: facts.run(run), fact } };
}

function isWithinReach({ blocks }: LineView, { earliest, latest }: Limits, position: number): boolean {
  return blocks.some(({ length }, block) => earliest[block] <= position && position < latest[block] + length);
}

/** The wanted cells between where one block must end and where the next can start. */
function outOfReach(view: LineView, isWanted: (position: number) => boolean): Finding[] {
  const { pinned, blocks, cells } = view;
  if (blocks.length === 0) return [];
  return range(0, blocks.length + 1).flatMap((next) => {
    const [hasBefore, hasNext] = [next > 0, next < blocks.length];
    const from = hasBefore ? pinned.latest[next - 1] + blocks[next - 1].length : 0;
    const positions = openIn(view, from, hasNext ? pinned.earliest[next] : cells.length).filter(isWanted);
    return narrowing(view, positions, BLANK, range(hasBefore ? next - 1 : next, hasNext ? next + 1 : next), (facts) => {
      const limits = [
        ...(hasBefore ? [{ block: facts.block(next - 1), limit: facts.endLimit(pinned, next - 1) }] : []),
        ...(hasNext ? [{ block: facts.block(next), limit: facts.startLimit(pinned, next) }] : []),
      ];
      return { code: "out-of-reach", args: { limits, fact: facts.blank(positions) } };
    });
  });
}
