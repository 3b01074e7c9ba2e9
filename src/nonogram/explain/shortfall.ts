import type { Clue } from "../puzzle.js";
import { totals } from "../solve/obstacles.js";
import type { Shortfall } from "./slips.js";

export function shortfallOf(own: readonly Clue[], crossing: readonly Clue[]): Shortfall {
  const missing = totals(crossing);
  for (const [symbol, cells] of totals(own)) missing.set(symbol, (missing.get(symbol) ?? 0) - cells);
  return new Map([...missing].filter(([, cells]) => cells !== 0));
}
