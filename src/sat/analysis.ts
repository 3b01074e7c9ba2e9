// Turns a conflict into a nogood by replacing literals with their reasons, until one literal of the newest level is
// left: the first unique implication point (first UIP), from GRASP. Literals that the others imply are then dropped,
// which is MiniSat's recursive clause minimization. Since literals are bounds, each entry is asked only for as much as
// the conflict needs of it.
import * as activity from "./activity";
import { charge, IS_CHECKED, ints, NONE } from "./host";
import { not, sideOf } from "./literal";
import * as nogoods from "./nogoods";
import { leadsToConflict } from "./replay";
import * as trail from "./trail";
import { minimizeDepth } from "./tuning";

/** The result. Its first literal is the only one of the newest level. Until the end, it holds entries instead. */
export let nogood = NONE;
export let size = 0;
/** Its literal block distance (LBD): the number of decision levels that it spans. */
export let lbd = 0;
export let conflicts = 0;

// By entry, and 0 between analyses.
/** The strongest of its literals that the conflict rests on. */
let needed = NONE;
/** A literal of it that follows from the nogood, and one that could not be shown to. */
let proved = NONE;
let unproved = NONE;
let touched = NONE;
let touchedCount = 0;
/** By side: the newest entry that is in the nogood, or 0. It implies the side's older ones. */
let strongestEntry = NONE;
/** By level: the last conflict whose nogood had a literal of that level. */
let levelSeenAt = NONE;
let unresolved = 0;
let visits = 0;

export function setUp(): void {
  const entries = trail.cutCount + 1;
  nogood = ints(entries);
  needed = ints(entries);
  proved = ints(entries);
  unproved = ints(entries);
  touched = ints(entries);
  levelSeenAt = ints(entries);
  strongestEntry = ints(trail.bound.length);
  conflicts = touchedCount = 0;
}

/** Analyses the trail's recorded conflict, which must involve the newest level. */
export function run(): void {
  conflicts++;
  size = 1;
  unresolved = visits = 0;
  need(not(trail.failedLiteral));
  needReason(trail.failedReason, trail.failedSecondReason, 0);
  let index = trail.size - 1;
  for (; needed[index] === 0 || --unresolved > 0; index--) {
    const entry = trail.entryAt(index);
    if (needed[index] === 0) continue;
    assert(
      entry.secondReason !== trail.BY_NOGOOD || nogoods.store[entry.reason + nogoods.HEADER] === not(entry.literal),
      "A nogood that is a reason has the denied literal first.",
    );
    needReason(entry.reason, entry.secondReason, entry.literal - needed[index]);
  }
  nogood[0] = index;
  for (let at = 0; at < touchedCount; at++) activity.bump(needed[touched[at]]);
  activity.decayScores();
  dropImplied();
  dropWeakerBounds();
  measureLbd();
  for (let at = 0; at < size; at++) nogood[at] = needed[nogood[at]];
  while (touchedCount > 0) forget(touched[--touchedCount]);
  if (IS_CHECKED) checkNogood();
  charge(visits);
}

function checkNogood(): void {
  assert(lbd >= 1 && lbd <= size, "A nogood spans some levels, and no more than it has literals.");
  for (let at = 0; at < size; at++) {
    assert(trail.isTrue(nogood[at]), "A new nogood is violated.");
    const index = trail.entryOf(nogood[at]);
    assert(
      (trail.entryAt(index).level === trail.depth) === (at === 0),
      "Only its first literal is of the newest level.",
    );
    assert((needed[index] | proved[index] | unproved[index]) === 0, "The analysis leaves no marks.");
  }
  assert(leadsToConflict(nogood, size, strongestEntry), "The conflict follows from the nogood alone.");
}

function forget(index: i32): void {
  needed[index] = 0;
  proved[index] = 0;
  unproved[index] = 0;
  strongestEntry[sideOf(trail.entryAt(index).literal)] = 0;
}

/** `surplus` is how much further the entry moved its bound than is needed. */
function needReason(reason: i32, secondReason: i32, surplus: i32): void {
  if (secondReason === trail.BY_NOGOOD) {
    nogoods.markUsed(reason, conflicts);
    const end = reason + nogoods.HEADER + nogoods.store[reason + nogoods.SIZE];
    for (let at = reason + nogoods.HEADER + 1; at < end; at++) need(nogoods.store[at]);
  } else if (secondReason === trail.BY_PUSH) {
    need(reason - surplus);
  } else {
    need(reason);
    need(secondReason);
  }
}

function need(literal: i32): void {
  assert(trail.isTrue(literal), "A conflict rests on what holds.");
  const index = trail.entryOf(literal);
  const level = trail.entryAt(index).level;
  visits++;
  if (level === 0 || needed[index] >= literal) return;
  if (needed[index] === 0) {
    touched[touchedCount++] = index;
    if (level === trail.depth) unresolved++;
    else nogood[size++] = index;
  }
  needed[index] = literal;
}

function dropImplied(): void {
  noteStrongest();
  for (let at = 0; at < size; at++) levelSeenAt[trail.entryAt(nogood[at]).level] = conflicts;
  let kept = 1;
  for (let at = 1; at < size; at++) {
    if (!reasonFollows(nogood[at], needed[nogood[at]], minimizeDepth)) nogood[kept++] = nogood[at];
  }
  size = kept;
}

/** This comes second, since a weaker bound may be just what allowed a stronger one to be dropped. */
function dropWeakerBounds(): void {
  noteStrongest();
  let kept = 1;
  for (let at = 1; at < size; at++) {
    if (strongestEntry[sideOf(needed[nogood[at]])] === nogood[at]) nogood[kept++] = nogood[at];
  }
  size = kept;
}

function noteStrongest(): void {
  for (let at = 0; at < size; at++) strongestEntry[sideOf(needed[nogood[at]])] = 0;
  for (let at = 0; at < size; at++) {
    const side = sideOf(needed[nogood[at]]);
    strongestEntry[side] = max(strongestEntry[side], nogood[at]);
  }
}

function measureLbd(): void {
  lbd = 0;
  for (let at = 0; at < size; at++) {
    const level = trail.entryAt(nogood[at]).level;
    lbd += i32(levelSeenAt[level] === conflicts);
    levelSeenAt[level] = 0;
  }
}

/** Whether the reason for one of an entry's literals follows from the nogood's older entries. */
function reasonFollows(index: i32, literal: i32, reach: i32): bool {
  const entry = trail.entryAt(index);
  const reason = entry.reason;
  if (entry.secondReason === trail.BY_DECISION || reach === 0) return false;
  if (entry.secondReason === trail.BY_PUSH) return follows(reason - (entry.literal - literal), index, reach);
  if (entry.secondReason !== trail.BY_NOGOOD)
    return follows(reason, index, reach) && follows(entry.secondReason, index, reach);
  const end = reason + nogoods.HEADER + nogoods.store[reason + nogoods.SIZE];
  for (let at = reason + nogoods.HEADER + 1; at < end; at++)
    if (!follows(nogoods.store[at], index, reach)) return false;
  return true;
}

/** Only entries older than `dependent` may be used, or two literals could each be dropped for the other. */
function follows(literal: i32, dependent: i32, reach: i32): bool {
  const index = trail.entryOf(literal);
  const level = trail.entryAt(index).level;
  visits++;
  if (level === 0 || needed[index] >= literal || proved[index] >= literal) return true;
  const strongest = strongestEntry[sideOf(literal)];
  if (strongest > index && strongest < dependent) return true;
  if (levelSeenAt[level] !== conflicts || (unproved[index] !== 0 && unproved[index] <= literal)) return false;
  const isProved = reasonFollows(index, literal, reach - 1);
  if ((needed[index] | proved[index] | unproved[index]) === 0) touched[touchedCount++] = index;
  if (isProved) proved[index] = literal;
  else unproved[index] = literal;
  return isProved;
}
