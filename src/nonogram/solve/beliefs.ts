// Belief propagation between crossing lines: each tells the other how likely the colours of their common cell are.
// The arithmetic is in `kernel/`, four offsets to an instruction; this describes a puzzle to it and drives it.
//
// Beliefs only order the decisions, so rounding can cost time but never a verdict.
import { type Budget, outOfMemory } from "../../core/budget.js";
import { atLeast, TRUE, variableOf } from "../../sat/literal.js";
import type { Trail } from "../../sat/trail.js";
import type { Encoding } from "./encoding.js";
import { type Kernel, privateWorkspace, type Workspace } from "./kernel-instance.js";
import { lineLength } from "./lines.js";
import type { Tuning } from "./tuning.js";

const MOST_SHARED_BYTES = 2 ** 24;
const WORK_BETWEEN_POLLS = 20_000;
/** Messages start from the share of cells that are filled, but no higher, so that noise leaves them below 1. */
const HIGHEST_DENSITY = 0.5;

export class Beliefs {
  private readonly encoding: Encoding;
  private readonly trail: Trail;
  private readonly tuning: Tuning;
  private readonly budget: Budget;
  private readonly workspace: Workspace;
  private readonly kernel: Kernel;
  private readonly name = Symbol();
  private readonly sizes: Parameters<Kernel["layOut"]>;
  private readonly density: number;
  private bounds = new Int32Array(0);
  /** After `rank`: the believed literal of each open variable, surest first. */
  ranking = new Int32Array(0);

  constructor(encoding: Encoding, trail: Trail, shared: Workspace, tuning: Tuning, budget: Budget) {
    const { lines } = encoding;
    this.encoding = encoding;
    this.trail = trail;
    this.tuning = tuning;
    this.budget = budget;
    this.sizes = this.measure();
    this.density = Math.min(
      lines.length.reduce((sum, length) => sum + length, 0) / lines.cellAt.length,
      HIGHEST_DENSITY,
    );
    shared.owner = undefined;
    const bytes = shared.kernel.layOut(...this.sizes) >>> 0;
    budget.reserve(bytes);
    this.workspace = bytes > MOST_SHARED_BYTES ? privateWorkspace() : shared;
    this.kernel = this.workspace.kernel;
  }

  /** False at first, and if another search has used the workspace since; `reset` mends that. */
  get isLoaded(): boolean {
    return this.workspace.owner === this.name;
  }

  /**
   * Forgets all messages. With a seed other than 0 they start from noise, and every cell leans toward the value that
   * it had last, so that what was nearly a solution is mended and not lost.
   */
  reset(seed: number): void {
    const { kernel, trail, tuning } = this;
    if (!this.isLoaded) this.load();
    for (let variable = 1; seed !== 0 && variable < this.encoding.firstBlockVariable; variable++) {
      kernel.setBias(
        variable,
        trail.preferred[variable] === atLeast(variable, 1) ? tuning.leaning : 1 / tuning.leaning,
      );
    }
    this.bounds.set(trail.bound);
    kernel.reset(this.density, seed);
  }

  /**
   * Updates, `sweeps` times over, the lines whose inputs have moved, and returns the number of open variables.
   * Assumes that propagation has run to its end.
   */
  rank(sweeps: number): number {
    const { kernel, budget } = this;
    budget.spend(this.encoding.firstBlockVariable >> 2);
    for (let sweep = 0, isFresh = true; sweep < sweeps || !this.isLoaded; isFresh = false) {
      // The budget calls the user's functions, which may even run another search.
      if (!this.isLoaded) this.reset(0);
      if (isFresh) {
        this.bounds.set(this.trail.bound);
        kernel.noteFacts();
      }
      const work = kernel.sweep(WORK_BETWEEN_POLLS);
      if (work < WORK_BETWEEN_POLLS || kernel.nextLine.value === 0) sweep++;
      budget.spend(work);
    }
    return kernel.rank();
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

  private load(): void {
    const { kernel, tuning } = this;
    const { openLines, firstBlockVariable, firstVariableOfLine } = this.encoding;
    kernel.layOut(...this.sizes);
    if (!kernel.claim()) throw outOfMemory("The search needs more memory than the system gives it.");
    kernel.tune(tuning.leastChance, tuning.damping, tuning.worthUpdating);
    for (let index = 0, firstSpot = 0; index < openLines.length; index++) {
      const firstBlock = firstVariableOfLine[index] - firstBlockVariable;
      const endBlock = firstVariableOfLine[index + 1] - firstBlockVariable;
      kernel.setLine(index, firstSpot, this.laneSize(index), this.laneCount(index), firstBlock, endBlock);
      this.loadBlocks(index, firstSpot);
      this.loadCells(index, firstSpot);
      firstSpot += this.laneCount(index) * this.laneSize(index);
    }
    this.bounds = new Int32Array(kernel.memory.buffer, kernel.bounds.value, this.trail.bound.length);
    this.ranking = new Int32Array(kernel.memory.buffer, kernel.plan.value, firstBlockVariable);
    this.workspace.owner = this.name;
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
