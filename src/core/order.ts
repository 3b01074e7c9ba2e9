import type { SearchOptions } from "./budget.js";
import { checkOptionsObject, isAbsent } from "./values.js";

/** The options of a generator, with the seed of its order unless they have their own. */
export function withSeedOf(order: { readonly seed?: number }, options: SearchOptions = {}): SearchOptions {
  checkOptionsObject(options);
  return options.seed !== undefined || isAbsent(order?.seed) ? options : { ...options, seed: order.seed };
}
