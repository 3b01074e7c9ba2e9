// Belief propagation between crossing lines: each tells the other how likely the colours of their common cell are.
// The arithmetic is in `kernel/`, four offsets to an instruction; this lays a puzzle's lines out for it.
import type { Kernel } from "#kernel";
import { atLeast, TRUE, variableOf } from "../../sat/literal.js";
import type { Encoding } from "./encoding.js";
import { lineLength } from "./lines.js";

export class BeliefLayout {
  private readonly encoding: Encoding;
  private readonly kernel: Kernel;

  /** Assumes that the kernel is set up. */
  constructor(encoding: Encoding, kernel: Kernel) {
    this.encoding = encoding;
    this.kernel = kernel;
  }

  private measure(): Parameters<Kernel["layOut"]> {
    const { lines, openLines, firstBlockVariable, maxima } = this.encoding;
    let [messages, mostMessages, mostPlacements] = [0, 0, 0];
    openLines.forEach((line, index) => {
      const lineMessages = this.stripCount(index) * this.stripSize(index);
      messages += lineMessages;
      mostMessages = Math.max(mostMessages, lineMessages);
      mostPlacements = Math.max(
        mostPlacements,
        (lines.firstBlock[line + 1] - lines.firstBlock[line]) * (lines.slack[line] + 4),
      );
    });
    return [
      openLines.length,
      firstBlockVariable,
      maxima.length - firstBlockVariable,
      messages,
      mostMessages,
      mostPlacements,
    ];
  }

  /** The kernel's strips are whole vectors long. */
  private stripSize(index: number): number {
    return (lineLength(this.encoding.lines, this.encoding.openLines[index]) + 4) & ~3;
  }

  /** One for the background, and then one for each of the line's lanes on the tape. */
  private stripCount(index: number): number {
    const { lines, openLines, firstSpotOfLine } = this.encoding;
    return 1 + (firstSpotOfLine[index + 1] - firstSpotOfLine[index]) / (lineLength(lines, openLines[index]) + 1);
  }

  load(): void {
    const { kernel } = this;
    const { openLines, firstBlockVariable, firstVariableOfLine } = this.encoding;
    kernel.layOut(...this.measure());
    for (let index = 0, firstMessage = 0; index < openLines.length; index++) {
      const firstBlock = firstVariableOfLine[index] - firstBlockVariable;
      const endBlock = firstVariableOfLine[index + 1] - firstBlockVariable;
      kernel.setLine(index, firstMessage, this.stripSize(index), this.stripCount(index), firstBlock, endBlock);
      this.loadBlocks(index, firstMessage);
      this.loadCells(index, firstMessage);
      firstMessage += this.stripCount(index) * this.stripSize(index);
    }
  }

  private loadBlocks(index: number, firstMessage: number): void {
    const { lines, openLines, origin, firstBlockVariable, firstVariableOfLine, firstSpotOfLine } = this.encoding;
    const laneSize = lineLength(lines, openLines[index]) + 1;
    let block = lines.firstBlock[openLines[index]];
    for (let variable = firstVariableOfLine[index]; variable < firstVariableOfLine[index + 1]; variable++, block++) {
      const earliestOnTape = atLeast(variable, 0) + origin[2 * variable] - firstSpotOfLine[index];
      const strip = 1 + Math.floor(earliestOnTape / laneSize);
      const blankMessage = firstMessage + lines.packedStart[block];
      this.kernel.setBlock(
        variable - firstBlockVariable,
        variable,
        blankMessage,
        blankMessage + strip * this.stripSize(index),
        lines.length[block],
        lines.gapAfter[block],
        (earliestOnTape % laneSize) - lines.packedStart[block],
      );
    }
  }

  private loadCells(index: number, firstMessage: number): void {
    const { kernel } = this;
    const { lines, openLines, tape, cellOf, firstVariableOfCell, firstSpotOfLine } = this.encoding;
    const length = lineLength(lines, openLines[index]);
    const stripSize = this.stripSize(index);
    for (let position = 0; position < length; position++) {
      const blankMessage = firstMessage + position;
      let isBlank = true;
      let message = blankMessage + stripSize;
      for (
        let at = firstSpotOfLine[index] + position;
        at < firstSpotOfLine[index + 1];
        at += length + 1, message += stripSize
      ) {
        const variable = variableOf(tape[at]);
        if (tape[at] === TRUE) kernel.setCertain(message);
        else if (variable === 0) continue;
        else
          kernel.placeVariable(
            variable,
            firstVariableOfCell[cellOf[variable]],
            firstVariableOfCell[cellOf[variable] + 1],
            index,
            message,
            blankMessage,
          );
        isBlank = false;
      }
      if (isBlank) kernel.setCertain(blankMessage);
    }
  }
}
