// What makes one guided turn differ from the last. Each cell leans toward the phase that it ended with, so that what was
// nearly a solution is mended and not lost. It also leans away from its habit, so that the turns do not keep returning to
// one picture that cannot be finished. A lean is the logarithm of a factor on a colour's weight.
import { charge, Ints } from "../../../../sat/host";
import { atLeast, sideOf, variableOf } from "../../../../sat/literal";
import { savedPhase } from "../../../../sat/trail";
import { habitLean, habitRate, noiseLean, phaseLean } from "../tuning";
import { variableAt, variableCount } from "./memory";

/** The share of a wish that is left after a turn that did not fulfil it. */
const WISH_KEPT: f32 = 0.6;

let seed: u32 = 0;
/** False until a turn has left its phases. */
let hasPhases = false;

/** With the seed 0, the first turn has no noise. */
export function setUp(firstSeed: u32): void {
  seed = firstSeed;
  hasPhases = false;
}

export function wishFor(literals: Ints, count: i32, lean: f32, isFromPhases: bool): void {
  hasPhases = isFromPhases;
  // With the seed 0, the next turn would have no leans.
  seed |= 1;
  for (let index = 1; index < variableCount; index++) variableAt(index).wish = variableAt(index).habit = 0;
  for (let at = 0; at < count; at++) {
    variableAt(variableOf(literals[at])).wish = sideOf(literals[at]) & 1 ? -lean : lean;
  }
}

/** Sets each variable's bias for a turn, and returns a seed for its messages. */
export function leanAll(): u32 {
  for (let index = 1; seed !== 0 && index < variableCount; index++) {
    const variable = variableAt(index);
    const phase: f32 = !hasPhases ? 0 : savedPhase[index] === atLeast(index, 1) ? 1 : -1;
    variable.habit += habitRate * (phase - variable.habit);
    variable.bias = factorOf(phaseLean * phase - habitLean * variable.habit + noiseLean * noise() + variable.wish);
    variable.wish *= WISH_KEPT;
  }
  hasPhases = true;
  charge(variableCount);
  const used = seed;
  noise();
  return used;
}

/** Roughly the exponential, whose tables would outweigh this file: a float's bits are nearly its logarithm. */
function factorOf(lean: f32): f32 {
  return reinterpret<f32>(reinterpret<i32>(f32(1)) + i32(lean * f32(Math.LOG2E * 2 ** 23)));
}

/** From -1 to 1. */
function noise(): f32 {
  seed = (seed * 747796405 + 2891336453) | 1;
  return f32(i32(seed)) / f32(2 ** 31);
}
