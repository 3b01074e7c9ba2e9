// Takes one puzzle through the stages: its goal, arithmetic, line logic, and search only if cells are still open. Every
// solution meets the verifier here.
import type { Budget } from "../../core/budget.js";
import { PuzzleError } from "../../core/errors.js";
import type { Grid, Puzzle } from "../puzzle.js";
import type { NoSolutionReason } from "../results.js";
import { failuresOf, fittingGoal } from "../verify.js";
import { Backbone, IN_DOUBT, SHARED, VARIES } from "./backbone.js";
import type { Encoding } from "./encoding.js";
import { eachSolution } from "./enumerate.js";
import { colorsIn, gridOf, lineNumbered, logicFor, NO_COLOR, settledColors } from "./grids.js";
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
  /** All but `known`, if that is given. */
  solutionsBeside(known?: Uint8Array): Iterable<Uint8Array>;
  /** Further solutions, until `status` has no cell in doubt. The caller marks the cells that vary, and this the others. */
  differences(known: Uint8Array, status: Uint8Array): Iterable<Uint8Array>;
}

export class Engine {
  /** If `solutions` ends without any: why. */
  reason: NoSolutionReason = SEARCH_EXHAUSTED;
  private search: { readonly lines: Lines; readonly searcher: Searcher } | undefined;
  /** Once `certain` has two solutions: what is known of each cell. */
  private status: Uint8Array | undefined;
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

  /** Each solution once, verified. A goal that is one comes first, and only spares looking for it. Call this once. */
  *solutions(): Generator<Grid, void> {
    const { puzzle, budget } = this;
    const goal = fittingGoal(puzzle);
    if (goal) {
      budget.spend(goal.length * goal[0].length);
      yield goal;
    }
    const obstacle = !goal && arithmeticObstacle(puzzle);
    if (obstacle) {
      this.reason = obstacle;
      return;
    }
    const logic = logicFor(puzzle, budget);
    const failed = this.recorder ? this.recorder.runLogic(logic) : logic.run();
    if (failed !== NO_LINE) {
      if (goal) throw bug("Line logic ruled out a solution.");
      this.reason = lineContradiction(puzzle, lineNumbered(puzzle, failed), gridOf(logic.lines, settledColors(logic)));
    } else if (logic.openCells > 0) {
      const searcher = this.searcherFor(logic);
      this.search = { lines: logic.lines, searcher };
      for (const colors of searcher.solutionsBeside(goal && colorsIn(logic.lines, goal)))
        yield this.verified(logic.lines, colors);
    } else if (!goal) {
      yield this.verified(logic.lines, settledColors(logic));
    } else if (String(gridOf(logic.lines, settledColors(logic))) !== String(goal)) {
      throw bug("Line logic ruled out a solution.");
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

  /**
   * The same, but it goes on to return the cells that all solutions share, if there is any solution. If that takes more
   * than `mostWork`, it returns those that are proved so far.
   */
  certain(found: Grid[] = [], mostWork = Infinity): Grid | undefined {
    for (const solution of this.solutions()) {
      if (found.push(solution) === 2 && this.search) return this.shared(this.search, found, mostWork);
    }
    return found[0];
  }

  /** As far as `certain` has come: `#` where two solutions differ, and `.` elsewhere. */
  get varies(): Grid {
    const { rows, columns } = this.puzzle;
    return rows.map((_, row) =>
      columns.map((_, column) => (this.status?.[row * columns.length + column] === VARIES ? "#" : ".")).join(""),
    );
  }

  private searcherFor(logic: LineLogic): Searcher {
    const { kernels, budget } = this;
    const lease = kernels.take(budget);
    const search = lease && new Search(logic, lease, budget);
    const listener = this.recorder?.beginSearch(logic, search?.encoding);
    if (!search) return new PlainSearch(logic, budget);
    search.tellClausesTo(listener);
    return {
      *solutionsBeside(known) {
        try {
          if (known && !search.arriveAt(known)) throw bug("The search ruled out a solution.");
          for (const _ of eachSolution(search, known !== undefined)) yield search.solution();
        } finally {
          kernels.giveBack(lease);
        }
      },
      *differences(known, status) {
        search.tellClausesTo(undefined);
        for (const _ of new Backbone(search, known, status, budget).eachDifference()) yield search.solution();
      },
    };
  }

  private shared({ lines, searcher }: NonNullable<Engine["search"]>, found: readonly Grid[], mostWork: number): Grid {
    const [known, second] = found.map((grid) => colorsIn(lines, grid));
    const status = new Uint8Array(known.length).fill(IN_DOUBT);
    const markDifferences = (other: Uint8Array): void => {
      for (let cell = 0; cell < known.length; cell++) if (other[cell] !== known[cell]) status[cell] = VARIES;
    };
    markDifferences(second);
    this.status = status;
    this.budget.attempt(mostWork, () => {
      for (const other of searcher.differences(known, status)) {
        this.verified(lines, other);
        markDifferences(other);
      }
    });
    return gridOf(
      lines,
      known.map((color, cell) => (status[cell] === SHARED ? color : NO_COLOR)),
    );
  }

  private verified(lines: Lines, colors: Uint8Array): Grid {
    const grid = gridOf(lines, colors);
    const [failure] = failuresOf(this.puzzle, grid);
    if (failure) throw bug(`The solver gave a wrong grid. ${failure.message}`);
    this.budget.spend(colors.length);
    return grid;
  }
}

function bug(what: string): PuzzleError {
  return new PuzzleError("internal", `Please report this. ${what}`);
}
