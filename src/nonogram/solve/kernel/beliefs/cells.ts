// Ties the lines to the search's variables: what is settled goes in as certainty, and the surest beliefs come out.

import { atLeast, NEGATION } from "../../../../sat/literal";
import { bound } from "../../../../sat/trail";
import {
  believed,
  buckets,
  crossingLine,
  crossingMessage,
  gain,
  Line,
  lineAt,
  lineCount,
  plan,
  sent,
  Variable,
  variableAt,
  variableCount,
  weight,
} from "./memory";

const OPEN = 0;
const COLORED = 1;
const BARRED = 2;

/** A counting sort ranks the odds, on the leading bits of a float: 8 buckets to each halving. */
const BUCKETS = 256;
const BUCKET_SHIFT = 20;
const BUCKET_OF_ONE = 127 << 3;
const bucketStarts = memory.data(4 * (BUCKETS + 1), 4);

/** Forgets all messages, and starts them from `density`, with noise unless the seed is 0. */
export function reset(density: f32, seed: u32): void {
  let noise = seed;
  for (let first = 1; first < variableCount; first = variableAt(first).end) {
    const cell = variableAt(first);
    const even = density / f32(cell.end - first);
    let blank: f32 = 1;
    for (let index = first; index < cell.end; index++) {
      const variable = variableAt(index);
      if (seed !== 0) noise = noise * 1664525 + 1013904223;
      const chance = even * (1 + f32(i32(noise)) / f32(2 ** 32));
      store<f32>(sent + variable.message, chance);
      store<f32>(sent + variable.otherMessage, chance);
      blank -= chance;
      variable.state = stateOf(index);
    }
    store<f32>(sent + cell.blankMessage, blank);
    store<f32>(sent + cell.otherBlankMessage, blank);
    weighCell(cell);
  }
  for (let index = 0; index < lineCount; index++) lineAt(index).drift = f32.POSITIVE_INFINITY;
}

/** Takes in what has changed on the trail. */
export function noteFacts(): void {
  for (let index = 1; index < variableCount; index++) {
    const variable = variableAt(index);
    const state = stateOf(index);
    if (state === variable.state) continue;
    addDrift(variable.message, variable.state, state);
    addDrift(variable.otherMessage, variable.state, state);
    variable.state = state;
    weighCell(variable);
  }
}

/** Fills `plan` with the believed literal of each open variable, surest first, and returns how many there are. */
export function rank(): i32 {
  let open = 0;
  memory.fill(bucketStarts, 0, 4 * (BUCKETS + 1));
  for (let index = 1; index < variableCount; index++) {
    const variable = variableAt(index);
    if (variable.state !== OPEN) continue;
    const pro = supportOf(variable);
    let contra = load<f32>(sent + variable.blankMessage) * load<f32>(sent + variable.otherBlankMessage);
    for (let rival = variable.first; rival < variable.end; rival++) {
      if (rival !== index && variableAt(rival).state === OPEN) contra += supportOf(variableAt(rival));
    }
    const odds = select<f32>(contra, pro, pro > contra) / select<f32>(pro, contra, pro > contra);
    const bucket = min(max((reinterpret<i32>(odds) >> BUCKET_SHIFT) - BUCKET_OF_ONE + BUCKETS - 1, 0), BUCKETS - 1);
    store<i32>(believed + 4 * open, atLeast(index, 1) ^ select<i32>(0, NEGATION, pro > contra));
    store<u8>(buckets + open++, bucket);
    increase(bucketStarts + 4 * (bucket + 1), 1);
  }
  for (let bucket = 1; bucket < BUCKETS; bucket++)
    increase(bucketStarts + 4 * bucket, load<i32>(bucketStarts + 4 * (bucket - 1)));
  for (let at = 0; at < open; at++) {
    const place = increase(bucketStarts + 4 * i32(load<u8>(buckets + at)), 1);
    store<i32>(plan + 4 * place, load<i32>(believed + 4 * at));
  }
  return open;
}

/** Returns the number as it was. */
function increase(address: usize, amount: i32): i32 {
  const before = load<i32>(address);
  store<i32>(address, before + amount);
  return before;
}

/** A boolean's lower bound is odd once it is true, and its upper bound is even once it is false. */
function stateOf(variable: i32): i32 {
  return (bound[2 * variable] & 1) * COLORED + (~bound[2 * variable + 1] & 1) * BARRED;
}

function supportOf(variable: Variable): f32 {
  return variable.bias * load<f32>(sent + variable.message) * load<f32>(sent + variable.otherMessage);
}

/** The line that got this message drifts by as much as the new state differs from what it heard. */
function addDrift(message: usize, before: i32, state: i32): void {
  const told = load<f32>(sent + message);
  changetype<Line>(load<usize>(crossingLine + message)).drift +=
    before !== OPEN ? 1 : state === COLORED ? 1 - told : told;
}

/** Sets the weights of all the colours of a variable's cell, by their states. */
function weighCell(member: Variable): void {
  let states = 0;
  for (let index = member.first; index < member.end; index++) {
    const variable = variableAt(index);
    states |= 1 << variable.state;
    weigh(variable.message, variable.state, variable.bias);
    weigh(variable.otherMessage, variable.state, variable.bias);
  }
  const blankState = states & (1 << COLORED) ? BARRED : states & (1 << OPEN) ? OPEN : COLORED;
  weigh(member.blankMessage, blankState, 1);
  weigh(member.otherBlankMessage, blankState, 1);
}

function weigh(sender: usize, state: i32, bias: f32): void {
  const factor: f32 = state === OPEN ? 2 * bias : 0;
  store<f32>(gain + sender, factor);
  store<f32>(weight + load<usize>(crossingMessage + sender), state === COLORED ? 1 : factor * load<f32>(sent + sender));
}
