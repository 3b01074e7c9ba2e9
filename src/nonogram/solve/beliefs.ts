// Belief propagation between crossing lines. A line tells each of its cells how likely each colour is, given its clue
// and what the crossing lines say of its other cells. The sums over all placements come from one pass forwards and
// one backwards over (block, offset), within the bounds that the search has left each block.
//
// Beliefs only order the decisions, so rounding can cost time but never a verdict.
import { allocate } from "../../core/arrays.js";
import type { Budget } from "../../core/budget.js";
import type { Random } from "../../core/random.js";
import { atLeast, variableOf } from "../../sat/literal.js";
import type { Trail } from "../../sat/trail.js";
import { type Encoding, LINES_PER_CELL } from "./encoding.js";
import { lineLength } from "./lines.js";

/** Keeps a message from claiming certainty. */
const FLOOR = 1e-4;
const DAMPING = 0.2;
/** The summed change of a line's inputs that is worth an update. */
const WORTH_UPDATING = 0.8;
const LEANING = 1.4;
/** Sums of weights are kept above this, or a long line's would round to zero. */
const RESCALE_BELOW = 1e-60;

const [OPEN, COLORED, BARRED] = [0, 1, 2];

export class Beliefs {
  private readonly encoding: Encoding;
  private readonly trail: Trail;
  private readonly budget: Budget;
  // By spot on the tape's first half.
  /** The chance of the spot's colour, according to the crossing line. */
  private readonly heard: Float64Array;
  private readonly crossingSpot: Int32Array;
  private readonly lineAt: Int32Array;
  /** By open line: how far its inputs have moved since its last update. */
  private readonly drift: Float64Array;
  /** By a cell's variable: its state at the last sweep. */
  private readonly lastSeen: Uint8Array;
  /** By a cell's variable: a factor on the weight of its colour. */
  private readonly bias: Float64Array;

  // For the line in hand. Weights are doubled chances, so that knowing nothing weighs 1.
  private readonly blankWeight: Float64Array;
  private readonly colorWeight: Float64Array;
  /** The change, from one spot to the next, in the chance of being covered. */
  private readonly coverSteps: Float64Array;
  /** By offset: the weight of all ways to place the blocks passed so far. */
  private readonly passed: Float64Array;
  // By block and offset.
  private readonly weightBefore: Float64Array;
  private readonly ownWeight: Float64Array;
  private placements = 0;

  constructor(encoding: Encoding, trail: Trail, budget: Budget) {
    const floats = (length: number): Float64Array => allocate(budget, Float64Array, length);
    const { lines, openLines, firstSpotOfLine, spotsOf } = encoding;
    const spots = firstSpotOfLine[openLines.length];
    this.encoding = encoding;
    this.trail = trail;
    this.budget = budget;
    this.heard = floats(spots);
    this.crossingSpot = allocate(budget, Int32Array, spots);
    this.lineAt = allocate(budget, Int32Array, spots);
    this.drift = floats(openLines.length);
    this.lastSeen = allocate(budget, Uint8Array, encoding.firstBlockVariable);
    this.bias = floats(encoding.firstBlockVariable).fill(1);
    this.blankWeight = floats(lines.longest + 1);
    this.colorWeight = floats(lines.symbols.length * (lines.longest + 1));
    this.coverSteps = floats(this.colorWeight.length);
    this.passed = floats(lines.longest + 1);
    this.weightBefore = floats(lines.mostBlocks * (lines.longest + 1));
    this.ownWeight = floats(this.weightBefore.length);
    for (let index = 0; index < openLines.length; index++) {
      this.lineAt.fill(index, firstSpotOfLine[index], firstSpotOfLine[index + 1]);
    }
    for (let at = LINES_PER_CELL; at < spotsOf.length; at++) this.crossingSpot[spotsOf[at]] = spotsOf[at ^ 1];
    this.reset();
  }

  /** Forgets all messages. With `random`, they start from noise, so that they may settle somewhere new. */
  reset(random?: Random): void {
    const { spotsOf, cellOf, firstVariableOfCell } = this.encoding;
    for (let at = LINES_PER_CELL; at < spotsOf.length; at++) {
      const cell = cellOf[at >> 1];
      const colors = firstVariableOfCell[cell + 1] - firstVariableOfCell[cell];
      const noise = random ? random.fraction() - 0.5 : 0;
      this.heard[spotsOf[at]] = (1 + noise / colors) / (colors + 1);
    }
    this.drift.fill(Infinity);
  }

  /** Leans every cell toward the value that it had last, so that what was nearly a solution is mended and not lost. */
  leanToPreferred(): void {
    const { bias, trail } = this;
    for (let variable = 1; variable < bias.length; variable++) {
      bias[variable] = trail.preferred[variable] === atLeast(variable, 1) ? LEANING : 1 / LEANING;
    }
  }

  /** Updates, `times` over, the lines whose inputs have moved. Assumes that propagation has run to its end. */
  sweep(times: number): void {
    this.noteNewFacts();
    const { drift } = this;
    for (let pass = 0; pass < times; pass++) {
      for (let index = 0; index < drift.length; index++) {
        if (drift[index] >= WORTH_UPDATING) this.updateLine(index);
      }
    }
  }

  /** How strongly both lines believe in an open variable's colour, on the same scale as `blankSupport`. */
  colorSupport(variable: number): number {
    const { spotsOf } = this.encoding;
    return (
      this.bias[variable] *
      this.heard[spotsOf[LINES_PER_CELL * variable]] *
      this.heard[spotsOf[LINES_PER_CELL * variable + 1]]
    );
  }

  blankSupport(cell: number): number {
    const { spotsOf, firstVariableOfCell } = this.encoding;
    let first = 1;
    let second = 1;
    for (let variable = firstVariableOfCell[cell]; variable < firstVariableOfCell[cell + 1]; variable++) {
      first -= this.heard[spotsOf[LINES_PER_CELL * variable]];
      second -= this.heard[spotsOf[LINES_PER_CELL * variable + 1]];
    }
    return first * second;
  }

  private noteNewFacts(): void {
    const { trail, lastSeen, drift, heard, lineAt } = this;
    const { spotsOf } = this.encoding;
    for (let variable = 1; variable < lastSeen.length; variable++) {
      const colored = atLeast(variable, 1);
      const state = trail.isTrue(colored) ? COLORED : trail.isFalse(colored) ? BARRED : OPEN;
      if (state === lastSeen[variable]) continue;
      for (let at = LINES_PER_CELL * variable; at < LINES_PER_CELL * (variable + 1); at++) {
        const spot = spotsOf[at];
        const surprise = state === COLORED ? 1 - heard[spot] : heard[spot];
        drift[lineAt[spot]] += lastSeen[variable] === OPEN ? surprise : 1;
      }
      lastSeen[variable] = state;
    }
    this.budget.spend(lastSeen.length);
  }

  private updateLine(index: number): void {
    const { lines, openLines, firstSpotOfLine } = this.encoding;
    const length = lineLength(lines, openLines[index]);
    this.drift[index] = 0;
    if (!this.weighCells(index, length)) return;
    const total = this.sumForwards(index, length);
    this.budget.spend(firstSpotOfLine[index + 1] - firstSpotOfLine[index] + this.placements);
    if (!(total > 0 && total < Infinity)) return;
    this.sumBackwards(index, length, total);
    this.tellCrossingLines(index, length);
  }

  /** Returns whether any cell is open. */
  private weighCells(index: number, length: number): boolean {
    const { tape, firstSpotOfLine } = this.encoding;
    const { trail, heard, blankWeight, colorWeight, coverSteps } = this;
    const first = firstSpotOfLine[index];
    const spots = firstSpotOfLine[index + 1] - first;
    let hasOpenCell = false;
    for (let position = 0; position < length; position++) {
      let blank = 2;
      let isOpen = false;
      let isColored = false;
      for (let at = position; at < spots; at += length + 1) {
        const colored = tape[first + at];
        const weight = 2 * heard[first + at];
        blank -= weight;
        coverSteps[at] = 0;
        if (trail.isTrue(colored)) {
          colorWeight[at] = 1;
          isColored = true;
        } else if (trail.isFalse(colored)) {
          colorWeight[at] = 0;
        } else {
          colorWeight[at] = weight * this.bias[variableOf(colored)];
          isOpen = hasOpenCell = true;
        }
      }
      blankWeight[position] = isColored ? 0 : isOpen ? blank : 1;
    }
    return hasOpenCell;
  }

  /** Returns the weight of all placements. */
  private sumForwards(index: number, length: number): number {
    const { lines, openLines, origin, firstVariableOfLine, firstSpotOfLine } = this.encoding;
    const { trail, blankWeight, colorWeight, passed, weightBefore, ownWeight } = this;
    let placement = 0;
    let scale = 1;
    // `passed` is known up to this offset, where it is `sum`.
    let known = -1;
    let sum = 1;
    for (
      let variable = firstVariableOfLine[index], block = lines.firstBlock[openLines[index]];
      variable < firstVariableOfLine[index + 1];
      variable++, block++
    ) {
      const packed = lines.packedStart[block];
      const size = lines.length[block];
      const gap = lines.gapAfter[block];
      const firstSpot = trail.bound[2 * variable] + origin[2 * variable] - firstSpotOfLine[index];
      const earliest = (firstSpot % (length + 1)) - packed;
      const latest = earliest + trail.highest(variable) - trail.lowest(variable);
      if (known < 0) {
        known = earliest;
        passed[known] = sum;
      }
      for (; known < latest; known++) passed[known + 1] = sum *= blankWeight[packed + known];
      let largest = 0;
      sum = 0;
      for (let offset = earliest, spot = firstSpot; offset <= latest; offset++, spot++) {
        const after = packed + offset + size;
        let weight = gap ? scale * blankWeight[after] : scale;
        for (let covered = spot; covered < spot + size; covered++) weight *= colorWeight[covered];
        weightBefore[placement] = passed[offset];
        ownWeight[placement++] = weight;
        passed[offset] = sum = sum * blankWeight[after + gap - 1] + passed[offset] * weight;
        if (sum > largest) largest = sum;
      }
      scale = largest < RESCALE_BELOW ? 1 / largest : 1;
    }
    this.placements = placement;
    return sum;
  }

  private sumBackwards(index: number, length: number, total: number): void {
    const { lines, openLines, origin, firstVariableOfLine, firstSpotOfLine } = this.encoding;
    const { trail, blankWeight, coverSteps, passed, weightBefore, ownWeight } = this;
    let placement = this.placements;
    let known = -1;
    let sum = 1 / total;
    for (
      let variable = firstVariableOfLine[index + 1] - 1, block = lines.firstBlock[openLines[index] + 1] - 1;
      variable >= firstVariableOfLine[index];
      variable--, block--
    ) {
      const packed = lines.packedStart[block];
      const size = lines.length[block];
      const packedNext = packed + size + lines.gapAfter[block];
      const firstSpot = trail.bound[2 * variable] + origin[2 * variable] - firstSpotOfLine[index];
      const earliest = (firstSpot % (length + 1)) - packed;
      const latest = earliest + trail.highest(variable) - trail.lowest(variable);
      if (known < 0) {
        known = latest;
        passed[known] = sum;
      }
      for (; known > earliest; known--) passed[known - 1] = sum *= blankWeight[packedNext + known - 1];
      sum = 0;
      for (let offset = latest, spot = firstSpot + latest - earliest; offset >= earliest; offset--, spot--) {
        const fromHere = ownWeight[--placement] * passed[offset];
        const chance = fromHere * weightBefore[placement];
        coverSteps[spot] += chance;
        coverSteps[spot + size] -= chance;
        passed[offset] = sum = sum * blankWeight[packed + offset] + fromHere;
      }
    }
  }

  private tellCrossingLines(index: number, length: number): void {
    const { tape, firstSpotOfLine } = this.encoding;
    const { heard, crossingSpot, lineAt, drift, blankWeight, colorWeight, coverSteps } = this;
    const first = firstSpotOfLine[index];
    const spots = firstSpotOfLine[index + 1] - first;
    let moved = 0;
    for (let position = 0; position < length; position++) {
      // Dividing by a cell's own weights leaves out of the message what the crossing line said of that very cell.
      let blankChance = 1;
      let total = 0;
      for (let at = position; at < spots; at += length + 1) {
        if (position > 0) coverSteps[at] += coverSteps[at - 1];
        if (colorWeight[at] === 0) continue;
        const chance = Math.max(coverSteps[at], 0);
        blankChance -= chance;
        total += colorWeight[at] = chance / colorWeight[at];
      }
      if (total === 0 && this.isSettled(first + position, spots - position, length)) continue;
      if (blankWeight[position] === 0) continue;
      total += Math.max(blankChance, 0) / blankWeight[position];
      const lanes = spots / (length + 1);
      const share = (1 - (lanes + 1) * FLOOR) / total;
      for (let at = position; at < spots; at += length + 1) {
        if (variableOf(tape[first + at]) === 0) continue;
        const crossing = crossingSpot[first + at];
        const change = (1 - DAMPING) * (FLOOR + share * colorWeight[at] - heard[crossing]);
        heard[crossing] += change;
        drift[lineAt[crossing]] += Math.abs(change);
        moved += Math.abs(change);
      }
    }
    drift[index] = moved * DAMPING;
  }

  private isSettled(firstSpot: number, spots: number, length: number): boolean {
    for (let at = 0; at < spots; at += length + 1) {
      if (!this.trail.isFalse(this.encoding.tape[firstSpot + at])) return false;
    }
    return true;
  }
}
