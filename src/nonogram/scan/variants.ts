// The ways to read a few lines differently that leave the rows and the columns with the same number of filled cells.
import type { Budget } from "../../core/budget.js";
import type { Reading } from "./stages.js";

/** A reading for each line: rows and then columns. */
export type Choice = readonly Reading[];

interface Swap {
  readonly line: number;
  readonly reading: Reading;
  readonly extraCost: number;
  /** What it adds to the rows' total, less what it adds to the columns'. */
  readonly tilt: number;
}

export interface Variant {
  readonly extraCost: number;
  readonly swaps: readonly Swap[];
}

const MOST_SWAPS = 3;
/** Only so many of the cheapest are combined. The last swap of a variant may be any. */
const MOST_COMBINED = 150;

/** Those that cost less than `bound` more than `base`, the cheapest first. `base` itself is one, if its totals agree. */
export function variantsOf(
  base: Choice,
  lines: readonly (readonly Reading[])[],
  height: number,
  bound: number,
  budget: Budget,
): Variant[] {
  const tiltOf = (reading: Reading, line: number): number => (line < height ? 1 : -1) * totalOf(reading);
  const swaps = lines
    .flatMap((readings, line) =>
      readings
        .filter((reading) => reading !== base[line])
        .map(
          (reading): Swap => ({
            line,
            reading,
            extraCost: reading.cost - base[line].cost,
            tilt: tiltOf(reading, line) - tiltOf(base[line], line),
          }),
        ),
    )
    .filter(({ extraCost }) => extraCost < Infinity)
    .sort((one, other) => one.extraCost - other.extraCost);
  const placesByTilt = new Map<number, number[]>();
  for (const [place, { tilt }] of swaps.entries())
    if (!placesByTilt.get(tilt)?.push(place)) placesByTilt.set(tilt, [place]);

  const variants: Variant[] = [];
  const extend = (taken: readonly Swap[], from: number, extraCost: number, tilt: number): void => {
    const isFree = ({ line }: Swap): boolean => taken.every((swap) => swap.line !== line);
    for (const place of placesByTilt.get(-tilt || 0) ?? []) {
      const last = swaps[place];
      if (extraCost + last.extraCost >= bound) break;
      budget.spend(5);
      if (place >= from && isFree(last))
        variants.push({ extraCost: extraCost + last.extraCost, swaps: [...taken, last] });
    }
    if (taken.length + 1 === MOST_SWAPS) return;
    for (let place = from; place < Math.min(swaps.length, MOST_COMBINED); place++) {
      const swap = swaps[place];
      if (swap.extraCost >= 0 && extraCost + 2 * swap.extraCost >= bound) break;
      if (isFree(swap)) extend([...taken, swap], place + 1, extraCost + swap.extraCost, tilt + swap.tilt);
    }
  };
  const tilt = base.reduce((sum, reading, line) => sum + tiltOf(reading, line), 0);
  if (tilt === 0) variants.push({ extraCost: 0, swaps: [] });
  extend([], 0, 0, tilt);
  return variants.sort((one, other) => one.extraCost - other.extraCost);
}

export function applied(base: Choice, { swaps }: Variant): Choice {
  const choice = [...base];
  for (const { line, reading } of swaps) choice[line] = reading;
  return choice;
}

export function totalOf({ clue }: Reading): number {
  return clue.reduce((sum, block) => sum + block, 0);
}
