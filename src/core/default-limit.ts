import type { SearchOptions } from "./budget.js";

/** For a search that might never end: a limit on work, unless the caller has set one on work or time. */
export function withDefaultLimit(options: SearchOptions | undefined, maxWork: number): SearchOptions {
  return hasOwnLimit(options) ? (options as SearchOptions) : { ...options, maxWork };
}

export function hasOwnLimit(options: SearchOptions | undefined): boolean {
  return options?.timeoutMs !== undefined || options?.maxWork !== undefined;
}
