import type { BudgetCode } from "../core/errors.js";

export const ExitCode = { yes: 0, no: 1, badInput: 2, budgetEnded: 3 } as const;
export type ExitCode = (typeof ExitCode)[keyof typeof ExitCode];

const PRECEDENCE = [ExitCode.badInput, ExitCode.budgetEnded, ExitCode.no];
const BUDGET_CODES: Record<BudgetCode, true> = {
  timeout: true,
  "work-limit": true,
  "memory-limit": true,
  stopped: true,
};

/** The code of a batch in which both occurred. */
export function graver(one: ExitCode, other: ExitCode): ExitCode {
  return PRECEDENCE.find((code) => code === one || code === other) ?? ExitCode.yes;
}

/** The code of a search that answers a question with yes or no, unless its budget ended. */
export function exitCodeOf(result: { readonly reason?: { readonly kind: string } }, isYes: boolean): ExitCode {
  if (result.reason && Object.hasOwn(BUDGET_CODES, result.reason.kind)) return ExitCode.budgetEnded;
  return isYes ? ExitCode.yes : ExitCode.no;
}

/** A verb that has no way to answer `unknown` throws when its budget ends. */
export function exitCodeOfFault({ code }: { readonly code: string }): ExitCode {
  return Object.hasOwn(BUDGET_CODES, code) ? ExitCode.budgetEnded : ExitCode.badInput;
}
