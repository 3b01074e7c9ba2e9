// The techniques that fill cells.

import { range } from "../../core/numbers.js";
import type { Limit } from "../../languages/why.js";
import { type Change, type Finding, narrowing, openIn } from "./finding.js";
import { BLANK, type LineView, type Run } from "./line-view.js";

/** The blocks, with the gaps that they need, are exactly as long as the line. */
export function fullLine(view: LineView): Finding[] {
  const { blocks, cells } = view;
  if (blocks.reduce((sum, _, block) => sum + view.stride(block), 0) < cells.length) return [];
  const wanted = blocks.flatMap(({ length, color }, block) =>
    range(0, view.stride(block)).map((at) => (at < length ? 1 << color : BLANK)),
  );
  const changes = openIn(view, 0, cells.length).map((position): Change => [position, wanted[position]]);
  const why: Finding["why"] = (facts) =>
    blocks.length === 1
      ? { code: "block-fills-line", args: { block: facts.block(0), kind: facts.line.kind } }
      : { code: "blocks-fill-line", args: { length: cells.length, hasGaps: wanted.includes(BLANK) } };
  return [{ changes, blocks: range(0, blocks.length), why }];
}

/** A block that is longer than the room to spare covers its middle wherever it goes. */
export function overlap(view: LineView): Finding[] {
  const { earliest, latest } = view.packed;
  return view.blocks.flatMap(({ length, color }, block) => {
    const [from, to] = [latest[block], earliest[block] + length];
    return narrowing(view, openIn(view, from, to), 1 << color, [block], (facts) => {
      const [partFrom, partTo] = view.unfinishedPart();
      const args = { block: facts.block(block), covers: facts.span(from, to) };
      return {
        code: from === earliest[block] ? "only-place" : "overlap",
        args: partTo - partFrom < view.cells.length ? { ...args, within: facts.span(partFrom, partTo) } : args,
      };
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
      narrowing(view, openIn(view, from, to), 1 << run.color, owners, (facts) => {
        const limit: Limit = isForwards
          ? { side: "start", at: facts.span(firstStart) }
          : { side: "end", at: facts.span(lastEnd - 1) };
        const args = { run: facts.run(run), limit, covers: facts.span(from, to) };
        if (owners.length > 1)
          return { code: "glue-of-any", args: { ...args, blocks: facts.blocks(owners), shortest } };
        const [block] = owners;
        const stop = (isForwards ? pinned.stopsEarliest : pinned.stopsLatest)[block];
        if (stop === "neighbor" || stop === "neighbor-and-no-room")
          args.limit = isForwards ? facts.startLimit(pinned, block) : facts.endLimit(pinned, block);
        return { code: "glue", args: { ...args, block: facts.block(block) } };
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
    return narrowing(view, openIn(view, from, to), 1 << color, [block], (facts) => {
      const [start, end] = [facts.startLimit(pinned, block), facts.endLimit(pinned, block)];
      return { code: "squeezed", args: { block: facts.block(block), start, end, covers: facts.span(from, to) } };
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
    return narrowing(view, openIn(view, run.end, next.start), 1 << run.color, [block], (facts) => {
      const covers = facts.span(run.end, next.start);
      return {
        code: "joining",
        args: { block: facts.block(block), run: facts.run(run), next: facts.run(next), covers },
      };
    });
  });
}

function areOneBlock(run: Run | undefined, next: Run | undefined): boolean {
  return run?.owners.length === 1 && next?.owners.length === 1 && run.owners[0].block === next.owners[0].block;
}
