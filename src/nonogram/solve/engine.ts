// Takes one puzzle through the stages: arithmetic, line logic, and search only if cells are still open. Every solution
// meets the verifier here.
import type { Budget } from "../../core/budget.js";
import { PuzzleError } from "../../core/errors.js";
import type { Grid, Puzzle } from "../puzzle.js";
import type { NoSolutionReason } from "../results.js";
import { failuresOf } from "../verify.js";
import { eachNewDifference } from "./backbone.js";
import { eachSolution } from "./enumerate.js";
import { gridOf, lineNumbered, logicFor, NO_COLOR, settledColors } from "./grids.js";
import { Lease } from "./kernel-pool.js";
import { type LineLogic, NO_LINE } from "./line-logic.js";
import type { Lines } from "./lines.js";
import { arithmeticObstacle, lineContradiction, SEARCH_EXHAUSTED } from "./obstacles.js";
import { PlainSearch } from "./plain-search.js";
import { Search } from "./search.js";
import { DEFAULT_TUNING, type Tuning } from "./tuning.js";

/** Either search. It gives each solution as the colours of its cells. */
interface Searcher {
  solutions(): Iterable<Uint8Array>;
  differences(known: Uint8Array, varies: Uint8Array): Iterable<Uint8Array>;
}

function kernelSearcher(logic: LineLogic, tuning: Tuning, budget: Budget): Searcher {
  const search = new Search(logic, tuning, budget);
  return {
    *solutions() {
      try {
        for (const _ of eachSolution(search)) yield search.solution();
      } finally {
        search.close();
      }
    },
    *differences(known, varies) {
      for (const _ of eachNewDifference(search, known, varies)) yield search.solution();
    },
  };
}

export class Engine {
  /** If `solutions` ends without any: why. */
  reason: NoSolutionReason = SEARCH_EXHAUSTED;
  private search: { readonly lines: Lines; readonly searcher: Searcher } | undefined;
  private readonly puzzle: Puzzle;
  private readonly budget: Budget;
  private readonly tuning: Tuning;

  /** Assumes a canonical puzzle. */
  constructor(puzzle: Puzzle, budget: Budget, tuning = DEFAULT_TUNING) {
    this.puzzle = puzzle;
    this.budget = budget;
    this.tuning = tuning;
  }

  /** Each solution once, verified. Call it once. */
  *solutions(): Generator<Grid, void> {
    const { puzzle, budget } = this;
    const obstacle = arithmeticObstacle(puzzle);
    if (obstacle) {
      this.reason = obstacle;
      return;
    }
    const logic = logicFor(puzzle, budget);
    const failed = logic.run();
    if (failed !== NO_LINE) {
      this.reason = lineContradiction(puzzle, lineNumbered(puzzle, failed), gridOf(logic.lines, settledColors(logic)));
    } else if (logic.openCells === 0) {
      yield this.verified(logic.lines, settledColors(logic));
    } else {
      const searcher = Lease.isAvailable()
        ? kernelSearcher(logic, this.tuning, budget)
        : new PlainSearch(logic, budget);
      this.search = { lines: logic.lines, searcher };
      for (const colors of searcher.solutions()) yield this.verified(logic.lines, colors);
    }
  }

  /** Whether line logic has proved not to be enough. */
  get hasSearched(): boolean {
    return this.search !== undefined;
  }

  first(): Grid | undefined {
    const [solution] = this.solutions();
    return solution;
  }

  /** Up to two solutions, which is enough to tell none, one and many apart. They go into `found` as they come. */
  firstTwo(found: Grid[] = []): Grid[] {
    for (const solution of this.solutions()) if (found.push(solution) === 2) break;
    return found;
  }

  /** The same, but it goes on to return the cells that all solutions share, if there is any solution. */
  certain(found: Grid[] = []): Grid | undefined {
    for (const solution of this.solutions())
      if (found.push(solution) === 2 && this.search) return this.shared(this.search.searcher, this.search.lines, found);
    return found[0];
  }

  private shared(searcher: Searcher, lines: Lines, found: readonly Grid[]): Grid {
    const [known, second] = found.map((grid) =>
      Uint8Array.from(grid.join(""), (symbol) => lines.symbols.indexOf(symbol)),
    );
    const varies = new Uint8Array(known.length);
    const markDifferences = (other: Uint8Array): void => {
      for (let cell = 0; cell < known.length; cell++) if (other[cell] !== known[cell]) varies[cell] = 1;
    };
    markDifferences(second);
    for (const other of searcher.differences(known, varies)) {
      this.verified(lines, other);
      markDifferences(other);
    }
    return gridOf(
      lines,
      known.map((color, cell) => (varies[cell] ? NO_COLOR : color)),
    );
  }

  private verified(lines: Lines, colors: Uint8Array): Grid {
    const grid = gridOf(lines, colors);
    const [failure] = failuresOf(this.puzzle, grid);
    if (failure) {
      throw new PuzzleError("internal", `The solver gave a wrong grid. Please report this. ${failure.message}`);
    }
    this.budget.spend(colors.length);
    return grid;
  }
}
