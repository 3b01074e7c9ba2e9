// Belief-guided decimation: takes the surest of the open cells as believed, a share at a time, and updates the beliefs
// between shares. Doing this all through the search, and not once before it, is what finds solutions fast.
//
// Beliefs only order the decisions, so rounding can cost time but never a verdict.
import { charge, IS_CHECKED } from "../../../sat/host";
import { atLeast, not, sideOf, TRUE, variableOf } from "../../../sat/literal";
import * as trail from "../../../sat/trail";
import { noteFacts, rank, reset } from "./cells";
import { checkFences, plan, variableAt, variableCount } from "./memory";
import { sweep } from "./messages";
import { firstSweeps, laterSweeps, phaseBias, shareDecided, turnsPerRephase } from "./tuning";

let density: f32 = 0;
/** For the next turn. With 0, it starts without noise. */
let seed: u32 = 0;
let turns = 0;
let sweeps = 0;
// Of the ranking: how much there is, how much is to be decided, and how much of that has been.
let ranked = 0;
let planned = 0;
let taken = 0;

/** `filledShare` is where messages start from. */
export function setUp(filledShare: f32, firstSeed: u32): void {
  density = filledShare;
  seed = firstSeed;
  turns = 0;
}

/**
 * Starts from fresh beliefs. Noise makes each turn go its own way, and every cell leans toward its saved phase,
 * so that what was nearly a solution is mended and not lost.
 */
export function beginTurn(): void {
  for (let variable = 1; seed !== 0 && variable < variableCount; variable++) {
    seed = nextSeed();
    const leansColored =
      turns % turnsPerRephase === 0 ? i32(seed) < 0 : trail.savedPhase[variable] === atLeast(variable, 1);
    variableAt(variable).bias = leansColored ? phaseBias : 1 / phaseBias;
  }
  reset(density, seed);
  seed = nextSeed();
  turns++;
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
  planned = i32(ceil(f64(ranked) * shareDecided));
  taken = 1;
  charge(variableCount >> 2);
  return ranked > 0 ? believedAt(0) : TRUE;
}

/** Call after a conflict, which shows the plan to be wrong. */
export function dropPlan(): void {
  planned = 0;
}

function nextSeed(): u32 {
  return (seed * 747796405 + 2891336453) | 1;
}

function believedAt(place: i32): i32 {
  return load<i32>(plan + 4 * place);
}
