// Tells the host of each clause that the learner gains or loses, for a DRAT proof. Each that it gains follows by unit
// propagation from the rules and the clauses that it has.
import { Ints } from "./host";
import { not } from "./literal";
import * as trail from "./trail";

declare function addLiteral(literal: i32): void;
declare function endClause(isDeleted: bool): void;

/** The host sets this after `setUp`. */
export let isProving = false;
let factsNoted = 1;

export function setUp(): void {
  isProving = false;
  factsNoted = 1;
}

export function noteNogood(literals: Ints, first: i32, end: i32, isDropped: bool): void {
  for (let at = first; at < end; at++) addLiteral(not(literals[at]));
  endClause(isDropped);
}

/** A fact must outlive the nogood that is its reason. Assumes no decisions. */
export function noteFacts(): void {
  for (; factsNoted < trail.size; factsNoted++) {
    addLiteral(trail.entryAt(factsNoted).literal);
    endClause(false);
  }
}

/** For a nogood that is about to be dropped, or else to lose the literals that are facts. */
export function noteRevision(literals: Ints, first: i32, end: i32, isDropped: bool): void {
  if (!isDropped) {
    let open = first;
    while (open < end && trail.isOpen(literals[open])) open++;
    if (open === end) return;
    for (let at = first; at < end; at++) if (trail.isOpen(literals[at])) addLiteral(not(literals[at]));
    endClause(false);
  }
  noteNogood(literals, first, end, true);
}
