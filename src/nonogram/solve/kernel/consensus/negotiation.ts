// Looks for a picture on which the rows and the columns agree. Each line takes the placement that is cheapest at its
// cells' prices, and bids for each cell what it would lose by changing it. The bids set the crossing lines' prices. This
// is min-sum message passing, with a lean toward the last choices, which makes the lines settle, and a lean away from
// habits, which unsettles a picture that cannot be finished.
//
// It only suggests decisions, so it can cost time but never a verdict.
import { charge, Ints } from "../../../../sat/host";
import { atLeast, sideOf, variableOf } from "../../../../sat/literal";
import { savedPhase } from "../../../../sat/trail";
import { firstBlockVariable } from "../tables";
import {
  bidEcho,
  bidTrust,
  cheapRound,
  consensusEffort,
  crossingLean,
  firstRounds,
  habitGrowth,
  ownLean,
  startingBid,
  wishPrice,
} from "../tuning";
import {
  BAND_SIZE,
  Band,
  bands,
  bandsEnd,
  firstCrossingBand,
  lastBidOf,
  layOutBands,
  Position,
  positionAt,
  sourceOf,
  visitsPerRound,
} from "./bands";
import { bidAll } from "./bids";

const VISITS_PER_WORK = 48;
/** Fewer would not settle. */
const FEWEST_ROUNDS = 20;
/** A habit is kept in sixteenths of a price, and loses a 128th of itself in each round. */
const HABIT_SHIFT = 4;
const HABIT_LOSS_SHIFT = 7;
/** Leaves 16 random bits as a price from -64 to 63. */
const NOISE_SHIFT = 9;

let noise = i32x4.splat(0);
let hasBands = false;
let roundWork: f64 = 0;

export function setUp(seed: u32): void {
  noise = i32x4.mul(i32x4.splat(2 * seed + 1), i32x4(0x1e3779b9, 0x05ebca6b, 0x42b2ae35, 0x27d4eb2f));
  hasBands = false;
  roundWork = Math.ceil(visitsPerRound() / VISITS_PER_WORK);
}

/**
 * Starts from the wished literals if there are any, and else from the saved phases. It replaces those by the picture on
 * which the lines came closest, and returns whether they agreed on it. `guidedWork` is that of the last guided turn, or
 * 0. A puzzle in colour is left alone.
 */
export function negotiate(guidedWork: f64, wishes: Ints, wishCount: i32): bool {
  const mostRounds = roundsAfter(guidedWork);
  if (mostRounds < FEWEST_ROUNDS) return false;
  if (!hasBands) layOutBands();
  hasBands = true;
  forgetBids();
  if (wishCount > 0) startFromWishes(wishes, wishCount);
  else if (guidedWork > 0) startFromPhases();
  let fewestDisputes = i32.MAX_VALUE;
  for (let round = 0; round < mostRounds && fewestDisputes > 0; round++) {
    const disputes = bidOnce();
    if (disputes >= fewestDisputes) continue;
    fewestDisputes = disputes;
    keepAsClosest();
  }
  for (let variable = 1; variable < lastBidOf.length; variable++) {
    savedPhase[variable] = atLeast(variable, load<i16>(lastBidOf[variable], offsetof<Position>("closest")) & 1);
  }
  return fewestDisputes === 0;
}

function roundsAfter(guidedWork: f64): i32 {
  if (roundWork === 0) return 0;
  if (guidedWork > 0) return i32((consensusEffort * guidedWork) / roundWork);
  return roundWork < cheapRound * firstBlockVariable() ? firstRounds : 0;
}

function forgetBids(): void {
  for (let at = bands; at < bandsEnd; at += BAND_SIZE) {
    const band = changetype<Band>(at);
    for (let index = 0; index < band.length; index++) {
      positionAt(band, index).bid = positionAt(band, index).habit = i16x8.splat(0);
    }
  }
}

/** A wish is a habit of the opposite choice, in both of the cell's lines, and so it fades. */
function startFromWishes(wishes: Ints, count: i32): void {
  for (let at = 0; at < count; at++) {
    const bid = usize(lastBidOf[variableOf(wishes[at])]);
    const habit = (sideOf(wishes[at]) & 1 ? wishPrice : -wishPrice) << HABIT_SHIFT;
    store<i16>(bid, habit, offsetof<Position>("habit"));
    store<i16>(load<usize>(sourceOf(bid)), habit, offsetof<Position>("habit"));
  }
}

function startFromPhases(): void {
  for (let variable = 1; variable < lastBidOf.length; variable++) {
    store<i16>(lastBidOf[variable], savedPhase[variable] & 1 ? startingBid | 1 : -startingBid & ~1);
  }
}

/** Returns the number of cells in which the later lines differ from the earlier ones. */
function bidOnce(): i32 {
  let disputes = i32x4.splat(0);
  for (let at = bands; at < bandsEnd; at += BAND_SIZE) {
    const band = changetype<Band>(at);
    setPrices(band);
    const differences = bidAll(band);
    if (at >= firstCrossingBand) disputes = i32x4.add(disputes, i32x4.extadd_pairwise_i16x8_u(differences));
  }
  charge(i32(roundWork));
  const pairs = i32x4.add(disputes, v128.shuffle<i32>(disputes, disputes, 2, 3, 0, 1));
  return i32x4.extract_lane(pairs, 0) + i32x4.extract_lane(pairs, 1);
}

function keepAsClosest(): void {
  for (let at = firstCrossingBand; at < bandsEnd; at += BAND_SIZE) {
    const band = changetype<Band>(at);
    for (let index = 0; index < band.length; index++) positionAt(band, index).closest = positionAt(band, index).bid;
  }
}

function setPrices(band: Band): void {
  let random = noise;
  for (let index = 0; index < band.length; index++) {
    const position = positionAt(band, index);
    const bid = position.bid;
    const heard = crossingBids(position);
    const habit = i16x8.add(
      i16x8.sub(position.habit, i16x8.shr_s(position.habit, HABIT_LOSS_SHIFT)),
      toward(bid, habitGrowth),
    );
    const bids = i16x8.sub(share(heard, bidTrust), share(bid, bidEcho));
    const leans = i16x8.sub(
      i16x8.add(toward(heard, crossingLean), toward(bid, ownLean)),
      i16x8.shr_s(habit, HABIT_SHIFT),
    );
    random = scrambled(random);
    position.price = i16x8.add(i16x8.add(bids, leans), i16x8.shr_s(random, NOISE_SHIFT));
    position.heard = heard;
    position.habit = habit;
  }
  noise = random;
}

function crossingBids(position: Position): v128 {
  const sources = changetype<usize>(position) + offsetof<Position>("firstSources");
  let bids = v128.load16_splat(load<usize>(sources));
  bids = v128.load16_lane(load<usize>(sources, 4), bids, 1);
  bids = v128.load16_lane(load<usize>(sources, 8), bids, 2);
  bids = v128.load16_lane(load<usize>(sources, 12), bids, 3);
  bids = v128.load16_lane(load<usize>(sources, 16), bids, 4);
  bids = v128.load16_lane(load<usize>(sources, 20), bids, 5);
  bids = v128.load16_lane(load<usize>(sources, 24), bids, 6);
  return v128.load16_lane(load<usize>(sources, 28), bids, 7);
}

/** `amount` where the bidder fills the cell, and its negative elsewhere. */
function toward(bids: v128, amount: i32): v128 {
  return i16x8.sub(i16x8.mul(v128.and(bids, i16x8.splat(1)), i16x8.splat(i16(2 * amount))), i16x8.splat(i16(amount)));
}

function share(values: v128, in256ths: i32): v128 {
  return i16x8.q15mulr_sat_s(values, i16x8.splat(i16(in256ths << 7)));
}

/** Marsaglia's xorshift. */
function scrambled(bits: v128): v128 {
  const first = v128.xor(bits, i32x4.shl(bits, 13));
  const second = v128.xor(first, i32x4.shr_u(first, 17));
  return v128.xor(second, i32x4.shl(second, 5));
}
