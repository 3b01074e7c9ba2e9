// The memory of the beliefs.
//
// A line has a "lane" of spots for the background, and one for each of its colours. A spot is a byte offset that is
// good in each of the arrays by spot, so that four neighbouring cells can be loaded as one vector.

import { ints } from "../../../sat/host";

export const FLOAT: usize = 4;
export const VECTOR: usize = 16;
/** Vectors may start a little before an array, and run a little past its end. */
const MARGIN: usize = 2 * VECTOR;

@unmanaged
export class Line {
  firstSpot: usize;
  endSpot: usize;
  laneSize: usize;
  firstBlock: usize;
  endBlock: usize;
  /** How far its inputs have moved since its last update. */
  drift: f32;
}

@unmanaged
export class Block {
  /** Where it starts at offset 0, in the background's lane and in its own colour's. */
  blankSpot: usize;
  colorSpot: usize;
  /** In bytes of a lane. */
  size: usize;
  gap: usize;
  /** The address of its variable's two bounds, and the offset for which that variable's 0 stands. */
  bounds: usize;
  baseOffset: i32;
  /** Its current extreme offsets, in bytes of a lane. */
  earliest: i32;
  latest: i32;
}

/** One colour of one cell. A cell's variables follow each other. */
@unmanaged
export class Variable {
  // In each of the cell's two lines.
  spot: usize;
  otherSpot: usize;
  blankSpot: usize;
  otherBlankSpot: usize;
  /** The cell's first variable, and the one after its last. */
  first: i32;
  end: i32;
  /** A factor on the weight of its colour. */
  bias: f32;
  state: i32;
}

export const LINE_SIZE: usize = offsetof<Line>();
export const BLOCK_SIZE: usize = offsetof<Block>();
export const VARIABLE_SIZE: usize = offsetof<Variable>();

export let lines: usize = 0;
export let lineCount: i32 = 0;
export let blocks: usize = 0;
export let variables: usize = 0;
export let variableCount: i32 = 0;

// By spot.
/** What the crossing line says of the spot. Chances are doubled, so that knowing nothing weighs about 1. */
export let weight: usize = 0;
/** The chance that this line last told the crossing one. */
export let sent: usize = 0;
/** Turns that into the crossing line's weight. It is 0 where the cell has nothing to learn. */
export let gain: usize = 0;
export let crossingSpot: usize = 0;
export let crossingLine: usize = 0;

// For the line in hand.
/** By offset: the weight of all ways to place the blocks passed so far. */
export let passed: usize = 0;
/** Two vectors for each four offsets of each block: their own weights, and those times what came before. */
export let placements: usize = 0;
/** By spot of the line: the change in the chance of being covered, and then that chance. */
export let cover: usize = 0;
/** By spot of the line: the chance without what the crossing line said. */
export let share: usize = 0;

// For the plan.
export let believed: usize = 0;
export let grades: usize = 0;
export let plan: usize = 0;

function take(bytes: usize): usize {
  return changetype<usize>(ints(i32((bytes + 2 * MARGIN) / 4) + 1)) + MARGIN;
}

export function layOut(
  openLines: i32,
  cellVariables: i32,
  blockVariables: i32,
  spots: i32,
  mostSpotsOfLine: i32,
  mostPlacementsOfLine: i32,
): void {
  lineCount = openLines;
  variableCount = cellVariables;
  lines = take(LINE_SIZE * openLines);
  blocks = take(BLOCK_SIZE * blockVariables);
  variables = take(VARIABLE_SIZE * cellVariables);
  weight = take(FLOAT * spots);
  sent = take(FLOAT * spots);
  gain = take(FLOAT * spots);
  crossingSpot = take(FLOAT * spots);
  crossingLine = take(FLOAT * spots);
  passed = take(FLOAT * mostSpotsOfLine);
  placements = take(2 * FLOAT * mostPlacementsOfLine);
  cover = take(FLOAT * mostSpotsOfLine);
  share = take(FLOAT * mostSpotsOfLine);
  believed = take(4 * cellVariables);
  grades = take(cellVariables);
  plan = take(4 * cellVariables);
}

export function lineAt(index: i32): Line {
  return changetype<Line>(lines + LINE_SIZE * index);
}

export function variableAt(index: i32): Variable {
  return changetype<Variable>(variables + VARIABLE_SIZE * index);
}
