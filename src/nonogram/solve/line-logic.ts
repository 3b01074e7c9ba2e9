// Line logic: solve a line, tell the crossing lines, and go on until nothing changes. Most published puzzles end here.
import { intsUpTo } from "../../core/arrays.js";
import type { Budget } from "../../core/budget.js";
import { lowestBit } from "./bits.js";
import { LineSolver } from "./line-solver.js";
import { type Lines, lineLength } from "./lines.js";

export const NO_LINE = -1;
/** In `isQueued`, for a line that is never to be queued again. */
const IGNORED = 2;

export function isSettled(candidates: number): boolean {
  return (candidates & (candidates - 1)) === 0;
}

export class LineLogic {
  readonly lines: Lines;
  readonly solver: LineSolver;
  /** By cell: a bit for each colour that it could still be. */
  readonly candidates: Int32Array;
  openCells: number;
  /** If set, it gets the line and the cell whenever a colour is ruled out. */
  journal: number[] | undefined = undefined;
  /** If set, what it settles may be undone, and is not reported as progress. */
  isGuessing = false;

  private readonly budget: Budget;
  /** A ring of the lines that have changed since they were solved. */
  private readonly queue: Int32Array;
  private readonly isQueued: Int32Array;
  private queueStart = 0;
  private queueLength = 0;

  constructor(lines: Lines, budget: Budget) {
    this.lines = lines;
    this.budget = budget;
    this.solver = new LineSolver(lines, budget);
    const ints = intsUpTo(lines.cellCount + 2 * lines.lineCount, budget);
    this.candidates = ints(lines.cellCount).fill(~(-1 << lines.symbols.length));
    this.openCells = lines.symbols.length > 1 ? lines.cellCount : 0;
    this.queue = ints(lines.lineCount);
    this.isQueued = ints(lines.lineCount);
    for (let line = 0; line < lines.lineCount; line++) this.enqueue(line);
  }

  /** Leaves a cell only the given colour, or nothing at all if that is not one of the puzzle's. */
  settle(line: number, position: number, color: number): void {
    this.keepOnly(line, position, color < 0 ? 0 : 1 << color);
  }

  /** Rules out of a cell all but a set of colours. */
  keepOnly(line: number, position: number, colors: number): void {
    const cell = this.lines.firstCell[line] + position * this.lines.stride[line];
    for (let other = 0; other < this.lines.symbols.length; other++) {
      if (((this.candidates[cell] & ~colors) >> other) & 1) this.ruleOut(line, other, position >> 5, 1 << position);
    }
    this.enqueue(line);
  }

  /** Leaves a line's clue out of the reasoning. Call it before `run`. */
  ignore(line: number): void {
    this.isQueued[line] = IGNORED;
  }

  /** Deduces all that it can. Returns the line whose clue no longer fits, or NO_LINE. */
  run(mostLines = Infinity): number {
    const { queue } = this;
    for (let solved = 0; this.queueLength > 0 && solved < mostLines; solved++) {
      const line = queue[this.queueStart];
      this.queueStart = this.queueStart + 1 === queue.length ? 0 : this.queueStart + 1;
      this.queueLength--;
      if (this.isQueued[line] === IGNORED) continue;
      this.isQueued[line] = 0;
      if (!this.solveLine(line)) return line;
    }
    return NO_LINE;
  }

  /** Deduces all that one line yields. Returns false if its clue no longer fits. */
  solveLine(line: number): boolean {
    const { lines, solver, budget } = this;
    budget.spend(4 * (lines.firstBlock[line + 1] - lines.firstBlock[line]) + solver.possible.length);
    if (!solver.solve(line)) return false;
    this.keepOnlyPossible(line);
    if (!this.isGuessing) budget.settled = 1 - this.openCells / lines.cellCount;
    return true;
  }

  /** Whether `run` has nothing left to do. */
  get isAtRest(): boolean {
    return this.queueLength === 0;
  }

  /** Returns a function that puts everything back as it is now, as often as needed. Assumes that it is at rest. */
  bookmark(): () => void {
    const arrays = [this.candidates, ...this.solver.state];
    const copies = arrays.map((array) => array.slice());
    const { openCells } = this;
    const work = arrays.reduce((sum, array) => sum + array.length, 0) >> 8;
    return () => {
      for (let at = 0; at < arrays.length; at++) arrays[at].set(copies[at]);
      for (let line = 0; line < this.isQueued.length; line++) this.isQueued[line] &= IGNORED;
      this.queueLength = 0;
      this.openCells = openCells;
      this.budget.work += work;
    };
  }

  private keepOnlyPossible(line: number): void {
    const { allowed, possible, setWords } = this.solver;
    const lastWord = (lineLength(this.lines, line) - 1) >> 5;
    for (let color = 0; color < this.lines.symbols.length; color++) {
      const set = this.solver.setOf(line, color);
      for (let word = 0; word <= lastWord; word++) {
        const impossible = allowed[set + word] & ~possible[color * setWords + word];
        if (impossible !== 0) this.ruleOut(line, color, word, impossible);
      }
    }
  }

  /** Takes a colour from some positions in one word of a line, and tells the lines that cross there. */
  private ruleOut(line: number, color: number, word: number, positions: number): void {
    const { lines, candidates, solver, journal } = this;
    const { allowed } = solver;
    const firstCell = lines.firstCell[line];
    const stride = lines.stride[line];
    const firstCrossing = lines.firstCrossing[line];
    const wordsPerLine = solver.setOf(1, 0);
    const crossedWord = solver.setOf(firstCrossing, color) + (lines.crossesAt[line] >> 5);
    const crossedBit = 1 << lines.crossesAt[line];
    allowed[solver.setOf(line, color) + word] &= ~positions;
    for (let rest = positions; rest !== 0; ) {
      const position = 32 * word + lowestBit(rest);
      rest ^= 1 << position;
      const cell = firstCell + position * stride;
      const left = candidates[cell] & ~(1 << color);
      candidates[cell] = left;
      journal?.push(line, cell);
      if (left === 0) solver.invalidate(line);
      else if (isSettled(left)) this.openCells--;
      allowed[crossedWord + position * wordsPerLine] &= ~crossedBit;
      this.enqueue(firstCrossing + position);
    }
  }

  private enqueue(line: number): void {
    if (this.isQueued[line]) return;
    this.isQueued[line] = 1;
    const at = this.queueStart + this.queueLength++;
    this.queue[at < this.queue.length ? at : at - this.queue.length] = line;
  }
}
