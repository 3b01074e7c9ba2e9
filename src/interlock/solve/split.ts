// The full search settles nearly every real puzzle at once. Where it does not, two narrower ones take turns with it.
// Turns are counted in work, so the result does not depend on the clock.
import { searchWithoutCaptives } from "./captives.js";
import type { Clearances } from "./clearances.js";
import { everySet, pushedSets } from "./movable-sets.js";
import type { Part, Slide } from "./part.js";
import { type Outcome, type Search, search } from "./search.js";

const HEAD_START = 3_000_000;
const FULL_TURN = 400_000;
const NARROW_TURN = 100_000;

/** Slides of which the last takes pieces away, or undefined if the part is locked. */
export function findSplit(clearances: Clearances, part: Part, mustBeShortest: boolean): readonly Slide[] | undefined {
  const { budget } = clearances;
  const takeTurn = <Result>(contender: Search<Result>, work: number): IteratorResult<number, Result> => {
    const end = budget.work + work;
    let state = contender.next();
    while (!state.done && budget.work < end) state = contender.next();
    return state;
  };
  const full: Search<Outcome | undefined> = search(clearances, part, everySet);
  const pushing: Search<Outcome | undefined> = search(clearances, part, pushedSets);
  const lightened = searchWithoutCaptives(clearances, part, mustBeShortest ? everySet : pushedSets);
  try {
    let pushed: readonly Slide[] | undefined;
    for (let work = HEAD_START; ; work = FULL_TURN) {
      const progress = takeTurn(full, work);
      if (progress.done) return progress.value?.slides;
      const byPushing = takeTurn(pushing, NARROW_TURN);
      if (byPushing.done && byPushing.value) {
        pushed = byPushing.value.slides;
        if (!pushed || !mustBeShortest) return pushed;
      }
      if (pushed && pushed.length <= progress.value) return pushed;
      const byLightening = takeTurn(lightened, NARROW_TURN);
      if (byLightening.done && byLightening.value) return byLightening.value.slides;
    }
  } finally {
    for (const contender of [full, pushing, lightened]) contender.return(undefined);
  }
}
