// Conflict-driven clause learning (CDCL) over bounded whole numbers. The problem's own rules are never stored as
// clauses: they are propagators, which move bounds and give their reasons (lazy clause generation, after Ohrimenko,
// Stuckey and Codish). The learner takes no decisions; its caller does.
import * as activity from "./activity";
import * as analysis from "./analysis";
import { charge, Ints, IS_CHECKED } from "./host";
import { not, TRUE } from "./literal";
import * as nogoods from "./nogoods";
import * as proof from "./proof";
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
/** The first entry that is not propagated yet. */
let propagated = 1;
let forgettings = 0;
let nextForgetting = 0;

export function setUp(maxima: Ints, minorVariables: i32): void {
  trail.setUp(maxima);
  nogoods.setUp();
  activity.setUp(minorVariables);
  analysis.setUp();
  proof.setUp();
  isRefuted = false;
  propagated = 1;
  forgettings = 0;
  nextForgetting = firstForgetting;
}

/** Propagates all that is new. On a conflict, it learns a nogood, backjumps and returns false; then call it again. */
export function propagateOrLearn(rules: Rules): bool {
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
  learn(analysis.nogood, analysis.size, analysis.lbd);
  return false;
}

export function backtrack(toDepth: i32): void {
  if (toDepth >= trail.depth) return;
  activity.unpark(toDepth);
  trail.backtrack(toDepth);
  propagated = trail.size;
}

/** Undoes all decisions, and now and then clears out nogoods. Assumes that propagation has ended with no conflict. */
export function restart(): void {
  if (IS_CHECKED) nogoods.checkWatches();
  backtrack(0);
  if (analysis.conflicts < nextForgetting) return;
  nogoods.forgetStale(analysis.conflicts);
  nextForgetting = analysis.conflicts + firstForgetting + forgettingGrowth * ++forgettings;
}

/** Adds a blocking clause, which rules out for good taking all the current decisions together. */
export function forbidDecisions(): void {
  const count = trail.depth;
  for (let at = 0; at < count; at++) analysis.nogood[at] = trail.decisionAt(count - 1 - at);
  if (count === 0) isRefuted = true;
  else learn(analysis.nogood, count, 0);
}

/** Keeps a nogood whose first literal is its only one of the newest level, backjumps, and denies that literal. */
function learn(literals: Ints, size: i32, lbd: i32): void {
  if (proof.isProving) proof.noteNogood(literals, 0, size, false);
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
  else trail.imply(not(literals[0]), nogoods.add(literals, size, lbd, analysis.conflicts), trail.BY_NOGOOD);
}
