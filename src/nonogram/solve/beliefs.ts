// Belief propagation between crossing lines: each tells the other how likely the colours of their common cell are.
// The arithmetic is in `kernel/`, four offsets to an instruction; this lays a puzzle's lines out for it.
import { atLeast, TRUE, variableOf } from "../../sat/literal.js";
import type { Encoding } from "./encoding.js";
import type { Kernel } from "./kernel-pool.js";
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
    const { lines, openLines, firstBlockVariable, tops } = this.encoding;
    let [spots, mostSpots, mostPlacements] = [0, 0, 0];
    openLines.forEach((line, index) => {
      const lineSpots = this.laneCount(index) * this.laneSize(index);
      spots += lineSpots;
      mostSpots = Math.max(mostSpots, lineSpots);
      mostPlacements = Math.max(
        mostPlacements,
        (lines.firstBlock[line + 1] - lines.firstBlock[line]) * (lines.slack[line] + 4),
      );
    });
    return [openLines.length, firstBlockVariable, tops.length - firstBlockVariable, spots, mostSpots, mostPlacements];
  }

  /** The kernel's lanes are whole vectors long. */
  private laneSize(index: number): number {
    return (lineLength(this.encoding.lines, this.encoding.openLines[index]) + 4) & ~3;
  }

  /** The background has a lane too, before those of the tape. */
  private laneCount(index: number): number {
    const { lines, openLines, firstSpotOfLine } = this.encoding;
    return 1 + (firstSpotOfLine[index + 1] - firstSpotOfLine[index]) / (lineLength(lines, openLines[index]) + 1);
  }

  load(): void {
    const { kernel } = this;
    const { openLines, firstBlockVariable, firstVariableOfLine } = this.encoding;
    kernel.layOut(...this.measure());
    for (let index = 0, firstSpot = 0; index < openLines.length; index++) {
      const firstBlock = firstVariableOfLine[index] - firstBlockVariable;
      const endBlock = firstVariableOfLine[index + 1] - firstBlockVariable;
      kernel.setLine(index, firstSpot, this.laneSize(index), this.laneCount(index), firstBlock, endBlock);
      this.loadBlocks(index, firstSpot);
      this.loadCells(index, firstSpot);
      firstSpot += this.laneCount(index) * this.laneSize(index);
    }
  }

  private loadBlocks(index: number, firstSpot: number): void {
    const { lines, openLines, origin, firstBlockVariable, firstVariableOfLine, firstSpotOfLine } = this.encoding;
    const tapeLaneSize = lineLength(lines, openLines[index]) + 1;
    let block = lines.firstBlock[openLines[index]];
    for (let variable = firstVariableOfLine[index]; variable < firstVariableOfLine[index + 1]; variable++, block++) {
      const earliestOnTape = atLeast(variable, 0) + origin[2 * variable] - firstSpotOfLine[index];
      const lane = 1 + Math.floor(earliestOnTape / tapeLaneSize);
      const blankSpot = firstSpot + lines.packedStart[block];
      this.kernel.setBlock(
        variable - firstBlockVariable,
        variable,
        blankSpot,
        blankSpot + lane * this.laneSize(index),
        lines.length[block],
        lines.gapAfter[block],
        (earliestOnTape % tapeLaneSize) - lines.packedStart[block],
      );
    }
  }

  private loadCells(index: number, firstSpot: number): void {
    const { kernel } = this;
    const { lines, openLines, tape, cellOf, firstVariableOfCell, firstSpotOfLine } = this.encoding;
    const length = lineLength(lines, openLines[index]);
    const laneSize = this.laneSize(index);
    for (let position = 0; position < length; position++) {
      const blankSpot = firstSpot + position;
      let isBlank = true;
      let spot = blankSpot + laneSize;
      for (
        let at = firstSpotOfLine[index] + position;
        at < firstSpotOfLine[index + 1];
        at += length + 1, spot += laneSize
      ) {
        const variable = variableOf(tape[at]);
        if (tape[at] === TRUE) kernel.setCertain(spot);
        else if (variable === 0) continue;
        else
          kernel.placeVariable(
            variable,
            firstVariableOfCell[cellOf[variable]],
            firstVariableOfCell[cellOf[variable] + 1],
            index,
            spot,
            blankSpot,
          );
        isBlank = false;
      }
      if (isBlank) kernel.setCertain(blankSpot);
    }
  }
}
