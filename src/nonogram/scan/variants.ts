// The ways to read a few lines differently that leave the rows and the columns with the same number of filled cells.
import type { Budget } from "../../core/budget.js";
import { sum } from "../../core/numbers.js";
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

/**
 * Those that cost less than `bound` more than `base`, the cheapest first. `base` itself is one, if its totals agree. An
 * illegible page has millions, so of each number of swaps only the `most` cheapest are kept.
 */
export function variantsOf(
  base: Choice,
  lines: readonly (readonly Reading[])[],
  height: number,
  { bound, most }: { readonly bound: number; readonly most: number },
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
    .sort(byCost);
  const placesByTilt = new Map<number, number[]>();
  for (const [place, { tilt }] of swaps.entries())
    if (!placesByTilt.get(tilt)?.push(place)) placesByTilt.set(tilt, [place]);

  const bySwaps = Array.from({ length: MOST_SWAPS }, () => ({ variants: [] as Variant[], dearest: bound }));
  const extend = (taken: readonly Swap[], from: number, extraCost: number, tilt: number): void => {
    const isFree = ({ line }: Swap): boolean => taken.every((swap) => swap.line !== line);
    const kept = bySwaps[taken.length];
    for (const place of placesByTilt.get(-tilt || 0) ?? []) {
      const last = swaps[place];
      if (extraCost + last.extraCost >= kept.dearest) break;
      budget.spend(5);
      if (place < from || !isFree(last)) continue;
      if (kept.variants.push({ extraCost: extraCost + last.extraCost, swaps: [...taken, last] }) < 2 * most) continue;
      kept.variants = kept.variants.sort(byCost).slice(0, most);
      kept.dearest = kept.variants[most - 1].extraCost;
    }
    if (taken.length + 1 === MOST_SWAPS) return;
    for (let place = from; place < Math.min(swaps.length, MOST_COMBINED); place++) {
      const swap = swaps[place];
      if (swap.extraCost >= 0 && extraCost + 2 * swap.extraCost >= bound) break;
      if (isFree(swap)) extend([...taken, swap], place + 1, extraCost + swap.extraCost, tilt + swap.tilt);
    }
  };
  const tilt = base.reduce((sum, reading, line) => sum + tiltOf(reading, line), 0);
  extend([], 0, 0, tilt);
  const unchanged = tilt === 0 ? [{ extraCost: 0, swaps: [] }] : [];
  return [...unchanged, ...bySwaps.flatMap(({ variants }) => variants.sort(byCost).slice(0, most))].sort(byCost);
}

function byCost(one: Swap | Variant, other: Swap | Variant): number {
  return one.extraCost - other.extraCost;
}

export function applied(base: Choice, { swaps }: Variant): Choice {
  const choice = [...base];
  for (const { line, reading } of swaps) choice[line] = reading;
  return choice;
}

export function totalOf({ clue }: Reading): number {
  return sum(clue);
}
