// The rules of a nonogram, as propagators for the clause learner. Each is a clause of at most three literals, but none
// is stored: they are worked out from the blocks' bounds when a bound moves.
//
//   order  A block pushes the next one along.
//   cover  A block that starts by a cell, and reaches it, gives the cell its colour.
//   gap    A cell that lies between two blocks of a colour does not have that colour.
//   touch  Nor does a cell at either end of a block.
//   one    A cell has at most one colour.
//
// All is written for the direction in which the tape runs; its mirrored half supplies the other.
import { atLeast, atMost, clampToSide, not, sideOf, TRUE, variableOf } from "../../../sat/literal";
import { BY_PUSH, bound, imply, isFalse, isTrue } from "../../../sat/trail";
import {
  ahead,
  behind,
  cellOf,
  FAR_AHEAD,
  firstBlockVariable,
  firstCovering,
  firstVariableOfCell,
  LINES_PER_CELL,
  length,
  origin,
  pushed,
  pushShift,
  spotsOf,
  tape,
} from "./tables";

export function propagate(before: i32, reached: i32): bool {
  const variable = variableOf(reached);
  if (variable >= firstBlockVariable()) return blockMoved(before, reached);
  const isColored = (sideOf(reached) & 1) === 0;
  if (isColored && !barOtherColors(variable)) return false;
  for (let at = LINES_PER_CELL * variable; at < LINES_PER_CELL * (variable + 1); at++) {
    const spot = spotsOf[at];
    const mirrored = tape.length - 1 - spot;
    const isConsistent = isColored
      ? cellColored(reached, spot) && cellColored(reached, mirrored)
      : cellBarred(reached, spot) && cellBarred(reached, mirrored);
    if (!isConsistent) return false;
  }
  return true;
}

export function earliestStart(side: i32): i32 {
  return bound[side] + origin[side];
}

export function latestStart(side: i32): i32 {
  return not(bound[side ^ 1]) - 1 + origin[side];
}

/** The literal that says that a block starts at a spot or later. */
function startsFrom(side: i32, spot: i32): i32 {
  return clampToSide(spot - origin[side], side);
}

/** The literal that says that a block does not end before a spot. */
function reaches(side: i32, spot: i32): i32 {
  return startsFrom(side, spot - length[side] + 1);
}

function barOtherColors(variable: i32): bool {
  const cell = cellOf[variable];
  for (let other = firstVariableOfCell[cell]; other < firstVariableOfCell[cell + 1]; other++) {
    const barred = atMost(other, 0);
    if (other !== variable && !isTrue(barred) && !imply(barred, atLeast(variable, 1), TRUE)) return false;
  }
  return true;
}

/** A block that would lie over the cell moves past it. */
function cellBarred(barred: i32, spot: i32): bool {
  let side = firstCovering[spot];
  while (earliestStart(side) + length[side] <= spot) side = ahead[side];
  return earliestStart(side) > spot || imply(startsFrom(side, spot + 1), reaches(side, spot), barred);
}

/** The last block that can start by the cell must reach it, and the next must not touch it. */
function cellColored(colored: i32, spot: i32): bool {
  let next = firstCovering[spot];
  let last = behind[next];
  for (; earliestStart(next) <= spot; next = ahead[next]) last = next;
  const fallsShort = earliestStart(last) + length[last] <= spot;
  if (fallsShort && !imply(reaches(last, spot), startsFrom(next, spot + 1), colored)) return false;
  return earliestStart(next) !== spot + 1 || imply(bound[next] + 1, bound[next], colored);
}

function blockMoved(before: i32, reached: i32): bool {
  const side = sideOf(reached);
  const push = reached + pushShift[side];
  if (pushed[side] !== FAR_AHEAD && bound[pushed[side]] < push && !imply(push, reached, BY_PUSH)) return false;
  const oldStart = before + origin[side];
  const start = reached + origin[side];
  return leaveCells(side, oldStart, start) && reachCells(side, oldStart, start) && avoidTouch(reached);
}

/** The gap rule, for the cells that the block's start has just passed. */
function leaveCells(side: i32, oldStart: i32, start: i32): bool {
  const previous = behind[side];
  const latestEnd = latestStart(previous) + length[previous];
  for (let spot = start - 1, last = max(oldStart, earliestStart(previous) + length[previous]); spot >= last; spot--) {
    const colored = tape[spot];
    const isPast = spot + 1 - origin[side];
    if (isTrue(colored)) return imply(reaches(previous, spot), isPast, colored);
    if (spot >= latestEnd && !isFalse(colored)) imply(not(colored), isPast, not(reaches(previous, spot)));
  }
  return true;
}

/** The cover rule, for the cells that the block's end has just reached. */
function reachCells(side: i32, oldStart: i32, start: i32): bool {
  const surelyFrom = latestStart(side);
  for (let spot = start + length[side] - 1, last = max(start, oldStart + length[side]); spot >= last; spot--) {
    const colored = tape[spot];
    if (isFalse(colored))
      return earliestStart(side) > spot || imply(startsFrom(side, spot + 1), reaches(side, spot), not(colored));
    if (spot >= surelyFrom && !isTrue(colored)) imply(colored, reaches(side, spot), not(startsFrom(side, spot + 1)));
  }
  return true;
}

function avoidTouch(reached: i32): bool {
  const side = sideOf(reached);
  if (bound[side] > reached) return true;
  const cellBefore = tape[reached + origin[side] - 1];
  if (isTrue(cellBefore)) return imply(reached + 1, reached, cellBefore);
  const cellAfter = tape[reached + origin[side] + length[side]];
  return !isTrue(cellAfter) || imply(reached + 1, reached, cellAfter);
}
