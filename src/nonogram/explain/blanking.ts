// The techniques that leave cells blank, or rule a colour out of them.
import { type Finding, narrowing, openIn, settledWithout } from "./finding.js";
import { BLANK, type Limits, type LineView, type Run } from "./line-view.js";
import { type LineWords, range } from "./words.js";

export function emptyLine(view: LineView): Finding[] {
  return view.blocks.length > 0
    ? []
    : narrowing(view, openIn(view, 0, view.cells.length), BLANK, [], () => "the clue is 0, so every cell is blank");
}

/** As many cells are filled as the clue has. */
export function finishedLine(view: LineView): Finding[] {
  const filled = view.runs.reduce((sum, { start, end }) => sum + end - start, 0);
  if (filled < view.blocks.reduce((sum, { length }) => sum + length, 0)) return [];
  const say = (): string =>
    `${view.blocks.length > 1 ? "all the blocks are" : "the block is"} complete, so the other cells are blank`;
  return narrowing(view, openIn(view, 0, view.cells.length), BLANK, range(0, view.blocks.length), say);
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
    return narrowing(
      view,
      ends,
      BLANK,
      ownersOf(run),
      (words) => `${isComplete(words, run)}, so ${words.are(ends, "blank")}`,
    );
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
    return narrowing(view, range(from, to), BLANK, near, (words) => {
      const others = near.length < blocks.length ? ", and no other block can get there" : "";
      return `the gap at ${words.span(from, to)} is too small for ${words.anyOf(near)}${others}, so it is blank`;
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
    return narrowing(view, settledWithout(view, [run.end], run.color), ~(1 << run.color), common, (words) => {
      return `filling ${words.at(run.end)} would make a run of ${joined}, and no block that long can lie there, so it is ${isNot(view, words, run.end, run.color)}`;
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
    return narrowing(view, [position], BLANK, covering, (words) => {
      const touched = covering.length === 1 ? words.at(position + side * blocks[covering[0]].length) : "a filled cell";
      return `${words.at(position)} could only be the ${side > 0 ? "start" : "end"} of ${words.anyOf(covering)}, which would then run into ${touched} and be too long, so it is blank`;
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
    return narrowing(view, barred, ~(1 << color), own, (words) => {
      const name = words.colorNames[color];
      if (own.length === 0) return `the clue has no ${name}, so none of its cells is ${name}`;
      return `no ${name} block can reach ${words.at(...barred)} and fit there`;
    });
  });
  const byEnds = completeRuns(view).flatMap((run) => {
    const ends = [run.start - 1, run.end].filter(
      (position) => view.isOpen(position) && view.allows(position, run.color),
    );
    return narrowing(
      view,
      ends,
      ~(1 << run.color),
      ownersOf(run),
      (words) => `${isComplete(words, run)}, so ${words.are(ends, `not ${words.colorNames[run.color]}`)}`,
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

function isComplete(words: LineWords, run: Run): string {
  if (run.owners.length === 1) return `${words.block(run.owners[0].block)} is complete at ${words.run(run)}`;
  return `the block at ${words.run(run)} is complete, whether it is ${words.anyOf(ownersOf(run))}`;
}

function isNot(view: LineView, words: LineWords, position: number, color: number): string {
  return (view.cells[position] & ~(1 << color)) === BLANK ? "blank" : `not ${words.colorNames[color]}`;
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
    return narrowing(view, positions, BLANK, range(hasBefore ? next - 1 : next, hasNext ? next + 1 : next), (words) => {
      const limits = [
        hasBefore && `${words.block(next - 1)} ${words.endLimit(pinned, next - 1)}`,
        hasNext && `${words.block(next)} ${words.startLimit(pinned, next)}`,
      ];
      return `${limits.filter(Boolean).join(", and ")}, so ${words.are(positions, "blank")}`;
    });
  });
}
