// A random walk over designs that come fully apart, which keeps a change unless it lowers the level. Left to wander,
// pieces grow tangled, and sooner or later one more cell blocks the last direct way out.
import { Budget, type BudgetReason, budgetReason, type SearchOptions } from "../../core/budget.js";
import { Random } from "../../core/random.js";
import { wholeOption } from "../../core/values.js";
import { PUZZLE_VERSION } from "../../core/version.js";
import { type Assembly, layersFrom, symbolFor } from "../assembly.js";
import { checkCellCount, gridOrLayers, MAX_PIECES, type Puzzle } from "../puzzle.js";
import { type Plan, Planner } from "../solve/plan.js";
import { type Vector, volumeOf } from "../space.js";
import { verified } from "../verify/verify.js";
import { Design } from "./design.js";
import { designSize, enlarged } from "./scale.js";

/** The puzzle to make. */
export interface Order {
  readonly width: number;
  readonly height: number;
  /** The number of layers. 1 by default, for a flat puzzle. */
  readonly depth?: number;
  /** 3 by default. */
  readonly pieces?: number;
  /** The number of moves to the first split. 2 by default. */
  readonly level?: number;
}

export interface Generated extends Puzzle {
  /** As `solve` gives it. */
  readonly level: readonly number[];
  readonly seed: number;
  /** Present if the budget ended before the level was reached. The puzzle is then the best so far. */
  readonly reason?: BudgetReason;
}

/** Some orders cannot be met, so without a limit from the caller there is one that grows with the box. */
const DEFAULT_WORK_A_CELL = 4_000_000;
const MOST_DEFAULT_WORK = 600_000_000;
/** A design that takes more work than this to solve has too many loose pieces to be worth the wait. */
const TRIAL_WORK = 400_000;
const TRIAL_WORK_A_CELL = 100;
/** What a trial costs beyond its search. */
const SETUP_WORK = 500;
/** Mutations tried, for each cell, before a design may be the result: enough to lose the look of the start. */
const WARM_UP = 8;
/** Mutations tried without a gain, for each cell and level, before the walk may step down a level to get round. */
const PATIENCE = 40;

/** Makes connected pieces that come fully apart, at the level asked for. The same seed gives the same puzzle. */
export function generate(order: Order, options?: SearchOptions): Generated {
  const ownBudget = new Budget(options);
  const width = wholeOption("width", order?.width, 1);
  const size: Vector = [width, wholeOption("height", order.height, 1), wholeOption("depth", order.depth ?? 1, 1)];
  checkCellCount(volumeOf(size));
  const pieces = wholeOption(
    "pieces",
    order.pieces ?? Math.min(3, volumeOf(size)),
    2,
    Math.min(MAX_PIECES, Math.max(volumeOf(size), 2)),
  );
  wholeOption("width × height × depth", volumeOf(size), pieces);
  const wanted = wholeOption("level", order.level ?? 2, 1);
  const maxWork = Math.min(DEFAULT_WORK_A_CELL * volumeOf(size), MOST_DEFAULT_WORK);
  const isLimited = options?.timeoutMs !== undefined || options?.maxWork !== undefined;
  const walk = new Walk(
    size,
    pieces,
    isLimited ? ownBudget : new Budget({ ...options, maxWork }),
    options?.maxMemoryMb,
  );
  let reason: BudgetReason | undefined;
  try {
    walk.climbTo(wanted);
  } catch (error) {
    reason = budgetReason(error);
  }
  const { assembly, plan } = walk.best;
  verified(assembly, plan, new Budget());
  const isShort = reason && plan.level[0] < wanted;
  return {
    version: PUZZLE_VERSION,
    ...gridOrLayers(layersFrom(assembly.cells, size)),
    level: plan.level,
    seed: ownBudget.seed,
    ...(reason &&
      isShort && {
        reason: { ...reason, message: `${reason.message} The best so far has level ${plan.level[0]}, not ${wanted}.` },
      }),
  };
}

class Walk {
  /** At full size. */
  best: { readonly assembly: Assembly; readonly plan: Plan };
  private readonly size: Vector;
  private readonly names: readonly string[];
  private readonly design: Design;
  private readonly budget: Budget;
  private readonly maxMemoryMb: number | undefined;

  /** The start is solved whatever the time limit, so that there is always a puzzle to return. */
  constructor(size: Vector, pieces: number, budget: Budget, maxMemoryMb: number | undefined) {
    this.size = size;
    this.names = Array.from({ length: pieces }, (_, piece) => symbolFor(piece));
    this.budget = budget;
    this.maxMemoryMb = maxMemoryMb;
    this.design = new Design(designSize(size, pieces), pieces, budget);
    const assembly = this.atFullSize();
    this.best = { assembly, plan: new Planner(assembly, new Budget({ maxMemoryMb })).finish() };
  }

  climbTo(wanted: number): void {
    const { design, budget } = this;
    const random = new Random(budget.seed);
    const assembly = this.assemblyOf(design.cells, design.size);
    const volume = design.cells.length;
    let level = 1;
    for (let tries = 0, lastGain = 0; ; tries++) {
      if (design.mutate(random)) {
        while (random.below(2) === 0) design.mutate(random);
        const isStalled = tries - lastGain > PATIENCE * volume * level;
        const reached = this.trial(assembly, isStalled ? level - 1 : level, wanted)?.level[0];
        if (reached === undefined) {
          design.revert();
          continue;
        }
        design.keep();
        if (reached !== level) lastGain = tries;
        level = reached;
      } else if (tries !== WARM_UP * volume) {
        continue;
      }
      const isWarm = tries >= WARM_UP * volume;
      if (level <= this.best.plan.level[0] && !(isWarm && level === wanted)) continue;
      const large = this.atFullSize();
      const plan = this.trial(large, this.best.plan.level[0], wanted);
      if (plan) this.best = { assembly: large, plan };
      budget.settled = this.best.plan.level[0] / wanted;
      if (isWarm && plan?.level[0] === wanted) return;
    }
  }

  /** The plan, if the pieces come fully apart with a first level in this range. */
  private trial(assembly: Assembly, lowest: number, highest: number): Plan | undefined {
    const maxWork = TRIAL_WORK + TRIAL_WORK_A_CELL * assembly.cells.length + this.names.length ** 3;
    const allowance = new Budget({ maxWork, maxMemoryMb: this.maxMemoryMb });
    let plan: Plan | undefined;
    try {
      const planner = new Planner(assembly, allowance);
      planner.advance(true);
      if (planner.level[0] >= lowest && planner.level[0] <= highest) plan = planner.finish();
    } catch (error) {
      budgetReason(error);
    }
    this.budget.spend(SETUP_WORK + allowance.work);
    return plan?.verdict === "separable" ? plan : undefined;
  }

  private atFullSize(): Assembly {
    return this.assemblyOf(enlarged(this.design.cells, this.design.size, this.size), this.size);
  }

  private assemblyOf(cells: Int16Array, size: Vector): Assembly {
    return { size, cells, names: this.names, axisCount: this.size[2] > 1 ? 3 : 2, groups: [] };
  }
}
