// The search for where there is no WebAssembly: guess a cell, run line logic, and go back at a contradiction. It learns
// nothing, so it is far slower than the kernel. To go back, it replays its path from the start, and so needs no copy of
// the grid for each guess.
import type { Budget } from "../../core/budget.js";
import { IN_DOUBT, SHARED } from "./backbone.js";
import { settledColors } from "./grids.js";
import { isSettled, type LineLogic, NO_LINE } from "./line-logic.js";
import { lineLength } from "./lines.js";

/** Leaves a cell only a set of colours. */
interface Narrowing {
  readonly cell: number;
  readonly colors: number;
  /** True while the cell's other colours remain to be tried. */
  readonly isGuess?: boolean;
}

const BYTES_PER_NARROWING = 48;
/** The grid as line logic left it, and as it is before a probe. */
const BOOKMARKS = 2;

export class PlainSearch {
  private readonly logic: LineLogic;
  private readonly budget: Budget;
  private rewind: () => void;

  /** Assumes that line logic has run without a contradiction. */
  constructor(logic: LineLogic, budget: Budget) {
    const stateBytes = [logic.candidates, ...logic.solver.state].reduce((sum, array) => sum + array.byteLength, 0);
    budget.reserve(BOOKMARKS * stateBytes + BYTES_PER_NARROWING * logic.openCells);
    logic.isGuessing = true;
    this.logic = logic;
    this.budget = budget;
    this.rewind = logic.bookmark();
  }

  *solutionsBeside(known?: Uint8Array): Generator<Uint8Array, void> {
    for (const colors of this.solutions()) if (!known?.every((color, cell) => color === colors[cell])) yield colors;
  }

  /** The colours of each solution in which the assumptions hold, once. */
  private *solutions(assumptions: readonly Narrowing[] = []): Generator<Uint8Array, void> {
    let path = [...assumptions];
    // Probing costs much, so it is kept for when blind guesses have failed.
    let isProbing = false;
    let mayStartOver = true;
    for (;;) {
      const isSolved: boolean = this.replay(path) && this.descend(path, isProbing);
      if (isSolved) yield settledColors(this.logic);
      const startsOver = mayStartOver && !isSolved;
      isProbing = !isSolved;
      mayStartOver = false;
      if (startsOver) path = [...assumptions];
      else if (!reverseLastGuess(path)) return;
    }
  }

  /** Asks of each cell in doubt whether it can differ. It ends any walk through the solutions. */
  *differences(known: Uint8Array, status: Uint8Array): Generator<Uint8Array, void> {
    this.rewind();
    for (let cell = 0; cell < known.length; cell++) {
      if (isSettled(this.logic.candidates[cell])) status[cell] = SHARED;
      if (status[cell] !== IN_DOUBT) continue;
      const [other] = this.solutions([{ cell, colors: ~(1 << known[cell]) }]);
      if (other) yield other;
      else status[cell] = SHARED;
      this.replay(other ? [] : [{ cell, colors: 1 << known[cell] }]);
      if (!other) this.rewind = this.logic.bookmark();
    }
  }

  /** This and the next three return false at a contradiction. */
  private replay(path: readonly Narrowing[]): boolean {
    this.rewind();
    this.budget.spend(path.length);
    return this.narrow(path);
  }

  private narrow(narrowings: readonly Narrowing[]): boolean {
    const width = lineLength(this.logic.lines, 0);
    for (const { cell, colors } of narrowings) this.logic.keepOnly(Math.floor(cell / width), cell % width, colors);
    return this.logic.run() === NO_LINE;
  }

  private extend(path: Narrowing[], narrowing: Narrowing): boolean {
    path.push(narrowing);
    return this.narrow([narrowing]);
  }

  /** Guesses until every cell is settled. */
  private descend(path: Narrowing[], isProbing: boolean): boolean {
    const { logic } = this;
    for (let cell = 0; logic.openCells > 0; ) {
      while (isSettled(logic.candidates[cell])) cell++;
      const guess = isProbing ? this.probe(path) : { cell, colors: lastColor(logic.candidates[cell]), isGuess: true };
      if (guess === false || (guess && !this.extend(path, guess))) return false;
    }
    return true;
  }

  /**
   * Tries each open cell both ways. Where one way fails, the other goes on the path. If none fails, it returns the
   * guess that settles most either way. False stands for a contradiction.
   */
  private probe(path: Narrowing[]): Narrowing | undefined | false {
    const { logic } = this;
    const lengthBefore = path.length;
    let restore = logic.bookmark();
    const gainOf = (cell: number, colors: number): number => {
      const { openCells } = logic;
      const gain = this.narrow([{ cell, colors }]) ? 1 + openCells - logic.openCells : 0;
      restore();
      return gain;
    };
    let best: Narrowing | undefined;
    let bestScore = 0;
    for (let cell = 0; cell < logic.candidates.length; cell++) {
      if (isSettled(logic.candidates[cell])) continue;
      const color = lastColor(logic.candidates[cell]);
      const gainWith = gainOf(cell, color);
      const gainWithout = gainWith && gainOf(cell, ~color);
      if (gainWithout === 0) {
        if (!this.extend(path, { cell, colors: gainWith ? color : ~color })) return false;
        restore = logic.bookmark();
      } else if (gainWith * gainWithout > bestScore) {
        bestScore = gainWith * gainWithout;
        // The way that settles less leaves more room for a solution.
        best = { cell, colors: gainWith <= gainWithout ? color : ~color, isGuess: true };
      }
    }
    return path.length === lengthBefore ? best : undefined;
  }
}

/** The set of only the last of these colours, which is never the background. */
function lastColor(colors: number): number {
  return 1 << (31 - Math.clz32(colors));
}

/** Returns false if no guess is left. */
function reverseLastGuess(path: Narrowing[]): boolean {
  for (let last = path.pop(); last; last = path.pop()) {
    if (!last.isGuess) continue;
    path.push({ cell: last.cell, colors: ~last.colors });
    return true;
  }
  return false;
}
