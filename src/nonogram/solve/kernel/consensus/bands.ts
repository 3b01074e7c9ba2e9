// The memory of consensus. Lines are worked on eight at a time, as a "band". Each is one lane of 16 bits in all the
// band's vectors, so no step has to branch on a clue or a cell.
import { ints, NONE } from "../../../../sat/host";
import { TRUE, variableOf } from "../../../../sat/literal";
import {
  bandOrder,
  firstBlockVariable,
  firstSpotOfLine,
  firstVariableOfLine,
  length,
  lengthOfLine,
  tape,
} from "../tables";

const LANES = 8;
const LANE_SIZE: usize = 2;
export const VECTOR: usize = 16;

/** One position along the lines of a band. Bids and prices are positive in favour of filling. */
@unmanaged
export class Position {
  /** What the rest of the line saves if this cell is filled. Its lowest bit says whether the line fills it. */
  bid: v128;
  /** The crossing line's bid. */
  heard: v128;
  price: v128;
  /** What the line has mostly chosen of late. */
  habit: v128;
  /** The bid in the round with the fewest disputes. */
  closest: v128;
  /** For each lane, the address of the bid to be heard. */
  firstSources: v128;
  lastSources: v128;
}

/** A clue is an automaton. It has a state for each filled cell, and around each block a blank one that can repeat. */
@unmanaged
export class State {
  /** All bits are set in the lanes where it is a filled cell. */
  isFilled: v128;
  /** The same, where a line may end in it. */
  isFinal: v128;
  /** For the position in hand: the least cost of all later cells. */
  costAfter: v128;
}

@unmanaged
export class Band {
  positions: usize;
  length: i32;
  /** States count from 1. */
  states: usize;
  fewestStates: i32;
  mostStates: i32;
}

const POSITION_SIZE: usize = offsetof<Position>();
export const STATE_SIZE: usize = offsetof<State>();
export const BAND_SIZE: usize = offsetof<Band>();

/** What is heard of a settled cell, and of the blanks that pad a short lane. It outweighs any bid. */
const SETTLED_BID: i16 = 8192;

export let bands: usize = 0;
export let bandsEnd: usize = 0;
/** The first with a line that crosses an earlier one. */
export let firstCrossingBand: usize = 0;
/** By a cell's variable: the address of the bid of the later of its two lines. */
export let lastBidOf = NONE;
let settledBids: usize = 0;
let costsBefore: usize = 0;

/** Bidding visits each state of each line at each position that it can have. */
export function visitsPerRound(): f64 {
  let visits: f64 = 0;
  for (let line = 0; line < bandOrder.length; line++) {
    let states = 1;
    for (let block = firstVariableOfLine[line]; block < firstVariableOfLine[line + 1]; block++)
      states += length[2 * block] + 1;
    visits += states * (lengthOfLine[line] + 3 - states);
  }
  return visits;
}

export function layOutBands(): void {
  let longest = 0;
  for (let at = 0; at < bandOrder.length; at++) longest = max(longest, lengthOfLine[at]);
  bands = bandsEnd = zeroed(BAND_SIZE * bandOrder.length);
  firstCrossingBand = 0;
  costsBefore = zeroed(VECTOR * (longest + 1) * (longest + 4));
  lastBidOf = ints(firstBlockVariable());
  settledBids = zeroed(2 * LANE_SIZE);
  store<i16>(settledBids, -SETTLED_BID);
  store<i16>(settledBids + LANE_SIZE, SETTLED_BID + 1);
  for (let first = 0; first < bandOrder.length; first += LANES, bandsEnd += BAND_SIZE) {
    const band = changetype<Band>(bandsEnd);
    const laneCount = min(LANES, bandOrder.length - first);
    for (let lane = 0; lane < laneCount; lane++) band.length = max(band.length, lengthOfLine[bandOrder[first + lane]]);
    band.positions = zeroed(POSITION_SIZE * band.length);
    band.states = zeroed(STATE_SIZE * (band.length + 3));
    band.fewestStates = i32.MAX_VALUE;
    for (let at = 0; at < band.length; at++) {
      positionAt(band, at).firstSources = positionAt(band, at).lastSources = i32x4.splat(i32(settledBids));
    }
    for (let lane = 0; lane < laneCount; lane++) {
      addClue(band, lane, bandOrder[first + lane]);
      addCells(band, lane, bandOrder[first + lane]);
    }
  }
}

export function positionAt(band: Band, index: i32): Position {
  assert(index >= 0 && index < band.length, "A position exists.");
  return changetype<Position>(band.positions + POSITION_SIZE * index);
}

export function stateAt(band: Band, index: i32): usize {
  assert(index >= 0 && index <= band.length + 2, "A state exists.");
  return band.states + STATE_SIZE * index;
}

/** For the band in hand: the address of the least cost of its first `count` cells, if they end in a state. */
export function costBefore(band: Band, count: i32, state: i32): usize {
  assert(count <= band.length && state >= 0 && state < band.mostStates + 2, "A cost has its place.");
  return costsBefore + VECTOR * (count * (band.mostStates + 2) + state);
}

/** The allocator starts each array at a multiple of 16. */
function zeroed(bytes: usize): usize {
  return changetype<usize>(ints(i32(bytes >> 2)));
}

function addClue(band: Band, lane: i32, line: i32): void {
  let state = 1;
  for (let block = firstVariableOfLine[line]; block < firstVariableOfLine[line + 1]; block++, state++) {
    for (let cell = 0; cell < length[2 * block]; cell++) store<i16>(stateAt(band, ++state) + LANE_SIZE * lane, -1);
  }
  store<i16>(stateAt(band, state - 1) + LANE_SIZE * lane, -1, offsetof<State>("isFinal"));
  store<i16>(stateAt(band, state) + LANE_SIZE * lane, -1, offsetof<State>("isFinal"));
  band.fewestStates = min(band.fewestStates, state);
  band.mostStates = max(band.mostStates, state);
}

function addCells(band: Band, lane: i32, line: i32): void {
  for (let at = 0; at < lengthOfLine[line]; at++) {
    const literal = tape[firstSpotOfLine[line] + at];
    const bid = changetype<usize>(positionAt(band, at)) + LANE_SIZE * lane;
    if (literal === TRUE) store<usize>(sourceOf(bid), settledBids + LANE_SIZE);
    if (variableOf(literal) === 0) continue;
    const crossingBid = usize(lastBidOf[variableOf(literal)]);
    lastBidOf[variableOf(literal)] = i32(bid);
    if (crossingBid === 0) continue;
    if (firstCrossingBand === 0) firstCrossingBand = changetype<usize>(band);
    store<usize>(sourceOf(bid), crossingBid);
    store<usize>(sourceOf(crossingBid), bid);
  }
}

/** Where a bid's lane keeps the address of the bid that it hears. Positions lie at multiples of 16, which tells the lane. */
export function sourceOf(bid: usize): usize {
  const lane = (bid % VECTOR) / LANE_SIZE;
  return bid - LANE_SIZE * lane + offsetof<Position>("firstSources") + sizeof<usize>() * lane;
}
