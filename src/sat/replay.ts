// For the checked build: follows the trail's reasons forward, to confirm what the analysis has found by going back.
// A nogood that lacks a literal is mostly true all the same, so neither solutions nor proofs would often show it.
import { Ints, NONE } from "./host";
import { not, sideOf } from "./literal";
import * as nogoods from "./nogoods";
import * as trail from "./trail";

/** By side: the strongest literal that has been derived, or 0. */
let derived = NONE;

/** Whether the recorded conflict follows from some literals and the facts. `scratch` is by side, and 0 before and after. */
export function leadsToConflict(literals: Ints, size: i32, scratch: Ints): bool {
  derived = scratch;
  for (let at = 0; at < size; at++) derive(literals[at]);
  for (let index = 1; index < trail.size; index++) {
    const entry = trail.entryAt(index);
    // The reason of a fact may be a nogood that is forgotten.
    if (entry.level === 0) continue;
    if (entry.secondReason === trail.BY_PUSH) {
      const shortfall = max(entry.reason - derived[sideOf(entry.reason)], 0);
      if (entry.literal - shortfall > entry.boundBefore) derive(entry.literal - shortfall);
    } else if (entry.secondReason !== trail.BY_DECISION && reasonHolds(entry.reason, entry.secondReason)) {
      derive(entry.literal);
    }
  }
  const isReached = holds(not(trail.failedLiteral)) && reasonHolds(trail.failedReason, trail.failedSecondReason);
  derived.fill(0);
  return isReached;
}

function derive(literal: i32): void {
  derived[sideOf(literal)] = max(derived[sideOf(literal)], literal);
}

function holds(literal: i32): bool {
  return derived[sideOf(literal)] >= literal || trail.entryAt(trail.entryOf(literal)).level === 0;
}

function reasonHolds(reason: i32, secondReason: i32): bool {
  if (secondReason !== trail.BY_NOGOOD) return holds(reason) && (secondReason === trail.BY_PUSH || holds(secondReason));
  const end = reason + nogoods.HEADER + nogoods.store[reason + nogoods.SIZE];
  for (let at = reason + nogoods.HEADER + 1; at < end; at++) if (!holds(nogoods.store[at])) return false;
  return true;
}
