import { Budget, type BudgetReason, budgetReason, type Effort, type SearchOptions } from "../../core/budget.js";
import { checkOptionsObject, choiceOption, wholeOption } from "../../core/values.js";
import { type Problem, type ProblemInput, toProblem } from "../problem.js";
import { type Claim, Cover } from "./cover.js";
import { type Assembled, byLevel, type Find, Judge } from "./judge.js";
import { checkMostPieces, misfitObstacle, NO_ARRANGEMENT, type NoAssemblyReason, volumeObstacle } from "./obstacles.js";
import { Placements, partsOf } from "./placements.js";
import { Symmetries } from "./symmetry.js";

/** The options of `assemble`, beside its budget. */
export interface AssembleOptions {
  /** How many assemblies to return. 10 by default. */
  readonly keep?: number;
  /** Only counts the assemblies, and takes none apart. */
  readonly noDisassembly?: boolean;
  /** False has the effect of `noDisassembly`. */
  readonly disassembly?: boolean;
  /** Keeps the pieces of a single layer in its plane as they part. */
  readonly flat?: boolean;
  /** Stops at this many separable assemblies, or with `noDisassembly`, assemblies. */
  readonly limit?: number;
}

/** What `assemble` has found. */
export interface AssembleResult extends Effort {
  /** One for each class under the target's symmetries. */
  readonly assemblies: number;
  /** How many of them come apart. Absent with `noDisassembly`. */
  readonly separable?: number;
  /** False if the budget or `limit` ended the search, so that the counts are lower bounds. */
  readonly complete: boolean;
  /** The separable ones, the highest level first. With `noDisassembly`, the first that were found. */
  readonly best: readonly Assembled[];
  /** Why there is no assembly, or the budget that ended. */
  readonly reason?: NoAssemblyReason | BudgetReason;
}

/** What one thread has found in the branches that it claimed. */
export interface Share {
  assemblies: number;
  separable: number;
  complete: boolean;
  best: readonly Find[];
  work: number;
  reason?: AssembleResult["reason"];
}

export interface Rules {
  readonly keep: number;
  readonly takesApart: boolean;
  readonly flat: boolean;
  readonly limit: number;
}

/** Counts the ways to build a target from some pieces, and those of them that come apart. */
export function assemble(input: ProblemInput, options: AssembleOptions & SearchOptions = {}): AssembleResult {
  const budget = new Budget(options);
  const rules = rulesOf(options);
  let branch = 0;
  return resultOf([searchShare(toProblem(input), rules, budget, () => branch++)], rules, budget.ms);
}

export function rulesOf(options: AssembleOptions): Rules {
  checkOptionsObject(options);
  const isOn = (name: "noDisassembly" | "disassembly" | "flat", usual: boolean): boolean =>
    choiceOption(name, options[name] ?? usual, [true, false]);
  return {
    keep: wholeOption("keep", options.keep ?? 10, 0),
    takesApart: [isOn("disassembly", true), !isOn("noDisassembly", false)].every(Boolean),
    flat: isOn("flat", false),
    limit: options.limit === undefined ? Infinity : wholeOption("limit", options.limit, 1),
  };
}

/** The problem must be valid. */
export function searchShare(problem: Problem, rules: Rules, budget: Budget, claim: Claim): Share {
  const share: Share = { assemblies: 0, separable: 0, complete: false, best: [], work: 0 };
  try {
    search(problem, rules, budget, claim, share);
  } catch (error) {
    share.reason = budgetReason(error);
  }
  return { ...share, work: budget.work };
}

/** Puts the shares of one search together. But for `work`, it does not matter how the branches were shared out. */
export function resultOf(shares: readonly Share[], { keep, takesApart }: Rules, ms: number): AssembleResult {
  const total = (field: "assemblies" | "separable" | "work"): number =>
    shares.reduce((sum, share) => sum + share[field], 0);
  const complete = shares.every((share) => share.complete);
  const reason = shares.find((share) => share.reason)?.reason ?? (total("assemblies") === 0 && NO_ARRANGEMENT);
  const best = shares
    .flatMap((share) => share.best)
    .sort((one, other) => byLevel(one.puzzle.level, other.puzzle.level) || one.branch - other.branch);
  return {
    assemblies: total("assemblies"),
    ...(takesApart && { separable: total("separable") }),
    complete,
    best: best.slice(0, keep).map(({ puzzle }) => puzzle),
    ...(reason && { reason }),
    ms,
    work: total("work"),
  };
}

function search(problem: Problem, rules: Rules, budget: Budget, claim: Claim, share: Share): void {
  const parts = partsOf(problem);
  const ruleOut = (reason?: NoAssemblyReason): unknown => reason && Object.assign(share, { reason, complete: true });
  if (ruleOut(volumeObstacle(parts))) return;
  checkMostPieces(parts);
  const placements = new Placements(parts, budget);
  if (ruleOut(misfitObstacle(parts, placements))) return;
  const symmetries = new Symmetries(parts, placements, budget);
  const judge = new Judge(problem, parts, placements, rules, budget);
  share.best = judge.best;
  share.complete = !new Cover(parts, placements, symmetries.useful, budget).search(claim, (chosen, branch) => {
    if (!symmetries.isLeast(chosen)) return false;
    share.assemblies++;
    if (!rules.takesApart) judge.offer(chosen, branch);
    else if (judge.comesApart(chosen)) {
      share.separable++;
      judge.offerSeparable(chosen, branch);
    }
    return (rules.takesApart ? share.separable : share.assemblies) >= rules.limit;
  });
}
