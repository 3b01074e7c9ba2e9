// A cost is the negative natural logarithm of a probability.

/** The cost of an event with these logarithmic odds. Its opposite has the negative odds. */
export function costOfOdds(odds: number): number {
  return Math.log1p(Math.exp(-odds));
}

/** Shifts costs so that their probabilities add up to 1. */
export function normalized(costs: readonly number[]): number[] {
  const least = Math.min(...costs);
  const shift = Math.log(costs.reduce((sum, cost) => sum + Math.exp(least - cost), 0));
  return costs.map((cost) => cost - least + shift);
}

export function cheapest<Item extends { readonly cost: number }>(items: Item[], count: number): Item[] {
  return items.sort((first, second) => first.cost - second.cost).slice(0, count);
}
