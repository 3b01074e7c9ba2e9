// A Metropolis walk over designs that come fully apart, which seldom keeps a change for the worse. It first tangles the
// pieces until one direct way out is left, then blocks that, and from there on climbs by level.
// Many pieces are seldom all tangled at once, so it tangles a few, and carves the others out of those.
import { Budget, type BudgetReason, budgetReason, type SearchOptions } from "../../core/budget.js";
import { withDefaultLimit } from "../../core/default-limit.js";
import { PuzzleError } from "../../core/errors.js";
import { withSeedOf } from "../../core/order.js";
import { Random } from "../../core/random.js";
import { choiceOption, wholeOption } from "../../core/values.js";
import { PUZZLE_VERSION } from "../../core/version.js";
import { counted } from "../../core/words.js";
import { type Assembly, layersFrom, symbolFor } from "../assembly.js";
import { checkShapeCells } from "../problem.js";
import { checkCellCount, gridOrLayers, MAX_PIECES, type Puzzle } from "../puzzle.js";
import { type Plan, Planner } from "../solve/plan.js";
import { type Vector, volumeOf } from "../space.js";
import { verified } from "../verify/verify.js";
import { Design } from "./design.js";
import { loosenessOf } from "./looseness.js";
import { designSize, enlarged } from "./scale.js";
import { isProvedUnique } from "./unique.js";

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
  /** The pieces must have just one assembly that comes apart. */
  readonly unique?: boolean;
}

/** A new puzzle that comes fully apart. */
export interface GenerateResult extends Puzzle {
  /** As `solve` gives it. */
  readonly level: readonly number[];
  readonly seed: number;
  /** Present if the order has `unique`: whether that was proved. */
  readonly unique?: boolean;
  /** Present if the budget ended before the order was met. The puzzle is then the best so far. */
  readonly reason?: BudgetReason;
}

interface Goal {
  readonly size: Vector;
  readonly pieces: number;
  readonly level: number;
  readonly unique: boolean;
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
/**
 * With more pieces than `most`, the walk starts with `first`. Once it has the level, or has tried `patience` mutations
 * for each cell, `chance` of its steps try to add a piece.
 */
const CARVING = { most: 5, first: 3, patience: 100, chance: 0.5 };
/** The loss of score that is accepted with a chance of 1 in e: while there is a direct way out, and after. */
const TEMPERATURE = { loose: 0.45, tight: 0.25 };

/** Makes connected pieces that come fully apart, at the level asked for. The same seed gives the same puzzle. */
export function generate(
  order: Order & Pick<SearchOptions, "seed">,
  options?: SearchOptions & Pick<Order, "unique">,
): GenerateResult {
  return generateWatched(order, options);
}

/** `onBest` gets each puzzle that is nearer to the order than those before, for a caller that may not wait. */
export function generateWatched(
  order: Order & Pick<SearchOptions, "seed">,
  options?: SearchOptions & Pick<Order, "unique">,
  onBest?: (puzzle: GenerateResult) => void,
): GenerateResult {
  const { seed } = new Budget(withSeedOf(order, options));
  const goal = checked(order, options);
  const { size, level, unique } = goal;
  const budget = new Budget(
    withDefaultLimit({ ...options, seed }, Math.min(DEFAULT_WORK_A_CELL * volumeOf(size), MOST_DEFAULT_WORK)),
  );
  const walk = new Walk(goal, budget, options?.maxMemoryMb);
  const result = (): GenerateResult => {
    const { assembly, plan, isUnique } = walk.best;
    verified(assembly, plan, new Budget());
    return {
      version: PUZZLE_VERSION,
      ...gridOrLayers(layersFrom(assembly.cells, size)),
      level: plan.level,
      seed,
      ...(unique && { unique: isUnique }),
    };
  };
  let ended: BudgetReason | undefined;
  try {
    walk.climb(() => onBest?.(result()));
  } catch (error) {
    ended = budgetReason(error);
  }
  const made = result();
  const misses = [
    made.level[0] !== level && `has level ${made.level[0]}, not ${level}`,
    made.unique === false && "is not known to be unique",
  ].filter(Boolean);
  if (!ended || misses.length === 0) return made;
  const message = `${ended.message} The best so far ${misses.join(", and ")}.`;
  return { ...made, reason: { ...ended, message } };
}

function checked(order: Order, options?: Pick<Order, "unique">): Goal {
  const width = wholeOption("width", order?.width, 1);
  const size: Vector = [width, wholeOption("height", order.height, 1), wholeOption("depth", order.depth ?? 1, 1)];
  const cells = volumeOf(size);
  checkCellCount(cells);
  const pieces = wholeOption("pieces", order.pieces ?? (cells > 2 ? 3 : 2), 2, MAX_PIECES);
  if (pieces > cells) {
    const message = `A box of ${counted(cells, "cell")} has no room for ${pieces} pieces.`;
    throw new PuzzleError("invalid-option", message, { path: ["pieces"] });
  }
  const unique = choiceOption("unique", options?.unique ?? order.unique ?? false, [true, false]);
  if (unique) checkShapeCells("The box has", cells, ["unique"]);
  return { size, pieces, level: wholeOption("level", order.level ?? 2, 1), unique };
}

class Walk {
  /** At full size. Once it is unique, only a unique one takes its place. */
  best: { readonly assembly: Assembly; readonly plan: Plan; readonly isUnique: boolean };
  private readonly mustBeUnique: boolean;
  private readonly size: Vector;
  private readonly names: readonly string[];
  private readonly wanted: number;
  private readonly design: Design;
  private readonly budget: Budget;

  /** The start is solved whatever the time limit, so that there is always a puzzle to return. */
  constructor({ size, pieces, level: wanted, unique }: Goal, budget: Budget, maxMemoryMb: number | undefined) {
    this.size = size;
    this.names = Array.from({ length: pieces }, (_, piece) => symbolFor(piece));
    this.budget = budget;
    this.wanted = wanted;
    this.mustBeUnique = unique;
    const small = designSize(size, pieces);
    const plain = new Design(small, pieces, pieces, budget);
    this.design = wanted > 1 && pieces > CARVING.most ? new Design(small, pieces, CARVING.first, budget) : plain;
    const assembly = this.assemblyOf(plain, size);
    this.best = { assembly, plan: new Planner(assembly, new Budget({ maxMemoryMb })).finish(), isUnique: false };
  }

  climb(onBetter: () => void): void {
    const { design, budget, wanted } = this;
    const random = new Random(budget.seed);
    const warmUp = WARM_UP * design.cells.length;
    let [score, level] = [-Infinity, 1];
    for (let tries = 0; ; tries++) {
      const isRipe = level === wanted || (level > 1 && tries > CARVING.patience * design.cells.length);
      const carves = isRipe && design.pieceCount < this.names.length && random.fraction() < CARVING.chance;
      if (carves ? design.carve(random) : design.mutate(random)) {
        while (!carves && random.below(2) === 0) design.mutate(random);
        const temperature = score < 1 ? TEMPERATURE.loose : TEMPERATURE.tight;
        const lowestScore = score + temperature * Math.log(random.fraction());
        const rated = this.trial(this.assemblyOf(design), carves ? level : lowestScore);
        if (!rated) {
          design.revert();
          continue;
        }
        design.keep();
        [score, level] = [rated.score, rated.plan.level[0]];
      } else if (tries !== warmUp) {
        continue;
      }
      if (design.pieceCount < this.names.length) continue;
      const isDone = tries >= warmUp && level === wanted;
      if (level <= this.best.plan.level[0] && !isDone) continue;
      const large = this.assemblyOf(design, this.size);
      const plan = this.trial(large, wanted === 1 ? -Infinity : this.best.plan.level[0])?.plan;
      if (!plan) continue;
      const isUnique = this.mustBeUnique && isProvedUnique(large, budget);
      const isBest = isUnique || !this.best.isUnique;
      if (isBest) this.best = { assembly: large, plan, isUnique };
      budget.settled = this.best.plan.level[0] / wanted;
      if (isDone && plan.level[0] === wanted && isUnique === this.mustBeUnique) return;
      if (isBest) onBetter();
    }
  }

  /** Rates pieces that come fully apart, at no more than the wanted level. The score is the level less the looseness. */
  private trial(assembly: Assembly, lowestScore: number): { plan: Plan; score: number } | undefined {
    const { budget } = this;
    budget.spend(SETUP_WORK);
    return budget.attempt(TRIAL_WORK + TRIAL_WORK_A_CELL * assembly.cells.length + this.names.length ** 3, () => {
      const planner = new Planner(assembly, budget);
      const looseness = loosenessOf(planner.clearances);
      if (looseness > 0 && 1 - looseness < lowestScore) return undefined;
      planner.advance(true);
      const [level = 0] = planner.level;
      if (level === 0 || level > this.wanted || level - looseness < lowestScore) return undefined;
      const plan = planner.finish();
      return plan.verdict === "separable" ? { plan, score: level - looseness } : undefined;
    });
  }

  private assemblyOf(design: Design, size = design.size): Assembly {
    const cells = size === design.size ? design.cells : enlarged(design.cells, design.size, size);
    return {
      size,
      cells,
      names: this.names.slice(0, design.pieceCount),
      axisCount: this.size[2] > 1 ? 3 : 2,
      groups: [],
    };
  }
}
