// Loose pieces, like pebbles in a rattle, multiply the positions and seldom matter. A captive is a piece that never
// parts from some larger one, its host. Any plan that splits the whole also splits what is left without the captives,
// in no more moves. So if that is locked, the whole is; and if its shortest plan still works with each captive riding
// along with its host, that plan is the shortest for the whole. A captive that gets in the way is put back.
import { Blocking } from "./blocking.js";
import type { Clearances } from "./clearances.js";
import { type MovableSets, pushedSets } from "./movable-sets.js";
import { moved, type Part, restricted, type Slide, sidesAfter } from "./part.js";
import { ENDLESS } from "./runs.js";
import { type Outcome, type Search, search } from "./search.js";

/** A captive that leaves its set with no more positions than this is kept in later trials, as a wall for others. */
const FEW_POSITIONS = 32;

/** Gives undefined if there is no captive that can be left out. */
export function* searchWithoutCaptives(
  clearances: Clearances,
  part: Part,
  movableSets: MovableSets,
): Search<Outcome | undefined> {
  const hostOf = yield* findCaptives(clearances, part);
  while (hostOf.size > 0) {
    const rest = restricted(part, (piece) => !hostOf.has(piece));
    const outcome = rest.pieces.length > 1 ? yield* search(clearances, rest, movableSets) : { positions: 1 };
    if (!outcome.slides) return outcome;
    const slides = outcome.slides.map((slide) => ({
      ...slide,
      pieces: part.pieces.filter((piece) => slide.pieces.includes(hostOf.get(piece) ?? piece)),
    }));
    const colliding = firstCollision(clearances, part, slides);
    if (!colliding) return { ...outcome, slides };
    for (const piece of colliding) hostOf.delete(piece);
  }
  return undefined;
}

/** Adds the pieces one by one, the largest first, and sees which earlier ones each cannot get away from. */
function* findCaptives(clearances: Clearances, part: Part): Search<Map<number, number>> {
  const { cellCounts } = clearances;
  const hostOf = new Map<number, number>();
  // For each piece that takes part in the trials, the largest piece that it is known never to part from.
  const leaderOf = new Map<number, number>();
  for (const piece of part.pieces.toSorted((one, other) => cellCounts[other] - cellCounts[one])) {
    leaderOf.set(piece, piece);
    const trial = restricted(part, (other) => leaderOf.has(other));
    const { pieces, positions } = yield* lockedSetAround(clearances, trial, piece);
    const leaders = [...leaderOf.keys()].filter((other) => leaderOf.get(other) === other && pieces.includes(other));
    for (const other of pieces) leaderOf.set(other, leaders[0]);
    // With more leaders than itself and a host, the piece is what holds the others together.
    if (leaders.length !== 2) continue;
    hostOf.set(piece, leaders[0]);
    if (positions > FEW_POSITIONS) leaderOf.delete(piece);
  }
  return hostOf;
}

function* lockedSetAround(
  clearances: Clearances,
  part: Part,
  piece: number,
): Search<{ pieces: readonly number[]; positions: number }> {
  let around = part;
  while (around.pieces.length > 1) {
    const { slides, positions } = yield* search(clearances, around, pushedSets);
    if (!slides) return { pieces: around.pieces, positions };
    const [staying, leaving] = sidesAfter(around, slides);
    around = staying.pieces.includes(piece) ? staying : leaving;
    yield 0;
  }
  return { pieces: around.pieces, positions: 1 };
}

function firstCollision(clearances: Clearances, part: Part, slides: readonly Slide[]): number[] | undefined {
  const { pieces } = part;
  const graph = new Blocking(clearances, pieces);
  try {
    let current = part;
    for (const slide of slides) {
      graph.place(current.offsets);
      const goesForward = pieces.map((piece) => slide.pieces.includes(piece) === slide.distance > 0);
      for (let member = 0; member < pieces.length; member++) {
        if (!goesForward[member]) continue;
        const blocker = goesForward.findIndex(
          (isForward, other) =>
            !isForward && graph.roomBetween(slide.axis, member, other) < Math.min(Math.abs(slide.distance), ENDLESS),
        );
        if (blocker >= 0) return [pieces[member], pieces[blocker]];
      }
      if (Number.isFinite(slide.distance)) current = moved(current, slide);
    }
    return undefined;
  } finally {
    graph.release();
  }
}
