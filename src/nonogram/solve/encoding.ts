// The variables for what line logic has left open, and the tables that tie them together.
//
// A block's variable is its offset, less its earliest. A cell has a boolean for each colour that it could still be;
// it is background when none is true. So black and white is simply the case of one colour.
//
// Each colour of each unfinished line has a "lane": the literals that say that its cells have that colour. The lanes
// lie end to end on one tape, and a "spot" is an index into it. The tape's second half mirrors the first. A block's
// "at least" side moves along the first half and its "at most" side along the second, so a rule written for one
// direction serves both.
import { intsUpTo } from "../../core/arrays.js";
import { type Budget, outOfMemory } from "../../core/budget.js";
import { withCommas } from "../../core/words.js";
import { atLeast, atMost, FALSE, MAX_VARIABLES, TRUE, variableOf } from "../../sat/literal.js";
import { lowestBit } from "./bits.js";
import { isSettled, type LineLogic } from "./line-logic.js";
import { type Lines, lineLength } from "./lines.js";

/** The constant variable's sides stand in for the blocks before a lane's first and after its last. */
const FAR_BEHIND = 0;
const FAR_AHEAD = 1;
const FAR = 1 << 29;

/** The number of lines through a cell. */
const LINES_PER_CELL = 2;

export class Encoding {
  readonly lines: Lines;
  /** By variable: its largest value. The cells' variables come first, from 1 up to `firstBlockVariable`. */
  readonly maxima: Int32Array;
  readonly firstBlockVariable: number;
  /** By cell: its first variable; one more entry ends the last. A cell's variables are in order of colour. */
  readonly firstVariableOfCell: Int32Array;
  /** By a cell's variable. */
  readonly cellOf: Int32Array;
  /** LINES_PER_CELL for each cell's variable: where it stands on the tape's first half. */
  readonly spotsOf: Int32Array;

  /** The lines that have an open cell. */
  readonly openLines: number[] = [];
  // By position in `openLines`. The last two have one more entry, where the last line ends.
  readonly lengthOfLine: Int32Array;
  readonly firstVariableOfLine: Int32Array;
  /** A line's lanes follow each other, each with a FALSE after its last cell. */
  readonly firstSpotOfLine: Int32Array;
  /** Those positions, in the order in which consensus takes the lines. It is empty if the puzzle has colours. */
  readonly bandOrder: Int32Array;

  // By spot on the tape.
  readonly tape: Int32Array;
  /** The side of the lane's first block that could ever cover the spot. */
  readonly firstCovering: Int32Array;

  // By a block's side.
  /** Added to the side's bound, gives the first spot at which the block can start. */
  readonly origin: Int32Array;
  readonly length: Int32Array;
  /** The neighbours in the same lane. */
  readonly behind: Int32Array;
  readonly ahead: Int32Array;
  /** The next block of any colour, or FAR_AHEAD. Added to a literal, `pushShift` gives what that means for it. */
  readonly pushed: Int32Array;
  readonly pushShift: Int32Array;

  private readonly logic: LineLogic;

  constructor(logic: LineLogic, budget: Budget) {
    const { lines } = logic;
    let ints = intsUpTo(lines.cellCount + 2 * lines.lineCount + 3, budget);
    this.lines = lines;
    this.logic = logic;
    this.firstVariableOfCell = ints(lines.cellCount + 1);
    this.firstVariableOfLine = ints(lines.lineCount + 1);
    this.firstSpotOfLine = ints(lines.lineCount + 1);
    this.firstBlockVariable = this.numberCells();
    this.numberLines();
    this.lengthOfLine = new Int32Array(this.openLines.map((line) => lineLength(lines, line)));
    this.bandOrder = new Int32Array(lines.symbols.length === 2 ? this.orderForBands() : []);

    const variables = this.firstVariableOfLine[this.openLines.length];
    if (variables > MAX_VARIABLES) {
      throw outOfMemory(`The search would need more than ${withCommas(MAX_VARIABLES)} variables, which is its limit.`);
    }
    const spots = 2 * this.firstSpotOfLine[this.openLines.length];
    ints = intsUpTo(13 * variables + (1 + LINES_PER_CELL) * this.firstBlockVariable + 2 * spots, budget);
    this.maxima = ints(variables).fill(1, 1, this.firstBlockVariable);
    this.cellOf = ints(this.firstBlockVariable);
    this.spotsOf = ints(LINES_PER_CELL * this.firstBlockVariable);
    this.tape = ints(spots).fill(FALSE);
    this.firstCovering = ints(spots);
    this.origin = ints(2 * variables);
    this.length = ints(2 * variables);
    this.behind = ints(2 * variables).fill(FAR_BEHIND);
    this.ahead = ints(2 * variables).fill(FAR_AHEAD);
    this.pushed = ints(2 * variables).fill(FAR_AHEAD);
    this.pushShift = ints(2 * variables);
    this.origin[FAR_BEHIND] = -FAR;
    this.origin[FAR_AHEAD] = FAR;
    this.openLines.forEach((line, index) => {
      this.encodeLine(line, index);
      budget.spend(this.firstSpotOfLine[index + 1] - this.firstSpotOfLine[index]);
    });
  }

  /** The same cell on the other half of the tape. */
  mirror(spot: number): number {
    return this.tape.length - 1 - spot;
  }

  /** The literal that says that a cell has a colour other than the background. */
  literalOf(cell: number, color: number): number {
    const candidates = this.logic.candidates[cell];
    if (((candidates >> color) & 1) === 0) return FALSE;
    if (isSettled(candidates)) return TRUE;
    return atLeast(this.firstVariableOfCell[cell] + countColors(candidates & ~(-1 << color)), 1);
  }

  private numberCells(): number {
    const { candidates } = this.logic;
    let next = 1;
    for (let cell = 0; cell < candidates.length; cell++) {
      this.firstVariableOfCell[cell] = next;
      if (!isSettled(candidates[cell])) next += countColors(candidates[cell]);
    }
    this.firstVariableOfCell[candidates.length] = next;
    return next;
  }

  private numberLines(): void {
    const { lines, firstVariableOfLine, firstSpotOfLine } = this;
    firstVariableOfLine[0] = this.firstBlockVariable;
    firstSpotOfLine[0] = 1;
    for (let line = 0; line < lines.lineCount; line++) {
      if (!this.hasOpenCell(line)) continue;
      const index = this.openLines.push(line);
      const blocks = lines.firstBlock[line + 1] - lines.firstBlock[line];
      firstVariableOfLine[index] = firstVariableOfLine[index - 1] + blocks;
      firstSpotOfLine[index] =
        firstSpotOfLine[index - 1] + countColors(this.colorsOf(line)) * (lineLength(lines, line) + 1);
    }
  }

  /** Rows come before columns, and neighbours have a like slack, since eight lines cost as much as the loosest. */
  private orderForBands(): number[] {
    const { slack, firstCrossing } = this.lines;
    const ranks = this.openLines.map((line) => (firstCrossing[line] > 0 ? -1 - slack[line] : slack[line]));
    return ranks.map((_, index) => index).sort((one, other) => ranks[one] - ranks[other]);
  }

  private hasOpenCell(line: number): boolean {
    const { firstPlace, cellAt } = this.lines;
    for (let place = firstPlace[line]; place < firstPlace[line + 1]; place++) {
      if (!isSettled(this.logic.candidates[cellAt[place]])) return true;
    }
    return false;
  }

  private colorsOf(line: number): number {
    const { firstBlock, color } = this.lines;
    let colors = 0;
    for (let block = firstBlock[line]; block < firstBlock[line + 1]; block++) colors |= 1 << color[block];
    return colors;
  }

  private encodeLine(line: number, index: number): void {
    const { lines } = this;
    const { earliest, latest } = this.logic.solver;
    const variableShift = this.firstVariableOfLine[index] - lines.firstBlock[line];
    let lane = this.firstSpotOfLine[index];
    for (let colors = this.colorsOf(line); colors !== 0; colors &= colors - 1) {
      this.layCells(line, lowestBit(colors), lane);
      this.layBlocks(line, lowestBit(colors), lane, variableShift);
      lane += lineLength(lines, line) + 1;
    }
    for (let block = lines.firstBlock[line]; block + 1 < lines.firstBlock[line + 1]; block++) {
      const variable = block + variableShift;
      const shift = atLeast(variable + 1, 0) - atLeast(variable, 0) + earliest[block] - earliest[block + 1];
      this.pushed[2 * variable] = 2 * variable + 2;
      this.pushShift[2 * variable] = shift;
      this.pushed[2 * variable + 3] = 2 * variable + 1;
      this.pushShift[2 * variable + 3] =
        atMost(variable, earliest[block + 1] - earliest[block]) - atMost(variable + 1, 0);
    }
    for (let block = lines.firstBlock[line]; block < lines.firstBlock[line + 1]; block++) {
      this.maxima[block + variableShift] = latest[block] - earliest[block];
    }
  }

  private layCells(line: number, color: number, lane: number): void {
    const { firstPlace, cellAt } = this.lines;
    for (let place = firstPlace[line], spot = lane; place < firstPlace[line + 1]; place++, spot++) {
      const literal = this.literalOf(cellAt[place], color);
      this.tape[spot] = this.tape[this.mirror(spot)] = literal;
      const variable = variableOf(literal);
      if (variable === 0) continue;
      this.cellOf[variable] = cellAt[place];
      let free = LINES_PER_CELL * variable;
      while (this.spotsOf[free] !== 0) free++;
      this.spotsOf[free] = spot;
    }
  }

  private layBlocks(line: number, color: number, lane: number, variableShift: number): void {
    const { lines, firstCovering } = this;
    const { earliest, latest } = this.logic.solver;
    let previous = 0;
    let uncovered = lane;
    for (let block = lines.firstBlock[line]; block < lines.firstBlock[line + 1]; block++) {
      if (lines.color[block] !== color) continue;
      const variable = block + variableShift;
      const [forward, backward] = [2 * variable, 2 * variable + 1];
      const firstSpot = lane + lines.packedStart[block] + earliest[block];
      const lastSpot = lane + lines.packedStart[block] + latest[block] + lines.length[block] - 1;
      this.length[forward] = this.length[backward] = lines.length[block];
      this.origin[forward] = firstSpot - atLeast(variable, 0);
      this.origin[backward] = this.mirror(lastSpot) - atMost(variable, latest[block] - earliest[block]);
      while (uncovered <= lastSpot) firstCovering[uncovered++] = forward;
      for (let spot = this.mirror(lastSpot); spot <= this.mirror(firstSpot); spot++) firstCovering[spot] = backward;
      if (previous !== 0) {
        this.behind[forward] = 2 * previous;
        this.ahead[2 * previous] = forward;
        this.ahead[backward] = 2 * previous + 1;
        this.behind[2 * previous + 1] = backward;
      }
      previous = variable;
    }
  }
}

/** How many colours other than the background a set holds. */
function countColors(set: number): number {
  let count = 0;
  for (let rest = set & ~1; rest !== 0; rest &= rest - 1) count++;
  return count;
}
