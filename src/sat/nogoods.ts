// The learnt clauses. Each is stored as its negation, a "nogood": literals that cannot all hold. That is the form in
// which conflicts produce them and reasons consume them. Each has two watched literals, as in Chaff, and is not
// looked at until one of those comes true.
import { charge, enlarged, Ints, ints, NONE } from "./host";
import { not, sideOf } from "./literal";
import * as proof from "./proof";
import * as trail from "./trail";
import { lastingLbd, shareForgotten, usefulLbd } from "./tuning";

// A nogood is the position in `store` of its header. Its first two literals are the watched ones.
export const SIZE = 0;
const LBD = 1;
const LAST_USED = 2;
export const HEADER = 3;

// A list of watchers is a stretch of `watchers`, described by three numbers in `lists`.
const LIST_START = 0;
const LIST_END = 1;
const LIST_LIMIT = 2;
const LIST_FIELDS = 3;

const FIRST_CAPACITY = 4096;
const USEFUL_FOR_CONFLICTS = 10_000;

export let store = NONE;
let stored = 0;
/** Pairs: a nogood, and a blocking literal, whose truth shows at a glance that the nogood is satisfied. */
let watchers = NONE;
let watchersUsed = 0;
let lists = NONE;
let visits = 0;

export function setUp(): void {
  store = ints(FIRST_CAPACITY);
  watchers = ints(FIRST_CAPACITY);
  lists = ints(2 * trail.cutCount * LIST_FIELDS);
  stored = watchersUsed = visits = 0;
}

/** The watchers looked at since it was last asked. */
export function takeVisits(): i32 {
  const count = visits;
  visits = 0;
  return count;
}

/** Stores two or more literals. Their LBD is the number of levels that they span; with 0 they are kept for good. */
export function add(literals: Ints, size: i32, lbd: i32, now: i32): i32 {
  const nogood = stored;
  stored += HEADER + size;
  if (stored > store.length) store = enlarged(store, stored);
  store[nogood + SIZE] = size;
  store[nogood + LBD] = lbd;
  store[nogood + LAST_USED] = now;
  for (let at = 0; at < size; at++) store[nogood + HEADER + at] = literals[at];
  watchFirstTwo(nogood);
  return nogood;
}

export function markUsed(nogood: i32, now: i32): void {
  store[nogood + LAST_USED] = now;
}

/** Unit propagation, for a bound that moved from `before` to `reached`. Returns false on a conflict. */
export function propagate(before: i32, reached: i32): bool {
  const shift = trail.slotShift[sideOf(reached)];
  for (let literal = reached; literal > before; literal--) {
    const list = (literal + shift) * LIST_FIELDS;
    if (lists[list + LIST_START] !== lists[list + LIST_END] && !visitWatchers(literal, list)) return false;
  }
  return true;
}

/** A nogood that implies something keeps the literal that it denies in first place. */
function visitWatchers(literal: i32, list: i32): bool {
  const bound = trail.bound;
  const literals = store;
  const end = lists[list + LIST_END];
  let pairs = watchers;
  let kept = lists[list + LIST_START];
  let next = kept;
  let isConsistent = true;
  visits += (end - next) >> 1;
  while (next < end) {
    const nogood = pairs[next];
    let blocker = pairs[next + 1];
    next += 2;
    if (bound[sideOf(blocker)] < blocker && isConsistent) {
      const first = nogood + HEADER;
      const other = literals[first] ^ literals[first + 1] ^ literal;
      blocker = not(other);
      if (bound[sideOf(blocker)] < blocker) {
        const last = first + literals[nogood + SIZE];
        let at = first + 2;
        while (at < last && bound[sideOf(literals[at])] >= literals[at]) at++;
        literals[first] = other;
        if (at < last) {
          literals[first + 1] = literals[at];
          literals[at] = literal;
          watch(literals[first + 1], nogood, blocker);
          pairs = watchers;
          continue;
        }
        literals[first + 1] = literal;
        isConsistent = trail.imply(blocker, nogood, trail.BY_NOGOOD);
      }
    }
    pairs[kept] = nogood;
    pairs[kept + 1] = blocker;
    kept += 2;
  }
  lists[list + LIST_END] = kept;
  return isConsistent;
}

function watchFirstTwo(nogood: i32): void {
  assert(store[nogood + SIZE] >= 2, "A nogood has two literals to watch.");
  const first = store[nogood + HEADER];
  const second = store[nogood + HEADER + 1];
  watch(first, nogood, not(second));
  watch(second, nogood, not(first));
}

function watch(literal: i32, nogood: i32, blocker: i32): void {
  const list = (literal + trail.slotShift[sideOf(literal)]) * LIST_FIELDS;
  if (lists[list + LIST_END] === lists[list + LIST_LIMIT]) moveToLargerStretch(list);
  const end = lists[list + LIST_END];
  watchers[end] = nogood;
  watchers[end + 1] = blocker;
  lists[list + LIST_END] = end + 2;
}

function moveToLargerStretch(list: i32): void {
  const from = lists[list + LIST_START];
  const length = lists[list + LIST_END] - from;
  const start = watchersUsed;
  watchersUsed += 2 * length + 8;
  if (watchersUsed > watchers.length) watchers = enlarged(watchers, watchersUsed);
  for (let at = 0; at < length; at++) watchers[start + at] = watchers[from + at];
  lists[list + LIST_START] = start;
  lists[list + LIST_END] = start + length;
  lists[list + LIST_LIMIT] = watchersUsed;
}

/**
 * Clause database reduction: drops the longest unused of the nogoods with a high LBD (Audemard and Simon's literal
 * block distance), and whatever the facts proved since have made pointless.
 * Assumes no decisions, and that propagation has run to its end.
 */
export function forgetStale(now: i32): void {
  const staleBefore = lastUseOfStalest(now);
  if (proof.isProving) proof.noteFacts();
  lists.fill(0);
  watchersUsed = 0;
  let written = 0;
  for (let nogood = 0, end = 0; nogood < stored; nogood = end) {
    const first = nogood + HEADER;
    end = first + store[nogood + SIZE];
    const isDropped = (isExpendable(nogood, now) && store[nogood + LAST_USED] < staleBefore) || isSatisfied(nogood);
    if (proof.isProving) proof.noteRevision(store, first, end, isDropped);
    if (isDropped) continue;
    store[written + LBD] = store[nogood + LBD];
    store[written + LAST_USED] = store[nogood + LAST_USED];
    let size = 0;
    for (let at = first; at < end; at++) if (!trail.isTrue(store[at])) store[written + HEADER + size++] = store[at];
    store[written + SIZE] = size;
    watchFirstTwo(written);
    written += HEADER + size;
  }
  const work = stored >> 2;
  stored = written;
  charge(work);
}

function isSatisfied(nogood: i32): bool {
  const end = nogood + HEADER + store[nogood + SIZE];
  for (let at = nogood + HEADER; at < end; at++) if (trail.isFalse(store[at])) return true;
  return false;
}

function isExpendable(nogood: i32, now: i32): bool {
  return store[nogood + LBD] > (now - store[nogood + LAST_USED] < USEFUL_FOR_CONFLICTS ? usefulLbd : lastingLbd);
}

/** The time before which the share to be forgotten was last used. Halving finds it with no memory to sort in. */
function lastUseOfStalest(now: i32): i32 {
  const wanted = i32(shareForgotten * f64(countExpendable(now, now + 1)));
  let early = 0;
  for (let late = now + 1; late - early > 1; ) {
    const middle = (early + late) >> 1;
    if (countExpendable(now, middle) <= wanted) early = middle;
    else late = middle;
  }
  return early;
}

function countExpendable(now: i32, usedBefore: i32): i32 {
  let count = 0;
  for (let nogood = 0; nogood < stored; nogood += HEADER + store[nogood + SIZE]) {
    count += i32(isExpendable(nogood, now)) & i32(store[nogood + LAST_USED] < usedBefore);
  }
  return count;
}

/** For the checked build. Assumes that propagation has run to its end. */
export function checkWatches(): void {
  for (let nogood = 0; nogood < stored; nogood += HEADER + store[nogood + SIZE]) {
    const first = store[nogood + HEADER];
    const second = store[nogood + HEADER + 1];
    assert(isWatching(first, nogood) && isWatching(second, nogood), "A nogood is on both of its lists.");
    assert(isSatisfied(nogood) || (trail.isOpen(first) && trail.isOpen(second)), "No nogood has more to imply.");
  }
}

function isWatching(literal: i32, nogood: i32): bool {
  const list = (literal + trail.slotShift[sideOf(literal)]) * LIST_FIELDS;
  for (let at = lists[list + LIST_START]; at < lists[list + LIST_END]; at += 2)
    if (watchers[at] === nogood) return true;
  return false;
}
