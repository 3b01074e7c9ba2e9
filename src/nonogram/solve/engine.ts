// Takes one puzzle through the stages: arithmetic, line logic, and search only if cells are still open. Every solution
// meets the verifier here.
import type { Budget } from "../../core/budget.js";
import { PuzzleError } from "../../core/errors.js";
import type { Grid, Puzzle } from "../puzzle.js";
import type { NoSolutionReason } from "../results.js";
import { failuresOf } from "../verify.js";
import { eachNewDifference } from "./backbone.js";
import type { Encoding } from "./encoding.js";
import { eachSolution } from "./enumerate.js";
import { gridOf, lineNumbered, logicFor, NO_COLOR, settledColors } from "./grids.js";
import { type ClauseListener, KERNELS, type KernelPool } from "./kernel-pool.js";
import { type LineLogic, NO_LINE } from "./line-logic.js";
import type { Lines } from "./lines.js";
import { arithmeticObstacle, lineContradiction, SEARCH_EXHAUSTED } from "./obstacles.js";
import { PlainSearch } from "./plain-search.js";
import { Search } from "./search.js";

/** Writes down why each step of an engine holds. */
export interface Recorder {
  /** Does what `logic.run` does. */
  runLogic(logic: LineLogic): number;
  /** Without an encoding, the search is the plain one, which gives no reasons. */
  beginSearch(logic: LineLogic, encoding?: Encoding): ClauseListener | undefined;
}

/** Either search. It gives each solution as the colours of its cells. */
interface Searcher {
  solutions(): Iterable<Uint8Array>;
  differences(known: Uint8Array, varies: Uint8Array): Iterable<Uint8Array>;
}

export class Engine {
  /** If `solutions` ends without any: why. */
  reason: NoSolutionReason = SEARCH_EXHAUSTED;
  private search: { readonly lines: Lines; readonly searcher: Searcher } | undefined;
  private readonly puzzle: Puzzle;
  private readonly budget: Budget;
  private readonly kernels: KernelPool;
  private readonly recorder: Recorder | undefined;

  /** Assumes a canonical puzzle. */
  constructor(puzzle: Puzzle, budget: Budget, kernels = KERNELS, recorder?: Recorder) {
    this.puzzle = puzzle;
    this.budget = budget;
    this.kernels = kernels;
    this.recorder = recorder;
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
    const failed = this.recorder ? this.recorder.runLogic(logic) : logic.run();
    if (failed !== NO_LINE) {
      this.reason = lineContradiction(puzzle, lineNumbered(puzzle, failed), gridOf(logic.lines, settledColors(logic)));
    } else if (logic.openCells === 0) {
      yield this.verified(logic.lines, settledColors(logic));
    } else {
      const searcher = this.searcherFor(logic);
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

  private searcherFor(logic: LineLogic): Searcher {
    const { kernels, budget } = this;
    const lease = kernels.take(budget);
    const search = lease && new Search(logic, lease, budget);
    const listener = this.recorder?.beginSearch(logic, search?.encoding);
    if (!search) return new PlainSearch(logic, budget);
    search.tellClausesTo(listener);
    return {
      *solutions() {
        try {
          for (const _ of eachSolution(search)) yield search.solution();
        } finally {
          kernels.giveBack(lease);
        }
      },
      *differences(known, varies) {
        search.tellClausesTo(undefined);
        for (const _ of eachNewDifference(search, known, varies)) yield search.solution();
      },
    };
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
