// Loopy belief propagation (sum-product), with damping. A line tells each of its open cells how likely each
// colour is, given its clue and what the crossing lines say of its other cells.

import { charge } from "../../../../sat/host";
import { damping, leastChance, leastDrift, sharpness } from "../tuning";
import {
  cover,
  crossingLine,
  crossingMessage,
  FLOAT,
  gain,
  Line,
  lineAt,
  lineCount,
  placements,
  sent,
  share,
  VECTOR,
  weight,
} from "./memory";
import { placementsEnd, sumPlacements } from "./placements";
import { addUp, total } from "./scans";

/** Updates the lines whose inputs have moved. */
export function sweep(): void {
  for (let index = 0; index < lineCount; index++) {
    const line = lineAt(index);
    if (line.drift < leastDrift) continue;
    line.drift = 0;
    if (sumPlacements(line)) tellCrossingLines(line);
    charge(i32((placementsEnd - placements + line.endMessage - line.firstMessage) / (2 * VECTOR)));
  }
}

function tellCrossingLines(line: Line): void {
  const zero = f32x4.splat(0);
  const size = line.endMessage - line.firstMessage;
  for (let strip = line.stripSize; strip < size; strip += line.stripSize) {
    let chances = zero;
    for (let at = strip; at < strip + line.stripSize; at += VECTOR) {
      chances = addUp(v128.load(cover + at), chances);
      v128.store(cover + at, chances);
    }
  }
  const spread = f32x4.splat(1 - leastChance * f32(size / line.stripSize));
  let moved = zero;
  for (let position: usize = 0; position < line.stripSize; position += VECTOR) {
    if (!v128.any_true(v128.load(gain + line.firstMessage + position))) continue;
    let blankChance = f32x4.splat(1);
    let shares = zero;
    for (let at = position + line.stripSize; at < size; at += line.stripSize) {
      blankChance = f32x4.sub(blankChance, v128.load(cover + at));
      shares = f32x4.add(shares, storeShare(line, at, v128.load(cover + at)));
    }
    const factor = f32x4.div(spread, f32x4.add(shares, storeShare(line, position, blankChance)));
    for (let at = position; at < size; at += line.stripSize) {
      moved = f32x4.add(moved, send(line.firstMessage + at, f32x4.mul(factor, v128.load(share + at))));
    }
  }
  // Damping has held some of the change back.
  line.drift = total(moved) * damping;
}

/** Dividing by its own weight leaves out of a message what the crossing line said of that very cell. */
function storeShare(line: Line, at: usize, chances: v128): v128 {
  const zero = f32x4.splat(0);
  const weights = v128.load(weight + line.firstMessage + at);
  const shares = v128.and(sharpened(f32x4.div(chances, weights)), f32x4.gt(f32x4.pmin(chances, weights), zero));
  v128.store(share + at, shares);
  return shares;
}

/**
 * Raises positive numbers to the power `sharpness`, roughly: a float's bits, read as a whole number, are nearly its
 * logarithm. Beliefs that are a little too sure settle near a solution where exact ones stay undecided.
 */
function sharpened(values: v128): v128 {
  const one = f32x4.splat(1);
  const logarithms = f32x4.convert_i32x4_s(i32x4.sub(values, one));
  return i32x4.add(one, i32x4.trunc_sat_f32x4_s(f32x4.mul(logarithms, f32x4.splat(sharpness))));
}

/** Returns how far the four messages have moved. */
function send(firstMessage: usize, chances: v128): v128 {
  const zero = f32x4.splat(0);
  // A chance that has overflowed is not equal to itself, and is not sent.
  const isSent = v128.and(f32x4.gt(v128.load(gain + firstMessage), zero), f32x4.eq(chances, chances));
  const before = v128.load(sent + firstMessage);
  const gap = f32x4.sub(f32x4.add(chances, f32x4.splat(leastChance)), before);
  const change = v128.and(f32x4.mul(gap, f32x4.splat(1 - damping)), isSent);
  v128.store(sent + firstMessage, f32x4.add(before, change));
  // Each move shows in two strips at least, so each counts for half.
  const moved = f32x4.mul(f32x4.abs(change), f32x4.splat(0.5));
  v128.store(share - VECTOR, moved);
  for (let rest = i32x4.bitmask(isSent); rest !== 0; rest &= rest - 1) {
    const step = FLOAT * usize(ctz(rest));
    const message = firstMessage + step;
    store<f32>(weight + load<usize>(crossingMessage + message), load<f32>(sent + message) * load<f32>(gain + message));
    changetype<Line>(load<usize>(crossingLine + message)).drift += load<f32>(share - VECTOR + step);
  }
  return moved;
}
