// Two ways of deciding take turns over one clause learner: by belief, which finds solutions, and by conflict
// activity (VSIDS), which proves that there are none. What either learns helps the other.
import { mostActive } from "../../../sat/activity";
import { conflicts } from "../../../sat/analysis";
import { charge, IS_CHECKED, ints, NONE, report, work } from "../../../sat/host";
import * as learner from "../../../sat/learner";
import { atLeast, not, TRUE } from "../../../sat/literal";
import * as trail from "../../../sat/trail";
import * as guide from "./guide";
import { checkRules } from "./invariants";
import * as leans from "./leans";
import { propagate } from "./rules";
import { firstBlockVariable, maxima } from "./tables";
import { guidedConflicts, proofEffort, restartConflicts, vsidsEffort, vsidsGrowth } from "./tuning";

/** The host writes the literals to assume here. */
export let assumptions = NONE;
/** After `find` has failed: how many of the assumptions, from the first, cannot hold together. */
export let failedAssumptions = 0;
/** By variable: "at least v" for the value v that it had. */
export let lastSolution = NONE;

let isGuided = false;
let hasFound = false;
/** How long the next VSIDS turn is, as a multiple of the last guided turn's work. */
let effort: f64 = 0;
let vsidsTurnEnd: f64 = 0;
let guidedTurnStart: f64 = 0;
let guidedWork: f64 = 0;
let lastRestart = 0;
/** Cells' variables before this one are settled. */
let firstOpenVariable = 1;

/** Assumes that the tables are set. */
export function setUp(filledShare: f32, seed: u32): void {
  // Deciding where a block goes makes for shorter proofs than deciding a cell.
  learner.setUp(maxima, firstBlockVariable());
  guide.setUp(filledShare, seed);
  assumptions = ints(2 * trail.cutCount + 1);
  lastSolution = ints(maxima.length);
  isGuided = hasFound = false;
  effort = vsidsEffort;
  vsidsTurnEnd = guidedWork = 0;
  lastRestart = 0;
}

/**
 * Looks for a solution in which the first `count` assumptions hold, and leaves it on the trail. It gives up after
 * `patience` conflicts. It goes on from the current decisions, so undo any that are neither assumptions, in their order,
 * nor made after all of them.
 */
export function find(count: i32, patience: f64): bool {
  const isFound = decideAll(count, f64(conflicts) + patience);
  if (isFound) {
    for (let variable = 0; variable < maxima.length; variable++) lastSolution[variable] = trail.bound[2 * variable];
    hasFound = true;
    effort = proofEffort;
    beginVsidsTurn();
  }
  report();
  return isFound;
}

/**
 * Undoes all decisions, and makes the last solution the saved phases. With no wishes, VSIDS decides next, and changes as
 * little as it must. Otherwise the guide does, and leans toward the first `wishCount` literals in `assumptions`.
 */
export function startNearLast(wishCount: i32): void {
  learner.backtrack(0);
  for (let variable = 0; variable < maxima.length; variable++) trail.savedPhase[variable] = lastSolution[variable];
  effort = proofEffort;
  beginVsidsTurn();
  leans.wishFor(assumptions, wishCount);
  if (wishCount > 0) vsidsTurnEnd = 0;
  charge(maxima.length >> 2);
}

function decideAll(count: i32, lastConflict: f64): bool {
  let assumed = 0;
  firstOpenVariable = 1;
  failedAssumptions = 0;
  while (!learner.isRefuted) {
    if (!learner.propagateOrLearn(propagate) || restartIfDue()) {
      guide.dropPlan();
      firstOpenVariable = 1;
      assumed = 0;
      continue;
    }
    if (IS_CHECKED) checkRules();
    while (assumed < count && trail.isTrue(assumptions[assumed])) assumed++;
    if (assumed < count && trail.isFalse(assumptions[assumed])) {
      failedAssumptions = assumed + 1;
      return false;
    }
    const decision = assumed < count ? assumptions[assumed] : choose();
    if (decision === TRUE) return true;
    if (f64(conflicts) > lastConflict) return false;
    trail.decide(decision);
  }
  return false;
}

/** Also changes turns. Returns whether it has restarted. */
function restartIfDue(): bool {
  if (isGuided) {
    if (conflicts < lastRestart + guidedConflicts) return false;
    // VSIDS decisions go on from where the guide has come to.
    guide.endTurn();
    beginVsidsTurn();
    return false;
  }
  isGuided = guidedConflicts > 0 && work >= vsidsTurnEnd;
  if (!isGuided && conflicts < lastRestart + restartConflicts) return false;
  learner.restart();
  lastRestart = conflicts;
  if (isGuided) {
    guidedTurnStart = work;
    guide.beginTurn();
  }
  return true;
}

/** A VSIDS turn is measured by what the guided turn before it cost, which suits puzzles of any size. */
function beginVsidsTurn(): void {
  if (isGuided) guidedWork = work - guidedTurnStart;
  isGuided = false;
  lastRestart = conflicts;
  vsidsTurnEnd = work + effort * guidedWork;
  effort = hasFound ? effort * proofEffort : Math.sqrt(effort * effort + vsidsGrowth);
}

function choose(): i32 {
  if (isGuided) return guide.surest();
  const active = mostActive();
  return active === TRUE ? firstOpenCell() : active;
}

function firstOpenCell(): i32 {
  for (; firstOpenVariable < firstBlockVariable(); firstOpenVariable++) {
    const colored = atLeast(firstOpenVariable, 1);
    if (trail.isOpen(colored)) return trail.savedPhase[firstOpenVariable] >= colored ? colored : not(colored);
  }
  return TRUE;
}
