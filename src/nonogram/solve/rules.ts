// The rules of a nonogram, for the clause learner. Each is a clause of at most three literals, but none is stored:
// they are worked out from the blocks' bounds when a bound moves.
//
//   order  A block pushes the next one along.
//   cover  A block that starts by a cell, and reaches it, gives the cell its colour.
//   gap    A cell that lies between two blocks of a colour does not have that colour.
//   touch  Nor does a cell at either end of a block.
//   one    A cell has at most one colour.
//
// All is written for the direction in which the tape runs; its mirrored half supplies the other.
import type { Rules } from "../../sat/learner.js";
import { atLeast, atMost, clampToSide, not, sideOf, TRUE, variableOf } from "../../sat/literal.js";
import { BY_PUSH, type Trail } from "../../sat/trail.js";
import { type Encoding, FAR_AHEAD, LINES_PER_CELL } from "./encoding.js";

export class NonogramRules implements Rules {
  /** The cells: deciding where a block goes makes for shorter proofs. */
  readonly minorVariables: number;
  private readonly encoding: Encoding;
  private readonly trail: Trail;
  private readonly hasColors: boolean;

  constructor(encoding: Encoding, trail: Trail) {
    this.encoding = encoding;
    this.trail = trail;
    this.minorVariables = encoding.firstBlockVariable;
    this.hasColors = encoding.lines.symbols.length > 2;
  }

  propagate(before: number, reached: number): boolean {
    const { encoding } = this;
    const variable = variableOf(reached);
    if (variable >= encoding.firstBlockVariable) return this.blockMoved(before, reached);
    const isColored = (sideOf(reached) & 1) === 0;
    if (isColored && this.hasColors && !this.barOtherColors(variable)) return false;
    for (let at = LINES_PER_CELL * variable; at < LINES_PER_CELL * (variable + 1); at++) {
      const spot = encoding.spotsOf[at];
      const isConsistent = isColored
        ? this.cellColored(reached, spot) && this.cellColored(reached, encoding.mirror(spot))
        : this.cellBarred(reached, spot) && this.cellBarred(reached, encoding.mirror(spot));
      if (!isConsistent) return false;
    }
    return true;
  }

  /** The literal that says that a block starts at a spot or later. */
  private startsFrom(side: number, spot: number): number {
    return clampToSide(spot - this.encoding.origin[side], side);
  }

  private barOtherColors(variable: number): boolean {
    const { trail, encoding } = this;
    const cell = encoding.cellOf[variable];
    for (let other = encoding.firstVariableOfCell[cell]; other < encoding.firstVariableOfCell[cell + 1]; other++) {
      const barred = atMost(other, 0);
      if (other !== variable && !trail.isTrue(barred) && !trail.imply(barred, atLeast(variable, 1), TRUE)) return false;
    }
    return true;
  }

  /** A block that would lie over the cell moves past it. */
  private cellBarred(barred: number, spot: number): boolean {
    const { origin, length, ahead, firstCovering } = this.encoding;
    const { bound } = this.trail;
    let side = firstCovering[spot];
    while (bound[side] + origin[side] + length[side] <= spot) side = ahead[side];
    if (bound[side] + origin[side] > spot) return true;
    return this.trail.imply(this.startsFrom(side, spot + 1), this.startsFrom(side, spot - length[side] + 1), barred);
  }

  /** The last block that can start by the cell must reach it, and the next must not touch it. */
  private cellColored(colored: number, spot: number): boolean {
    const { origin, length, ahead, behind, firstCovering } = this.encoding;
    const { trail } = this;
    const { bound } = trail;
    let next = firstCovering[spot];
    let last = behind[next];
    for (; bound[next] + origin[next] <= spot; next = ahead[next]) last = next;
    if (bound[last] + origin[last] + length[last] <= spot) {
      const reaches = this.startsFrom(last, spot - length[last] + 1);
      if (!trail.imply(reaches, this.startsFrom(next, spot + 1), colored)) return false;
    }
    return bound[next] + origin[next] !== spot + 1 || trail.imply(bound[next] + 1, bound[next], colored);
  }

  private blockMoved(before: number, reached: number): boolean {
    const { encoding, trail } = this;
    const side = sideOf(reached);
    const pushed = encoding.pushed[side];
    const push = reached + encoding.pushShift[side];
    if (pushed !== FAR_AHEAD && trail.bound[pushed] < push && !trail.imply(push, reached, BY_PUSH)) return false;
    const oldStart = before + encoding.origin[side];
    const start = reached + encoding.origin[side];
    return this.leaveCells(side, oldStart, start) && this.reachCells(side, oldStart, start) && this.avoidTouch(reached);
  }

  /** The gap rule, for the cells that the block's start has just passed. */
  private leaveCells(side: number, oldStart: number, start: number): boolean {
    const { tape, origin, length } = this.encoding;
    const { trail } = this;
    const { bound } = trail;
    const behind = this.encoding.behind[side];
    const behindLength = length[behind];
    const earliestEnd = bound[behind] + origin[behind] + behindLength;
    const latestEnd = not(bound[behind ^ 1]) - 1 + origin[behind] + behindLength;
    for (let spot = start - 1, last = Math.max(oldStart, earliestEnd); spot >= last; spot--) {
      const colored = tape[spot];
      if (trail.isTrue(colored)) {
        return trail.imply(this.startsFrom(behind, spot - behindLength + 1), spot + 1 - origin[side], colored);
      }
      if (spot >= latestEnd && !trail.isFalse(colored)) {
        trail.imply(not(colored), spot + 1 - origin[side], not(this.startsFrom(behind, spot - behindLength + 1)));
      }
    }
    return true;
  }

  /** The cover rule, for the cells that the block's end has just reached. */
  private reachCells(side: number, oldStart: number, start: number): boolean {
    const { tape } = this.encoding;
    const { trail } = this;
    const origin = this.encoding.origin[side];
    const length = this.encoding.length[side];
    const latestStart = not(trail.bound[side ^ 1]) - 1 + origin;
    for (let spot = start + length - 1, last = Math.max(start, oldStart + length); spot >= last; spot--) {
      const colored = tape[spot];
      const reaches = spot - length + 1 - origin;
      if (trail.isFalse(colored)) {
        const isPast = trail.bound[side] + origin > spot;
        return isPast || trail.imply(this.startsFrom(side, spot + 1), reaches, not(colored));
      }
      if (spot >= latestStart && !trail.isTrue(colored)) {
        trail.imply(colored, reaches, not(this.startsFrom(side, spot + 1)));
      }
    }
    return true;
  }

  private avoidTouch(reached: number): boolean {
    const { tape, origin, length } = this.encoding;
    const { trail } = this;
    const side = sideOf(reached);
    if (trail.bound[side] > reached) return true;
    const cellBefore = tape[reached + origin[side] - 1];
    if (trail.isTrue(cellBefore)) return trail.imply(reached + 1, reached, cellBefore);
    const cellAfter = tape[reached + origin[side] + length[side]];
    return !trail.isTrue(cellAfter) || trail.imply(reached + 1, reached, cellAfter);
  }
}
