// How `../beliefs.ts` describes a puzzle's lines to the beliefs.
import { bound } from "../../../sat/trail";
import { BLOCK_SIZE, Block, blocks, crossingLine, crossingMessage, FLOAT, lineAt, variableAt, weight } from "./memory";

// Messages arrive counted in cells, and are kept in bytes.

export function setLine(
  index: i32,
  firstMessage: i32,
  stripSize: i32,
  strips: i32,
  firstBlock: i32,
  endBlock: i32,
): void {
  const line = lineAt(index);
  line.firstMessage = FLOAT * firstMessage;
  line.stripSize = FLOAT * stripSize;
  line.endMessage = line.firstMessage + line.stripSize * strips;
  line.firstBlock = blocks + BLOCK_SIZE * firstBlock;
  line.endBlock = blocks + BLOCK_SIZE * endBlock;
}

export function setBlock(
  index: i32,
  variable: i32,
  blankMessage: i32,
  colorMessage: i32,
  size: i32,
  gap: i32,
  baseOffset: i32,
): void {
  const block = changetype<Block>(blocks + BLOCK_SIZE * index);
  block.blankMessage = FLOAT * blankMessage;
  block.colorMessage = FLOAT * colorMessage;
  block.size = FLOAT * size;
  block.gap = FLOAT * gap;
  block.bounds = changetype<usize>(bound) + 8 * variable;
  block.baseOffset = baseOffset;
}

/** For the colour of a cell that was settled before the search. */
export function setCertain(message: i32): void {
  store<f32>(weight + FLOAT * message, 1);
}

/** Called once for each of the two lines through the variable's cell. */
export function placeVariable(index: i32, first: i32, end: i32, line: i32, message: i32, blankMessage: i32): void {
  const variable = variableAt(index);
  const owner = changetype<usize>(lineAt(line));
  if (variable.end === 0) {
    variable.first = first;
    variable.end = end;
    variable.bias = 1;
    variable.message = FLOAT * message;
    variable.blankMessage = FLOAT * blankMessage;
    // Until the second line comes, this keeps the first.
    store<usize>(crossingLine + variable.message, owner);
    return;
  }
  variable.otherMessage = FLOAT * message;
  variable.otherBlankMessage = FLOAT * blankMessage;
  const firstOwner = load<usize>(crossingLine + variable.message);
  link(variable.message, variable.otherMessage, owner);
  link(variable.blankMessage, variable.otherBlankMessage, owner);
  link(variable.otherMessage, variable.message, firstOwner);
  link(variable.otherBlankMessage, variable.blankMessage, firstOwner);
}

function link(sender: usize, receiver: usize, receivingLine: usize): void {
  store<usize>(crossingMessage + sender, receiver);
  store<usize>(crossingLine + sender, receivingLine);
}
