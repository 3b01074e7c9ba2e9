// The current bounds of all variables, and the history of how they came about.
import { Ints, IS_CHECKED, ints, NONE } from "./host";
import { atLeast, atMost, not, SIDE_SPAN, sideOf, TRUE, variableOf } from "./literal";

// A reason is a pair of true literals, unless its second half is one of these tags.
/** The first half is a stored nogood. */
export const BY_NOGOOD = -1;
/** The first half is a bound that pushes this one along step for step, so a weaker claim has a weaker reason. */
export const BY_PUSH = -2;
export const BY_DECISION = -3;

/** One move of one bound. Entry 0 stands for all that holds from the start. */
@unmanaged
export class Entry {
  literal: i32;
  boundBefore: i32;
  /** The entry before it on the same side. */
  entryBefore: i32;
  level: i32;
  reason: i32;
  secondReason: i32;
}

/** By side: the strongest literal that holds. */
export let bound = NONE;
/** By variable, for phase saving: "at least v" for the value v that it had last, or was asked to try next. */
export let savedPhase = NONE;
/** How many ways there are to cut a variable's range in two, over all variables. No trail is longer. */
export let cutCount = 0;
/** By side: added to an open literal, gives its slot. Slots number the open literals from 0 to 2 * cutCount - 1. */
export let slotShift = NONE;
export let size = 1;
/** The decision level: the number of decisions in force. */
export let depth = 0;

// After `imply` has returned false: the literal that could not be made true, and why it should have been.
export let failedLiteral = TRUE;
export let failedReason = TRUE;
export let failedSecondReason = TRUE;

let entries: usize = 0;
/** By depth: the size of the trail before the next decision. */
let sizeAtDepth = NONE;
/** By side. */
let newestEntry = NONE;

/** Variable v ranges from 0 to `maxima[v]`, which is below 1,023. `maxima[0]` is 0. */
export function setUp(maxima: Ints): void {
  cutCount = 0;
  for (let variable = 0; variable < maxima.length; variable++) cutCount += maxima[variable];
  bound = ints(2 * maxima.length);
  slotShift = ints(2 * maxima.length);
  newestEntry = ints(2 * maxima.length);
  savedPhase = ints(maxima.length);
  entries = changetype<usize>(ints((cutCount + 1) * i32(offsetof<Entry>() / 4)));
  sizeAtDepth = ints(cutCount + 1);
  entryAt(0).boundBefore = -1;
  size = 1;
  depth = 0;
  // The slots of a literal and of its negation lie equally far from the two ends.
  for (let variable = 0, cuts = 0; variable < maxima.length; cuts += maxima[variable++]) {
    bound[2 * variable] = atLeast(variable, 0);
    bound[2 * variable + 1] = atMost(variable, maxima[variable]);
    savedPhase[variable] = atLeast(variable, 0);
    slotShift[2 * variable] = cuts - atLeast(variable, 1);
    slotShift[2 * variable + 1] = 2 * cutCount - 1 - cuts - atMost(variable, 0);
  }
}

export function entryAt(index: i32): Entry {
  assert(index >= 0 && index <= cutCount, "An entry lies within the trail.");
  return changetype<Entry>(entries + usize(index) * offsetof<Entry>());
}

export function isTrue(literal: i32): bool {
  return bound[sideOf(literal)] >= literal;
}

export function isFalse(literal: i32): bool {
  return isTrue(not(literal));
}

export function isOpen(literal: i32): bool {
  return !isTrue(literal) && !isFalse(literal);
}

export function lowest(variable: i32): i32 {
  return bound[2 * variable] & SIDE_SPAN;
}

/** Makes a literal true that is not true yet. Returns false, and records the conflict, if it is false. */
export function imply(literal: i32, reason: i32, secondReason: i32): bool {
  const side = sideOf(literal);
  if (IS_CHECKED) checkImplication(literal, reason, secondReason);
  if (bound[side ^ 1] >= not(literal)) {
    failedLiteral = literal;
    failedReason = reason;
    failedSecondReason = secondReason;
    return false;
  }
  const entry = entryAt(size);
  entry.literal = literal;
  entry.boundBefore = bound[side];
  entry.entryBefore = newestEntry[side];
  entry.level = depth;
  entry.reason = reason;
  entry.secondReason = secondReason;
  newestEntry[side] = size++;
  bound[side] = literal;
  return true;
}

function checkImplication(literal: i32, reason: i32, secondReason: i32): void {
  assert(!isTrue(literal), "What is implied is new.");
  assert(secondReason === BY_NOGOOD || isTrue(reason), "A reason holds.");
  assert(secondReason < 0 || isTrue(secondReason), "A second reason holds.");
  assert(secondReason !== BY_DECISION || isOpen(literal), "A decision is open.");
}

/** Assumes an open literal, on a level of its own. */
export function decide(literal: i32): void {
  sizeAtDepth[depth++] = size;
  imply(literal, TRUE, BY_DECISION);
}

/** The decisions in force count from 0. */
export function decisionAt(index: i32): i32 {
  return entryAt(sizeAtDepth[index]).literal;
}

/** The entry at which a true literal became true. */
export function entryOf(literal: i32): i32 {
  let index = newestEntry[sideOf(literal)];
  while (entryAt(index).boundBefore >= literal) index = entryAt(index).entryBefore;
  return index;
}

/** Undoes everything after the first `toDepth` decisions, and saves their phases for next time. */
export function backtrack(toDepth: i32): void {
  const toSize = sizeAtDepth[toDepth];
  for (let index = size - 1; index >= toSize; index--) {
    const entry = entryAt(index);
    const undone = entry.literal;
    const side = sideOf(undone);
    const before = savedPhase[variableOf(undone)];
    bound[side] = entry.boundBefore;
    newestEntry[side] = entry.entryBefore;
    savedPhase[variableOf(undone)] = select(min(before, not(undone) - 1), max(before, undone), side & 1);
  }
  size = toSize;
  depth = toDepth;
}
