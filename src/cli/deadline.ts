import type { Budget } from "../core/budget.js";

/** What is nearly done may finish, and then has a best attempt to show. */
const GRACE_MS = 250;
const LONGEST_TIMER_MS = 2 ** 31 - 1;

/**
 * Holds a library's code, which polls no budget, to the time limit. The action is cut off wherever it is, so it must
 * change nothing that outlives it.
 */
export function withinDeadline<Value>(timeoutMs: number | undefined, budget: Budget, action: () => Value): Value {
  const timeout = Math.ceil((timeoutMs ?? Infinity) + GRACE_MS);
  if (timeout > LONGEST_TIMER_MS) return action();
  try {
    return process.getBuiltinModule("node:vm").runInNewContext("action()", { action }, { timeout });
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === "ERR_SCRIPT_EXECUTION_TIMEOUT") budget.check();
    throw error;
  }
}
