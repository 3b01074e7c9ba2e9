// One line as a player sees it: its runs of filled cells, and how far each block can be pushed either way. The
// limits come in three strengths, since what a player has to notice decides what the technique is called.
import { lowestBit } from "../solve/bits.js";
import { isSettled } from "../solve/line-logic.js";

export const BLANK = 1;

export interface ViewedBlock {
  readonly length: number;
  readonly color: number;
}

/** Settled cells of one colour, from `start` up to `end`, with the blocks that they could belong to. */
export interface Run {
  readonly start: number;
  readonly end: number;
  readonly color: number;
  owners: Owner[];
}

/** A block, and where it could start if it held the run. */
export interface Owner {
  readonly block: number;
  readonly earliest: number;
  readonly latest: number;
}

/** What stops a block: the line's end, its neighbour, a cell that it cannot cover, both, or a run that it cannot leave. */
export type Stop = "edge" | "neighbor" | "no-room" | "neighbor-and-no-room" | Run;

/** By block: the first and the last cell at which it can start. */
export interface Limits {
  readonly earliest: number[];
  readonly latest: number[];
  readonly stopsEarliest: Stop[];
  readonly stopsLatest: Stop[];
}

export class LineView {
  /** A bit for each colour that a cell could be, with BLANK for the background. */
  readonly cells: Int32Array;
  readonly blocks: readonly ViewedBlock[];
  readonly runs: Run[] = [];
  private cache: { packed?: Limits; fitted?: Limits; pinned?: Limits; coverable?: Int32Array } = {};

  /** Assumes that the clue has a placement. */
  constructor(cells: Int32Array, blocks: readonly ViewedBlock[]) {
    this.cells = cells;
    this.blocks = blocks;
    for (let start = 0, end = 1; start < cells.length; start = end++) {
      if (cells[start] === BLANK || !isSettled(cells[start])) continue;
      while (end < cells.length && cells[end] === cells[start]) end++;
      this.runs.push({ start, end, color: lowestBit(cells[start]), owners: [] });
    }
  }

  /** From the clue alone, in what is left between the finished ends of the line. */
  get packed(): Limits {
    this.cache.packed ??= this.pack();
    return this.cache.packed;
  }

  /** Also keeping each block off the cells that cannot have its colour. */
  get fitted(): Limits {
    this.cache.fitted ??= this.push(copyOf(this.packed), true);
    return this.cache.fitted;
  }

  /** Also leaving no run uncovered. */
  get pinned(): Limits {
    this.cache.pinned ??= this.pin(copyOf(this.fitted));
    return this.cache.pinned;
  }

  /** The runs, with their owners filled in. */
  get ownedRuns(): readonly Run[] {
    this.cache.pinned ??= this.pin(copyOf(this.fitted));
    return this.runs;
  }

  /** By cell: the colours of the blocks that can lie on it, within their pinned limits. */
  get coverable(): Int32Array {
    if (this.cache.coverable) return this.cache.coverable;
    const coverable = new Int32Array(this.cells.length);
    const { earliest, latest } = this.pinned;
    this.blocks.forEach(({ length, color }, block) => {
      for (let at = earliest[block], room = 0, marked = at; at < latest[block] + length; at++) {
        room = this.allows(at, color) ? room + 1 : 0;
        if (room < length) continue;
        for (marked = Math.max(marked, at - length + 1); marked <= at; marked++) coverable[marked] |= 1 << color;
      }
    });
    this.cache.coverable = coverable;
    return coverable;
  }

  isOpen(position: number): boolean {
    return position >= 0 && position < this.cells.length && !isSettled(this.cells[position]);
  }

  has(position: number, color: number): boolean {
    return position >= 0 && position < this.cells.length && this.cells[position] === 1 << color;
  }

  allows(position: number, color: number): boolean {
    return position >= 0 && position < this.cells.length && ((this.cells[position] >> color) & 1) === 1;
  }

  fits(block: number, start: number): boolean {
    const { length, color } = this.blocks[block];
    for (let at = start; at < start + length; at++) if (!this.allows(at, color)) return false;
    return true;
  }

  /** The least distance from a block's start to the next one's. */
  stride(block: number): number {
    const { length, color } = this.blocks[block];
    return length + (this.blocks[block + 1]?.color === color ? 1 : 0);
  }

  /** The part between the line's settled ends. A run that may still grow is part of it. */
  unfinishedPart(): [from: number, to: number] {
    const { cells } = this;
    let [from, to] = [0, cells.length];
    while (from < to && !this.isOpen(from)) from++;
    while (to > from && !this.isOpen(to - 1)) to--;
    return [
      this.runs.find((run) => run.end === from)?.start ?? from,
      this.runs.find((run) => run.start === to)?.end ?? to,
    ];
  }

  private pack(): Limits {
    const { blocks, runs } = this;
    const [from, to] = this.unfinishedPart();
    const doneBefore = runs.filter((run) => run.end <= from).length;
    const firstDoneAfter = blocks.length - runs.filter((run) => run.start >= to).length;
    const finishedRun = (block: number): Run | undefined =>
      block < doneBefore
        ? runs[block]
        : block >= firstDoneAfter
          ? runs[runs.length - blocks.length + block]
          : undefined;
    const stops = blocks.map((_, block): Stop => finishedRun(block) ?? "edge");
    const earliest = blocks.map((_, block) => finishedRun(block)?.start ?? from);
    const latest = blocks.map(({ length }, block) => finishedRun(block)?.start ?? to - length);
    return this.push({ earliest, latest, stopsEarliest: stops, stopsLatest: [...stops] }, false);
  }

  /** Lets the blocks push each other, and with `mustFit`, moves each on until its cells allow its colour. */
  private push(limits: Limits, mustFit: boolean): Limits {
    const { earliest, latest, stopsEarliest, stopsLatest } = limits;
    const count = this.blocks.length;
    for (let block = 0; block < count; block++) {
      if (block > 0 && earliest[block] < earliest[block - 1] + this.stride(block - 1)) {
        earliest[block] = earliest[block - 1] + this.stride(block - 1);
        stopsEarliest[block] = "neighbor";
      }
      for (; mustFit && !this.fits(block, earliest[block]); earliest[block]++)
        stopsEarliest[block] = withNoRoom(stopsEarliest[block]);
    }
    for (let block = count - 1; block >= 0; block--) {
      if (block + 1 < count && latest[block] > latest[block + 1] - this.stride(block)) {
        latest[block] = latest[block + 1] - this.stride(block);
        stopsLatest[block] = "neighbor";
      }
      for (; mustFit && !this.fits(block, latest[block]); latest[block]--)
        stopsLatest[block] = withNoRoom(stopsLatest[block]);
    }
    return limits;
  }

  /** A run's first possible owner cannot start after it, and its last cannot end before it. */
  private pin(limits: Limits): Limits {
    for (let hasMoved = true; hasMoved; ) {
      hasMoved = false;
      let firstInReach = 0;
      for (const run of this.runs) {
        while (limits.latest[firstInReach] + this.blocks[firstInReach].length < run.end) firstInReach++;
        run.owners = this.ownersOf(run, limits, firstInReach);
        const first = run.owners[0];
        const last = run.owners[run.owners.length - 1];
        if (limits.latest[first.block] > first.latest) {
          limits.latest[first.block] = first.latest;
          limits.stopsLatest[first.block] = run;
          hasMoved = true;
        }
        if (limits.earliest[last.block] < last.earliest) {
          limits.earliest[last.block] = last.earliest;
          limits.stopsEarliest[last.block] = run;
          hasMoved = true;
        }
      }
      if (hasMoved) this.push(limits, true);
    }
    return limits;
  }

  private ownersOf(run: Run, limits: Limits, firstInReach: number): Owner[] {
    // The room around the run, as far as any block so far has needed to know it.
    let from = run.start;
    let to = run.end;
    const owners: Owner[] = [];
    for (let block = firstInReach; block < this.blocks.length && limits.earliest[block] <= run.start; block++) {
      const { length, color } = this.blocks[block];
      if (color !== run.color || length < run.end - run.start) continue;
      while (from > run.end - length && this.allows(from - 1, color)) from--;
      while (to < run.start + length && this.allows(to, color)) to++;
      const earliest = Math.max(limits.earliest[block], run.end - length, from);
      const latest = Math.min(limits.latest[block], run.start, to - length);
      if (earliest <= latest) owners.push({ block, earliest, latest });
    }
    return owners;
  }
}

function withNoRoom(stop: Stop): Stop {
  return stop === "neighbor" || stop === "neighbor-and-no-room" ? "neighbor-and-no-room" : "no-room";
}

function copyOf({ earliest, latest, stopsEarliest, stopsLatest }: Limits): Limits {
  return {
    earliest: [...earliest],
    latest: [...latest],
    stopsEarliest: [...stopsEarliest],
    stopsLatest: [...stopsLatest],
  };
}
