// Belief-guided decimation: takes the surest of the open cells as believed, a share at a time, and updates the beliefs
// between shares. Doing this all through the search, and not once before it, is what finds solutions fast.
//
// Beliefs only order the decisions, so rounding can cost time but never a verdict.
import { charge, Ints, IS_CHECKED } from "../../../../sat/host";
import { not, sideOf, TRUE, variableOf } from "../../../../sat/literal";
import * as trail from "../../../../sat/trail";
import { fewestDecided, firstSweeps, laterSweeps, shareDecided } from "../tuning";
import { noteFacts, rank, reset } from "./cells";
import { layOut } from "./layout";
import * as leans from "./leans";
import { checkFences, plan, variableCount } from "./memory";
import { sweep } from "./messages";

let density: f32 = 0;
let isLaidOut = false;
let sweeps = 0;
// Of the ranking: how much there is, how much is to be decided, and how much of that has been.
let ranked = 0;
let planned = 0;
let taken = 0;

/** `filledShare` is where messages start from. */
export function setUp(filledShare: f32, firstSeed: u32): void {
  density = filledShare;
  isLaidOut = false;
  leans.setUp(firstSeed);
}

/** Has the next turns forget their habits, and lean toward some literals. The first may ignore the saved phases. */
export function wishFor(literals: Ints, count: i32, lean: f32, isFromPhases: bool): void {
  layOutOnce();
  leans.wishFor(literals, count, lean, isFromPhases);
}

/** Starts from fresh beliefs. */
export function beginTurn(): void {
  layOutOnce();
  reset(density, leans.leanAll());
  sweeps = firstSweeps;
  ranked = planned = 0;
}

/** Leaves what it believes of the open cells as their saved phases. */
export function endTurn(): void {
  for (let at = 0; at < ranked; at++) {
    const literal = believedAt(at);
    trail.savedPhase[variableOf(literal)] = sideOf(literal) & 1 ? not(literal) - 1 : literal;
  }
}

/** The next decision, or TRUE if no cell is open. Assumes that propagation has run to its end. */
export function surest(): i32 {
  while (taken < planned) {
    const literal = believedAt(taken++);
    if (trail.isOpen(literal)) return literal;
  }
  noteFacts();
  for (; sweeps > 0; sweeps--) sweep();
  sweeps = laterSweeps;
  ranked = rank();
  if (IS_CHECKED) checkFences();
  planned = min(i32(f64(ranked) * shareDecided) + fewestDecided, ranked);
  taken = 1;
  charge(variableCount >> 2);
  return ranked > 0 ? believedAt(0) : TRUE;
}

/** Call after a conflict, which shows the plan to be wrong. */
export function dropPlan(): void {
  planned = 0;
}

/** Many searches end without a guided turn. */
function layOutOnce(): void {
  if (!isLaidOut) layOut();
  isLaidOut = true;
}

function believedAt(place: i32): i32 {
  return load<i32>(plan + 4 * place);
}
