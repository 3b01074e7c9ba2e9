// The verifier, written from the rules alone. It shares no code with the solver, whose every answer it checks.
import { Budget, budgetReason, type SearchOptions } from "../../core/budget.js";
import { withDefaultLimit } from "../../core/default-limit.js";
import { PuzzleError } from "../../core/errors.js";
import { listed } from "../../core/words.js";
import { type Answer, type Claim, toClaim } from "../answer.js";
import { type Assembly, assemblyOf } from "../assembly.js";
import { mayStayTogether } from "../groups.js";
import { type PuzzleInput, type SolidOption, toPuzzle } from "../puzzle.js";
import type { Failure, Move, VerifyResult } from "../results.js";
import type { Body } from "./bodies.js";
import { examine, type Finding } from "./locks.js";
import { falseClaimIn } from "./reason.js";
import { Replay } from "./replay.js";

/** A few seconds' worth, for the search among stuck pieces where the caller sets no limit. */
const DEFAULT_SEARCH_WORK = 150_000_000;

type LockCheck = (bodies: readonly Body[]) => Finding;

/**
 * Replays a list of moves, or a result of `solve`, and names the first collision. Pieces that are said to be stuck get
 * a search of their own. Whether the first level is the least possible is not checked. Throws if the budget ends
 * before the moves are replayed.
 */
export function verify(puzzle: PuzzleInput, answer: Answer, options?: SolidOption & SearchOptions): VerifyResult {
  const budget = new Budget(options);
  const [checked, claim] = [toPuzzle(puzzle, options), toClaim(answer)];
  const searchBudget = new Budget(withDefaultLimit(options, DEFAULT_SEARCH_WORK));
  const assembly = assemblyOf(checked, budget);
  return judge(assembly, claim, budget, (bodies) => {
    const atFirstSight = examine(assembly, bodies, budget, 1);
    if (atFirstSight !== "open") return atFirstSight;
    try {
      return examine(assembly, bodies, searchBudget, Infinity);
    } catch (error) {
      budgetReason(error);
      return "open";
    }
  });
}

/** Returns an answer of our own once it has passed. Its stuck pieces are examined only where they lie. */
export function verified<Result extends Claim>(assembly: Assembly, result: Result, budget: Budget): Result {
  const { reason } = judge(assembly, result, budget, (bodies) => examine(assembly, bodies, budget, 1));
  if (!reason) return result;
  throw new PuzzleError("internal", `The solver gave a wrong answer. Please report this. ${reason.message}`);
}

function judge(assembly: Assembly, claim: Claim, budget: Budget, checkLock: LockCheck): VerifyResult {
  const { verdict = "separable", moves = [], reason = {} } = claim;
  const replay = new Replay(assembly, budget);
  for (const [step, move] of moves.entries()) {
    const failure = replay.play(move, step);
    if (failure) return { valid: false, reason: failure };
  }

  const level = levelOf(moves);
  if (claim.level && claim.level.join() !== level.join()) {
    return wrong("wrong-level", `The moves have the level [${level.join(", ")}], not [${claim.level.join(", ")}].`);
  }
  const together = replay.parts.filter((part) => part.length > 1).map((part) => part.map(({ name }) => name));
  const isAllowed = (sets: readonly (readonly string[])[]): boolean => mayStayTogether(assembly.groups, sets, budget);
  const stuck = claim.stuck ?? (verdict === "separable" ? [] : together.filter((set) => !isAllowed([set])));
  const keyOf = (set: readonly string[]): string => JSON.stringify(set.toSorted());
  const unlisted = new Map(together.map((set) => [keyOf(set), set]));
  const stray = stuck.find((set) => !unlisted.delete(keyOf(set)));
  if (stray) return wrong("wrong-stuck", `The moves do not leave [${listed(stray)}] as an assembly of its own.`);
  const rest = [...unlisted.values()];
  if (!isAllowed(rest)) {
    const left = rest.find((set) => !isAllowed([set])) ?? rest[0];
    return wrong("unfinished", `The moves end with ${listed(left)} still together.`);
  }
  const needless = stuck.find((set) => isAllowed([...rest, set]));
  if (needless) return wrong("wrong-stuck", `The puzzle allows ${listed(needless)} to stay together.`);
  const shown = stuck.length === 0 ? "separable" : level.length > 0 ? "partial" : "locked";
  if (verdict !== shown) return wrong("wrong-verdict", `The moves and the stuck pieces mean ${shown}, not ${verdict}.`);
  const findings: Finding[] = [];
  for (const set of stuck) {
    findings.push(checkLock(replay.partWith(set[0]) as Body[]));
    if (findings.at(-1) === "parts") return wrong("wrong-verdict", `${listed(set)} are not stuck: they can be split.`);
  }
  const isRigid = findings.every((finding) => finding === "rigid");
  const untruth =
    falseClaimIn(assembly, reason, stuck) ??
    (reason.rigid === !isRigid ? `The stuck pieces ${isRigid ? "cannot" : "can"} move against each other.` : undefined);
  if (untruth) return wrong("wrong-reason", untruth);
  const unproved = stuck.filter((_, index) => findings[index] === "open");
  return { valid: true, ...(unproved.length > 0 && { unproved }) };
}

function levelOf(moves: readonly Move[]): number[] {
  const splits = moves.map((_, step) => step).filter((step) => moves[step].distance === null);
  return splits.map((step, index) => step - (splits[index - 1] ?? -1));
}

function wrong(kind: Failure["kind"], message: string): VerifyResult {
  return { valid: false, reason: { kind, message } };
}
