// A conflict-driven clause learner over bounded whole numbers. The problem's own rules are never stored as clauses:
// they are code that moves bounds and gives its reasons (lazy clause generation, after Ohrimenko, Stuckey and
// Codish). The learner takes no decisions; its caller does.
import * as activity from "./activity";
import * as analysis from "./analysis";
import { charge, Ints } from "./host";
import { not, TRUE } from "./literal";
import * as nogoods from "./nogoods";
import * as trail from "./trail";
import { firstForgetting, forgettingGrowth } from "./tuning";

/**
 * The constraints of a problem: they imply on the trail whatever follows from a bound's move, and return false on a
 * conflict. Nothing may follow from them until a bound moves.
 */
export type Rules = (before: i32, reached: i32) => bool;

const WORK_PER_ENTRY = 4;

/** True once it is proved that no (further) solution exists. */
export let isRefuted = false;
/** The first entry that is not followed up yet. */
let propagated = 1;
let forgettings = 0;
let nextForgetting = 0;

export function setUp(tops: Ints, minorVariables: i32): void {
  trail.setUp(tops);
  nogoods.setUp();
  activity.setUp(minorVariables);
  analysis.setUp();
  isRefuted = false;
  propagated = 1;
  forgettings = 0;
  nextForgetting = firstForgetting;
}

/** Follows up all that is new. On a conflict, it learns, jumps back and returns false; then call it again. */
export function settle(rules: Rules): bool {
  const first = propagated;
  let isConsistent = true;
  while (isConsistent && propagated < trail.size) {
    const entry = trail.entryAt(propagated++);
    isConsistent = rules(entry.boundBefore, entry.literal) && nogoods.propagate(entry.boundBefore, entry.literal);
  }
  charge(1 + WORK_PER_ENTRY * (propagated - first) + nogoods.takeVisits());
  if (isConsistent) return true;
  isRefuted = trail.depth === 0;
  if (isRefuted) return false;
  analysis.run();
  enforce(analysis.nogood, analysis.size, analysis.glue);
  return false;
}

export function backtrack(toDepth: i32): void {
  if (toDepth >= trail.depth) return;
  activity.unpark(toDepth);
  trail.backtrack(toDepth);
  propagated = trail.size;
}

/** Undoes all decisions, and now and then clears out nogoods. Assumes that `settle` has just returned true. */
export function restart(): void {
  backtrack(0);
  if (analysis.conflicts < nextForgetting) return;
  nogoods.forgetStale(analysis.conflicts);
  nextForgetting = analysis.conflicts + firstForgetting + forgettingGrowth * ++forgettings;
}

/** Rules out, for good, taking all the current decisions together. */
export function forbidDecisions(): void {
  const count = trail.depth;
  for (let at = 0; at < count; at++) analysis.nogood[at] = trail.decisionAt(count - 1 - at);
  if (count === 0) isRefuted = true;
  else enforce(analysis.nogood, count, 0);
}

/** Keeps a nogood whose first literal is its only one of the newest level, and denies that literal where it bites. */
function enforce(literals: Ints, size: i32, glue: i32): void {
  let newest = 0;
  for (let at = 1; at < size; at++) {
    const literal = literals[at];
    const index = trail.entryOf(literal);
    if (index <= newest) continue;
    newest = index;
    literals[at] = literals[1];
    literals[1] = literal;
  }
  backtrack(trail.entryAt(newest).level);
  if (size === 1) trail.imply(not(literals[0]), TRUE, TRUE);
  else trail.imply(not(literals[0]), nogoods.add(literals, size, glue, analysis.conflicts), trail.BY_NOGOOD);
}
