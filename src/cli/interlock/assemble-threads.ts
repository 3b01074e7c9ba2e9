// One problem on several threads. Each walks the same tree, and takes its next branch from a counter that all share.
import { Budget, type SearchOptions } from "../../core/budget.js";
import type { AssembleOptions, AssembleResult, Problem } from "../../interlock/index.js";
import { resultOf, rulesOf, type Share, searchShare } from "../../interlock/internal.js";
import type { Recruit } from "../verb.js";

/** About what it takes to start a thread, so that a short search starts few. */
const MS_BETWEEN_RECRUITS = 50;
const PAST_ALL_BRANCHES = 2 ** 30;

type Options = AssembleOptions & SearchOptions & { readonly recruit?: Recruit };

export interface Search {
  readonly problem: Problem;
  readonly nextBranch: Int32Array;
  /** By the calendar's clock, which all threads have in common. */
  readonly startedAt: number;
}

export async function assembleOnThreads(problem: Problem, options: Options): Promise<AssembleResult> {
  const search = { problem, nextBranch: new Int32Array(new SharedArrayBuffer(4)), startedAt: Date.now() };
  const clock = new Budget();
  const helpers: Promise<unknown>[] = [];
  // Where these limits end a search must not depend on which thread was quicker.
  const recruit = options.maxWork === undefined && options.limit === undefined ? options.recruit : undefined;
  let nextRecruitMs = MS_BETWEEN_RECRUITS;
  let ownClaims = 0;
  const shouldStop = (): boolean => {
    if (clock.ms >= nextRecruitMs) {
      nextRecruitMs = clock.ms + MS_BETWEEN_RECRUITS;
      const helper = recruit?.(search);
      if (helper) helpers.push(helper);
    }
    return options.shouldStop?.() ?? false;
  };
  const own = takePart(search, { ...options, shouldStop }, () => ownClaims++);
  const wasHelped = Atomics.load(search.nextBranch, 0) !== ownClaims;
  const others = wasHelped ? ((await Promise.all(helpers)) as Share[]) : [];
  return resultOf([own, ...others], rulesOf(options), clock.ms);
}

export function takePart({ problem, nextBranch, startedAt }: Search, options: Options, onClaim = () => {}): Share {
  const share = searchShare(problem, rulesOf(options), new Budget(options, Date.now() - startedAt), () => {
    onClaim();
    return Atomics.add(nextBranch, 0, 1);
  });
  if (!share.complete) Atomics.store(nextBranch, 0, PAST_ALL_BRANCHES);
  return share;
}
