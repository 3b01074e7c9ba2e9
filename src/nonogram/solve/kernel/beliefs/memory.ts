// The memory of belief propagation.
//
// A line sends one message for each colour of each of its cells. They lie in "strips": one for the background, and one
// for each of the line's colours. A message is named by a byte offset that is good in each of the arrays by message, so
// that four neighbouring cells can be loaded as one vector.

import { IS_CHECKED, ints } from "../../../../sat/host";

export const FLOAT: usize = 4;
export const VECTOR: usize = 16;
/** Vectors may start a little before an array, and run a little past its end. */
const MARGIN: usize = 2 * VECTOR;

@unmanaged
export class Line {
  firstMessage: usize;
  endMessage: usize;
  stripSize: usize;
  firstBlock: usize;
  endBlock: usize;
  /** Its residual: how far its inputs have moved since its last update. */
  drift: f32;
}

@unmanaged
export class Block {
  /** Where it starts at offset 0, in the background's strip and in its own colour's. */
  blankMessage: usize;
  colorMessage: usize;
  /** In bytes of a strip. */
  size: usize;
  gap: usize;
  /** The address of its variable's two bounds, and the offset for which that variable's 0 stands. */
  bounds: usize;
  baseOffset: i32;
  /** Its current extreme offsets, in bytes of a strip. */
  earliest: i32;
  latest: i32;
}

/** One colour of one cell. A cell's variables follow each other. */
@unmanaged
export class Variable {
  // In each of the cell's two lines.
  message: usize;
  otherMessage: usize;
  blankMessage: usize;
  otherBlankMessage: usize;
  /** The cell's first variable, and the one after its last. */
  first: i32;
  end: i32;
  /** A factor on the weight of its colour. */
  bias: f32;
  /** The mean of its phases at the ends of recent turns, with 1 for coloured and -1 for not. */
  habit: f32;
  /** A lean that the caller has asked for. */
  wish: f32;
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

// By message.
/** What the crossing line says of the same cell. Chances are doubled, so that knowing nothing weighs about 1. */
export let weight: usize = 0;
/** The chance that this line last told the crossing one. */
export let sent: usize = 0;
/** Turns that into the crossing line's weight. It is 0 where the cell has nothing to learn. */
export let gain: usize = 0;
export let crossingMessage: usize = 0;
export let crossingLine: usize = 0;

// For the line in hand.
/** By offset: the weight of all ways to place the blocks passed so far. */
export let passed: usize = 0;
/** Two vectors for each four offsets of each block: their own weights, and those times what came before. */
export let placements: usize = 0;
/** By message of the line: the change in the chance of being covered, and then that chance. */
export let cover: usize = 0;
/** By message of the line: the chance without what the crossing line said. */
export let share: usize = 0;

// For the plan.
export let believed: usize = 0;
export let buckets: usize = 0;
export let plan: usize = 0;

/** In the checked build, each array ends in a fence: a number that must stay, and the address of the fence before. */
const FENCE: u32 = 0xfe4ce;
const FENCE_SIZE: usize = IS_CHECKED ? 8 : 0;
let lastFence: usize = 0;

function take(bytes: usize): usize {
  const padded = (bytes + 2 * MARGIN + FLOAT) & ~(FLOAT - 1);
  const start = changetype<usize>(ints(i32((padded + FENCE_SIZE) / FLOAT)));
  if (IS_CHECKED) {
    store<u32>(start + padded, FENCE);
    store<usize>(start + padded, lastFence, 4);
    lastFence = start + padded;
  }
  return start + MARGIN;
}

/** These arrays are reached by address, so no bounds check sees a write past their ends. */
export function checkFences(): void {
  for (let fence = lastFence; fence !== 0; fence = load<usize>(fence, 4)) {
    assert(load<u32>(fence) === FENCE, "The beliefs keep within their arrays.");
  }
}

export function allocate(
  openLines: i32,
  cellVariables: i32,
  blockVariables: i32,
  messages: i32,
  mostMessagesOfLine: i32,
  mostPlacementsOfLine: i32,
): void {
  lastFence = 0;
  lineCount = openLines;
  variableCount = cellVariables;
  lines = take(LINE_SIZE * openLines);
  blocks = take(BLOCK_SIZE * blockVariables);
  variables = take(VARIABLE_SIZE * cellVariables);
  weight = take(FLOAT * messages);
  sent = take(FLOAT * messages);
  gain = take(FLOAT * messages);
  crossingMessage = take(FLOAT * messages);
  crossingLine = take(FLOAT * messages);
  passed = take(FLOAT * mostMessagesOfLine);
  placements = take(2 * FLOAT * mostPlacementsOfLine);
  cover = take(FLOAT * mostMessagesOfLine);
  share = take(FLOAT * mostMessagesOfLine);
  believed = take(4 * cellVariables);
  buckets = take(cellVariables);
  plan = take(4 * cellVariables);
}

export function lineAt(index: i32): Line {
  assert(index >= 0 && index < lineCount, "A line exists.");
  return changetype<Line>(lines + LINE_SIZE * index);
}

export function variableAt(index: i32): Variable {
  assert(index >= 0 && index < variableCount, "A variable exists.");
  return changetype<Variable>(variables + VARIABLE_SIZE * index);
}
