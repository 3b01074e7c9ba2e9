// Three ways of deciding take turns over one clause learner: by consensus and by belief, which find solutions, and by
// conflict activity (VSIDS), which proves that there are none. Each goes on from the picture that the last has left.
import { mostActive } from "../../../sat/activity";
import { conflicts } from "../../../sat/analysis";
import { charge, IS_CHECKED, ints, NONE, report, work } from "../../../sat/host";
import * as learner from "../../../sat/learner";
import { atLeast, not, TRUE } from "../../../sat/literal";
import * as trail from "../../../sat/trail";
import * as guide from "./beliefs/guide";
import * as consensus from "./consensus/negotiation";
import { checkRules } from "./invariants";
import { propagate } from "./rules";
import { firstBlockVariable, maxima } from "./tables";
import {
  coarseEffort,
  coarseLength,
  freshWishLean,
  guidedConflicts,
  proofEffort,
  restartConflicts,
  vsidsEffort,
  vsidsGrowth,
  wishLean,
} from "./tuning";

// Who decides.
const VSIDS = 0;
/** A turn that looks for a solution begins at the next free decision. */
const NOT_CHOSEN = 1;
const CONSENSUS = 2;
const GUIDE = 3;

/** The host writes the literals to assume here. */
export let assumptions = NONE;
/** After `find` has failed: how many of the assumptions, from the first, cannot hold together. */
export let failedAssumptions = 0;
/** By variable: "at least v" for the value v that it had. */
export let lastSolution = NONE;

let turn = VSIDS;
let isCoarse = false;
/** Whether the search goes on from a solution, so that the next is near or there is none. */
let isNearLast = false;
/** How long the next VSIDS turn is, as a multiple of the last guided turn's work. */
let effort: f64 = 0;
let vsidsTurnEnd: f64 = 0;
let guidedTurnStart: f64 = 0;
let guidedWork: f64 = 0;
let lastRestart = 0;
/** Cells' variables before this one are settled. */
let firstOpenVariable = 1;

/** Assumes that the tables are set. */
export function setUp(filledShare: f32, meanBlockLength: f64, seed: u32): void {
  // Deciding where a block goes makes for shorter proofs than deciding a cell.
  learner.setUp(maxima, firstBlockVariable());
  guide.setUp(filledShare, seed);
  consensus.setUp(seed);
  assumptions = ints(2 * trail.cutCount + 1);
  lastSolution = ints(maxima.length);
  turn = VSIDS;
  isNearLast = false;
  isCoarse = meanBlockLength > coarseLength;
  effort = isCoarse ? coarseEffort : vsidsEffort;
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
    isNearLast = true;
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
  isNearLast = true;
  effort = proofEffort;
  beginVsidsTurn();
  guide.wishFor(assumptions, wishCount, wishLean, true);
  if (wishCount > 0) vsidsTurnEnd = 0;
  charge(maxima.length >> 2);
}

/** Undoes all decisions, and begins as if no solution were known, but for a mild lean toward such wishes. */
export function startAfresh(wishCount: i32): void {
  learner.backtrack(0);
  isNearLast = false;
  effort = vsidsEffort;
  beginVsidsTurn();
  guide.wishFor(assumptions, wishCount, freshWishLean, false);
  guidedTurnStart = work;
  beginSeekingTurn(wishCount);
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
  if (turn !== VSIDS) {
    if (conflicts < lastRestart + guidedConflicts) return false;
    // VSIDS decisions go on from where this turn has come to.
    if (turn === GUIDE) guide.endTurn();
    beginVsidsTurn();
    return false;
  }
  if (guidedConflicts > 0 && work >= vsidsTurnEnd) turn = NOT_CHOSEN;
  else if (conflicts < lastRestart + restartConflicts) return false;
  learner.restart();
  lastRestart = conflicts;
  guidedTurnStart = work;
  return true;
}

function beginSeekingTurn(wishCount: i32): void {
  // Consensus knows nothing of assumptions or of nogoods, so it is no help near a solution. For a coarse picture one
  // guided turn is mostly enough.
  const isNegotiated = !isNearLast && (guidedWork > 0 || !isCoarse);
  turn = isNegotiated && consensus.negotiate(guidedWork, assumptions, wishCount) ? CONSENSUS : GUIDE;
  if (turn === CONSENSUS) return;
  guidedTurnStart = work;
  guide.beginTurn();
}

/** A VSIDS turn is measured by what the guided turn before it cost, which suits puzzles of any size. */
function beginVsidsTurn(): void {
  if (turn !== VSIDS) guidedWork = work - guidedTurnStart;
  turn = VSIDS;
  lastRestart = conflicts;
  vsidsTurnEnd = work + effort * guidedWork;
  effort = isNearLast ? effort * proofEffort : Math.sqrt(effort * effort + vsidsGrowth);
}

function choose(): i32 {
  if (turn === NOT_CHOSEN) beginSeekingTurn(0);
  if (turn === GUIDE) return guide.surest();
  const active = turn === VSIDS ? mostActive() : TRUE;
  return active === TRUE ? firstOpenCell() : active;
}

function firstOpenCell(): i32 {
  for (; firstOpenVariable < firstBlockVariable(); firstOpenVariable++) {
    const colored = atLeast(firstOpenVariable, 1);
    if (trail.isOpen(colored)) return trail.savedPhase[firstOpenVariable] >= colored ? colored : not(colored);
  }
  return TRUE;
}
