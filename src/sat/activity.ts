// Which bound to decide next: the one most involved in recent conflicts (Chaff's VSIDS). A "cut" is a literal and its
// negation. Only cuts that have met a conflict are ranked, so a large, easy problem pays nothing for the ranking.
import { floats, ints, NONE } from "./host";
import { not, sideOf, TRUE, variableOf } from "./literal";
import * as trail from "./trail";
import { decay, minorWeight } from "./tuning";

const RESCALE_ABOVE = 1e100;

// Values of `position` for a cut that is not in the heap, whose root is at 1.
const UNRANKED = 0;
const PARKED = -1;

// By cut. Cuts count from 1.
let score = changetype<StaticArray<f64>>(0);
let position = NONE;
let atLeastLiteral = NONE;
let nextParked = NONE;
/** By level: a list of cuts found settled at that level. They rejoin the heap when it is undone. */
let firstParked = NONE;
let ranking = NONE;
let rankedCount = 0;
let increment: f64 = 1;
let minorVariables = 0;

/** Variables below `minorBelow` are less worth deciding than the others. */
export function setUp(minorBelow: i32): void {
  const length = trail.cutCount + 1;
  score = floats(length);
  position = ints(length);
  atLeastLiteral = ints(length);
  nextParked = ints(length);
  firstParked = ints(length);
  ranking = ints(length);
  rankedCount = 0;
  increment = 1;
  minorVariables = minorBelow;
}

export function bump(literal: i32): void {
  const rising = select(not(literal), literal, sideOf(literal) & 1);
  const cut = rising + trail.slotShift[sideOf(rising)] + 1;
  score[cut] += select(minorWeight, 1.0, variableOf(literal) < minorVariables) * increment;
  if (position[cut] === PARKED) return;
  atLeastLiteral[cut] = rising;
  rise(cut, position[cut] === UNRANKED ? ++rankedCount : position[cut]);
}

/** Lets earlier bumps count for less than later ones. */
export function decayScores(): void {
  increment /= decay;
  if (increment < RESCALE_ABOVE) return;
  for (let cut = 0; cut < score.length; cut++) score[cut] /= RESCALE_ABOVE;
  increment /= RESCALE_ABOVE;
}

/** The most active open literal, turned toward its variable's saved phase, or TRUE if none is ranked. */
export function mostActive(): i32 {
  while (rankedCount > 0) {
    const cut = ranking[1];
    const literal = atLeastLiteral[cut];
    if (trail.isOpen(literal)) return trail.savedPhase[variableOf(literal)] >= literal ? literal : not(literal);
    removeTop();
    const level = trail.entryAt(trail.entryOf(trail.isTrue(literal) ? literal : not(literal))).level;
    position[cut] = PARKED;
    nextParked[cut] = firstParked[level];
    firstParked[level] = cut;
  }
  return TRUE;
}

/** Call before the trail goes back to `toDepth`. */
export function unpark(toDepth: i32): void {
  for (let level = trail.depth; level > toDepth; level--) {
    for (let cut = firstParked[level]; cut !== 0; cut = nextParked[cut]) rise(cut, ++rankedCount);
    firstParked[level] = 0;
  }
}

function rise(cut: i32, from: i32): void {
  const own = score[cut];
  let at = from;
  for (; at > 1 && score[ranking[at >> 1]] < own; at >>= 1) place(ranking[at >> 1], at);
  place(cut, at);
}

function removeTop(): void {
  const last = ranking[rankedCount--];
  let at = 1;
  for (let child = 2; child <= rankedCount; child *= 2) {
    if (child < rankedCount) child += i32(score[ranking[child + 1]] > score[ranking[child]]);
    if (score[ranking[child]] <= score[last]) break;
    place(ranking[child], at);
    at = child;
  }
  place(last, at);
}

function place(cut: i32, at: i32): void {
  ranking[at] = cut;
  position[cut] = at;
}
