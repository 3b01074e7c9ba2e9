// The techniques that fill cells.
import { type Change, type Finding, narrowing, openIn } from "./finding.js";
import { BLANK, type LineView, type Run } from "./line-view.js";
import { range } from "./words.js";

/** The blocks, with the gaps that they need, are exactly as long as the line. */
export function fullLine(view: LineView): Finding[] {
  const { blocks, cells } = view;
  if (blocks.reduce((sum, _, block) => sum + view.stride(block), 0) < cells.length) return [];
  const wanted = blocks.flatMap(({ length, color }, block) =>
    range(0, view.stride(block)).map((at) => (at < length ? 1 << color : BLANK)),
  );
  const changes = openIn(view, 0, cells.length).map((position): Change => [position, wanted[position]]);
  const hasGaps = wanted.includes(BLANK);
  const say: Finding["say"] = (words) =>
    blocks.length === 1
      ? `${words.block(0)} fills the whole ${words.line.kind}`
      : `the blocks${hasGaps ? ", with the blanks that they need between them," : ""} take up all ${cells.length} cells, so there is only one way to place them`;
  return [{ changes, blocks: range(0, blocks.length), say }];
}

/** A block that is longer than the room to spare covers its middle wherever it goes. */
export function overlap(view: LineView): Finding[] {
  const { earliest, latest } = view.packed;
  return view.blocks.flatMap(({ length, color }, block) => {
    const [from, to] = [latest[block], earliest[block] + length];
    return narrowing(view, openIn(view, from, to), 1 << color, [block], (words) => {
      const [partFrom, partTo] = view.unfinishedPart();
      const part = partTo - partFrom < view.cells.length ? ` in what is left (${words.span(partFrom, partTo)})` : "";
      if (from === earliest[block])
        return `${words.block(block)} has only one place${part}, so it covers ${words.span(from, to)}`;
      return `wherever ${words.block(block)} goes${part}, it covers ${words.span(from, to)}`;
    });
  });
}

/** A run that is near something that stops its block has to grow the other way. */
export function glue(view: LineView): Finding[] {
  const { pinned, ownedRuns: runs, blocks } = view;
  return runs.flatMap((run, index) => {
    const owners = run.owners.map(({ block }) => block);
    const shortest = Math.min(...owners.map((block) => blocks[block].length));
    const firstStart = Math.min(...run.owners.map(({ earliest }) => earliest));
    const lastEnd = Math.max(...run.owners.map(({ block, latest }) => latest + blocks[block].length));
    const grow = (from: number, to: number, isForwards: boolean): Finding[] =>
      narrowing(view, openIn(view, from, to), 1 << run.color, owners, (words) => {
        const limit = isForwards
          ? `cannot start before ${words.at(firstStart)}`
          : `cannot end after ${words.at(lastEnd - 1)}`;
        const covers = `so it also covers ${words.span(from, to)}`;
        if (owners.length > 1) {
          return `the block at ${words.run(run)} is ${words.anyOf(owners)}, at least ${shortest} long, and ${limit}, ${covers}`;
        }
        const [block] = owners;
        const stop = (isForwards ? pinned.stopsEarliest : pinned.stopsLatest)[block];
        const isByNeighbor = stop === "neighbor" || stop === "neighbor-and-no-room";
        const withCause = isForwards ? words.startLimit(pinned, block) : words.endLimit(pinned, block);
        return `only ${words.block(block)} can hold ${words.run(run)}, and it ${isByNeighbor ? withCause : limit}, ${covers}`;
      });
    // Between two runs of one block, it is joining.
    return [
      ...(areOneBlock(runs[index - 1], run) ? [] : grow(lastEnd - shortest, run.start, false)),
      ...(areOneBlock(run, runs[index + 1]) ? [] : grow(run.end, firstStart + shortest, true)),
    ];
  });
}

/** The half of forcing that fills: what is marked leaves a block so little room that it overlaps itself. */
export function forcedBlocks(view: LineView): Finding[] {
  const { pinned, ownedRuns: runs } = view;
  return view.blocks.flatMap(({ length, color }, block) => {
    const [from, to] = [pinned.latest[block], pinned.earliest[block] + length];
    if (from >= to || runs.some(({ owners }) => owners.length === 1 && owners[0].block === block)) return [];
    return narrowing(view, openIn(view, from, to), 1 << color, [block], (words) => {
      const limits = `${words.startLimit(pinned, block)} and ${words.endLimit(pinned, block)}`;
      return `${words.block(block)} ${limits}, so it covers ${words.span(from, to)}`;
    });
  });
}

/** Two runs that can only be the same block meet. */
export function joining(view: LineView): Finding[] {
  const runs = view.ownedRuns;
  return runs.flatMap((run, index) => {
    const next = runs[index + 1];
    if (!areOneBlock(run, next)) return [];
    const { block } = run.owners[0];
    return narrowing(view, openIn(view, run.end, next.start), 1 << run.color, [block], (words) => {
      return `only ${words.block(block)} can hold ${words.run(run)}, and only it can hold ${words.run(next)}, so it also covers ${words.span(run.end, next.start)}`;
    });
  });
}

function areOneBlock(run: Run | undefined, next: Run | undefined): boolean {
  return run?.owners.length === 1 && next?.owners.length === 1 && run.owners[0].block === next.owners[0].block;
}
