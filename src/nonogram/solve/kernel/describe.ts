// How `../beliefs.ts` describes a puzzle's lines to the beliefs.
import { bound } from "../../../sat/trail";
import { BLOCK_SIZE, Block, blocks, crossingLine, crossingSpot, FLOAT, lineAt, variableAt, weight } from "./memory";

// Spots arrive counted in cells, and are kept in bytes.

export function setLine(index: i32, firstSpot: i32, laneSize: i32, lanes: i32, firstBlock: i32, endBlock: i32): void {
  const line = lineAt(index);
  line.firstSpot = FLOAT * firstSpot;
  line.laneSize = FLOAT * laneSize;
  line.endSpot = line.firstSpot + line.laneSize * lanes;
  line.firstBlock = blocks + BLOCK_SIZE * firstBlock;
  line.endBlock = blocks + BLOCK_SIZE * endBlock;
}

export function setBlock(
  index: i32,
  variable: i32,
  blankSpot: i32,
  colorSpot: i32,
  size: i32,
  gap: i32,
  baseOffset: i32,
): void {
  const block = changetype<Block>(blocks + BLOCK_SIZE * index);
  block.blankSpot = FLOAT * blankSpot;
  block.colorSpot = FLOAT * colorSpot;
  block.size = FLOAT * size;
  block.gap = FLOAT * gap;
  block.bounds = changetype<usize>(bound) + 8 * variable;
  block.baseOffset = baseOffset;
}

/** For the colour of a cell that was settled before the search. */
export function setCertain(spot: i32): void {
  store<f32>(weight + FLOAT * spot, 1);
}

/** Called once for each of the two lines through the variable's cell. */
export function placeVariable(index: i32, first: i32, end: i32, line: i32, spot: i32, blankSpot: i32): void {
  const variable = variableAt(index);
  const owner = changetype<usize>(lineAt(line));
  if (variable.end === 0) {
    variable.first = first;
    variable.end = end;
    variable.bias = 1;
    variable.spot = FLOAT * spot;
    variable.blankSpot = FLOAT * blankSpot;
    // Until the second line comes, this keeps the first.
    store<usize>(crossingLine + variable.spot, owner);
    return;
  }
  variable.otherSpot = FLOAT * spot;
  variable.otherBlankSpot = FLOAT * blankSpot;
  const firstOwner = load<usize>(crossingLine + variable.spot);
  link(variable.spot, variable.otherSpot, owner);
  link(variable.blankSpot, variable.otherBlankSpot, owner);
  link(variable.otherSpot, variable.spot, firstOwner);
  link(variable.otherBlankSpot, variable.blankSpot, firstOwner);
}

function link(sender: usize, receiver: usize, receivingLine: usize): void {
  store<usize>(crossingSpot + sender, receiver);
  store<usize>(crossingLine + sender, receivingLine);
}
