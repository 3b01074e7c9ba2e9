// Takes one puzzle through the stages: arithmetic, line logic, and search only if cells are still open. This is where
// rows and columns become lines and back, and where every solution meets the verifier.
import type { Budget } from "../../core/budget.js";
import { PuzzleError } from "../../core/errors.js";
import { type Grid, type Line, OPEN, type Puzzle } from "../puzzle.js";
import type { NoSolutionReason } from "../results.js";
import { failuresOf } from "../verify.js";
import { eachNewDifference } from "./backbone.js";
import { lowestBit } from "./bits.js";
import { eachSolution } from "./enumerate.js";
import { isSettled, LineLogic, NO_LINE } from "./line-logic.js";
import { linesOf } from "./lines.js";
import { arithmeticObstacle, lineContradiction, SEARCH_EXHAUSTED } from "./obstacles.js";
import { Search } from "./search.js";
import { DEFAULT_TUNING, type Tuning } from "./tuning.js";

/** Stands for an open cell among colours. */
const NO_COLOR = 255;

export class Engine {
  /** If `solutions` ends without any: why. */
  reason: NoSolutionReason = SEARCH_EXHAUSTED;
  private readonly puzzle: Puzzle;
  private readonly budget: Budget;
  private readonly tuning: Tuning;
  private search: Search | undefined;
  private symbols: readonly string[] = [];

  /** Assumes a canonical puzzle. */
  constructor(puzzle: Puzzle, budget: Budget, tuning = DEFAULT_TUNING) {
    this.tuning = tuning;
    this.puzzle = puzzle;
    this.budget = budget;
  }

  /** Each solution once, verified. Call it once. */
  *solutions(): Generator<Grid, void> {
    const logic = this.applyLineLogic();
    if (!logic) return;
    if (logic.openCells === 0) {
      yield this.verified(settledColors(logic));
      return;
    }
    this.search = new Search(logic, this.tuning, this.budget);
    for (const _ of eachSolution(this.search)) yield this.verified(this.search.solution());
  }

  /** The cells that all solutions share. `found` is all that `solutions` has given, and at least one. */
  certain(found: readonly Grid[]): Grid {
    const { search } = this;
    const [known, ...others] = found.map((grid) =>
      Uint8Array.from(grid.join(""), (symbol) => this.symbols.indexOf(symbol)),
    );
    const varies = new Uint8Array(known.length);
    const markDifferences = (other: Uint8Array): void => {
      for (let cell = 0; cell < known.length; cell++) if (other[cell] !== known[cell]) varies[cell] = 1;
    };
    others.forEach(markDifferences);
    if (search) {
      for (const _ of eachNewDifference(search, known, varies)) {
        const other = search.solution();
        this.verified(other);
        markDifferences(other);
      }
    }
    return this.gridOf(known.map((color, cell) => (varies[cell] ? NO_COLOR : color)));
  }

  private applyLineLogic(): LineLogic | undefined {
    const { puzzle, budget } = this;
    const obstacle = arithmeticObstacle(puzzle);
    if (obstacle) {
      this.reason = obstacle;
      return undefined;
    }
    const logic = new LineLogic(linesOf(puzzle, budget), budget);
    this.symbols = logic.lines.symbols;
    puzzle.givens?.forEach((givens, row) => {
      for (let column = 0; column < givens.length; column++) {
        if (givens[column] !== OPEN) logic.settle(row, column, this.symbols.indexOf(givens[column]));
      }
    });
    const failed = logic.run();
    if (failed === NO_LINE) return logic;
    this.reason = this.contradictionIn(failed, logic);
    return undefined;
  }

  private contradictionIn(failed: number, logic: LineLogic): NoSolutionReason {
    const { rows, columns, givens } = this.puzzle;
    const grid = this.gridOf(settledColors(logic));
    const shown = (row: number, column: number): string =>
      givens && givens[row][column] !== OPEN ? givens[row][column] : grid[row][column];
    const line: Line =
      failed < rows.length ? { kind: "row", index: failed } : { kind: "column", index: failed - rows.length };
    return line.kind === "row"
      ? lineContradiction(line, rows[line.index], columns.map((_, column) => shown(line.index, column)).join(""))
      : lineContradiction(line, columns[line.index], rows.map((_, row) => shown(row, line.index)).join(""));
  }

  private verified(colors: Uint8Array): Grid {
    const grid = this.gridOf(colors);
    const [failure] = failuresOf(this.puzzle, grid);
    if (failure)
      throw new PuzzleError("internal", `The solver gave a wrong grid. Please report this. ${failure.message}`);
    this.budget.spend(colors.length);
    return grid;
  }

  private gridOf(colors: Uint8Array): Grid {
    const codes = this.symbols.map((symbol) => symbol.charCodeAt(0));
    const row = this.puzzle.columns.map(() => 0);
    return this.puzzle.rows.map((_, index) => {
      for (let column = 0, cell = index * row.length; column < row.length; column++, cell++) {
        row[column] = colors[cell] === NO_COLOR ? OPEN.charCodeAt(0) : codes[colors[cell]];
      }
      return String.fromCharCode(...row);
    });
  }
}

function settledColors({ candidates }: LineLogic): Uint8Array {
  const colors = new Uint8Array(candidates.length);
  for (let cell = 0; cell < colors.length; cell++) {
    colors[cell] = candidates[cell] !== 0 && isSettled(candidates[cell]) ? lowestBit(candidates[cell]) : NO_COLOR;
  }
  return colors;
}
