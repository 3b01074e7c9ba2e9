// Lays a puzzle's open lines out in the memory of belief propagation.
import { atLeast, TRUE, variableOf } from "../../../../sat/literal";
import { bound } from "../../../../sat/trail";
import {
  ahead,
  cellOf,
  firstBlockVariable,
  firstSpotOfLine,
  firstVariableOfCell,
  firstVariableOfLine,
  length,
  lengthOfLine,
  maxima,
  origin,
  tape,
} from "../tables";
import {
  allocate,
  BLOCK_SIZE,
  Block,
  blocks,
  crossingLine,
  crossingMessage,
  FLOAT,
  Line,
  lineAt,
  variableAt,
  weight,
} from "./memory";

export function layOut(): void {
  let messages = 0;
  let mostMessages = 0;
  let mostPlacements = 0;
  for (let index = 0; index < lengthOfLine.length; index++) {
    messages += messagesOf(index);
    mostMessages = max(mostMessages, messagesOf(index));
    mostPlacements = max(mostPlacements, placementsOf(index));
  }
  const blockCount = maxima.length - firstBlockVariable();
  allocate(lengthOfLine.length, firstBlockVariable(), blockCount, messages, mostMessages, mostPlacements);
  for (let index = 0, firstMessage: usize = 0; index < lengthOfLine.length; index++) {
    const line = lineAt(index);
    line.firstMessage = firstMessage;
    line.endMessage = firstMessage += FLOAT * messagesOf(index);
    line.stripSize = FLOAT * stripLength(index);
    line.firstBlock = blockOf(firstVariableOfLine[index]);
    line.endBlock = blockOf(firstVariableOfLine[index + 1]);
    layBlocks(index, line);
    layCells(index, line);
  }
}

/** Strips are whole vectors long. */
function stripLength(index: i32): i32 {
  return (lengthOfLine[index] + 4) & ~3;
}

/** There is a strip for the background, and then one for each of the line's lanes on the tape. */
function messagesOf(index: i32): i32 {
  return stripLength(index) * (1 + (firstSpotOfLine[index + 1] - firstSpotOfLine[index]) / (lengthOfLine[index] + 1));
}

/** A block's offsets are rounded out to whole vectors at both ends. */
function placementsOf(index: i32): i32 {
  let count = 0;
  for (let block = firstVariableOfLine[index]; block < firstVariableOfLine[index + 1]; block++)
    count += maxima[block] + 7;
  return count;
}

function blockOf(variable: i32): usize {
  return blocks + BLOCK_SIZE * (variable - firstBlockVariable());
}

function layBlocks(index: i32, line: Line): void {
  const laneSize = lengthOfLine[index] + 1;
  let packedStart = 0;
  for (let variable = firstVariableOfLine[index]; variable < firstVariableOfLine[index + 1]; variable++) {
    const side = 2 * variable;
    const earliestSpot = atLeast(variable, 0) + origin[side] - firstSpotOfLine[index];
    const gap = i32(ahead[side] === side + 2);
    const block = changetype<Block>(blockOf(variable));
    block.blankMessage = line.firstMessage + FLOAT * packedStart;
    block.colorMessage = block.blankMessage + line.stripSize * (1 + earliestSpot / laneSize);
    block.size = FLOAT * length[side];
    block.gap = FLOAT * gap;
    block.bounds = changetype<usize>(bound) + 4 * side;
    block.baseOffset = (earliestSpot % laneSize) - packedStart;
    packedStart += length[side] + gap;
  }
}

function layCells(index: i32, line: Line): void {
  const laneSize = lengthOfLine[index] + 1;
  for (let position = 0; position < lengthOfLine[index]; position++) {
    const blankMessage = line.firstMessage + FLOAT * position;
    let message = blankMessage;
    let isBlank = true;
    for (let spot = firstSpotOfLine[index] + position; spot < firstSpotOfLine[index + 1]; spot += laneSize) {
      message += line.stripSize;
      const variable = variableOf(tape[spot]);
      if (variable !== 0) placeVariable(variable, changetype<usize>(line), message, blankMessage);
      else if (tape[spot] === TRUE) store<f32>(weight + message, 1);
      else continue;
      isBlank = false;
    }
    if (isBlank) store<f32>(weight + blankMessage, 1);
  }
}

/** Called once for each of the two lines through the variable's cell. */
function placeVariable(index: i32, line: usize, message: usize, blankMessage: usize): void {
  const variable = variableAt(index);
  if (variable.end === 0) {
    variable.first = firstVariableOfCell[cellOf[index]];
    variable.end = firstVariableOfCell[cellOf[index] + 1];
    variable.bias = 1;
    variable.message = message;
    variable.blankMessage = blankMessage;
    // Until the second line comes, this keeps the first.
    store<usize>(crossingLine + message, line);
    return;
  }
  variable.otherMessage = message;
  variable.otherBlankMessage = blankMessage;
  const firstLine = load<usize>(crossingLine + variable.message);
  link(variable.message, message, line);
  link(variable.blankMessage, blankMessage, line);
  link(message, variable.message, firstLine);
  link(blankMessage, variable.blankMessage, firstLine);
}

function link(sender: usize, receiver: usize, receivingLine: usize): void {
  store<usize>(crossingMessage + sender, receiver);
  store<usize>(crossingLine + sender, receivingLine);
}
