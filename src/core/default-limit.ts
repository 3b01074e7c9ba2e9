import type { SearchOptions } from "./budget.js";

/** For a search that might never end: a limit on work, unless the caller has set one on work or time. */
export function withDefaultLimit(options: SearchOptions | undefined, maxWork: number): SearchOptions {
  return options?.timeoutMs === undefined && options?.maxWork === undefined ? { ...options, maxWork } : options;
}
