// What the grammars of all languages are built from.
import { capitalized } from "../core/words.js";
import type { Places } from "./why.js";

export const MOST_STRETCHES_NAMED = 20;

export function isOneCell({ stretches }: Places): boolean {
  return stretches.length === 1 && stretches[0][0] === stretches[0][1];
}

/** "1", "2" and "5 to 9", counted from 1, where `to` is what stands between the ends of a stretch. */
export function stretchNames({ stretches }: Places, to: string): string[] {
  const names: string[] = [];
  for (const [first, last] of stretches) {
    if (last > first + 1) names.push(`${first + 1}${to}${last + 1}`);
    else for (let position = first; position <= last; position++) names.push(String(position + 1));
  }
  return names;
}

/** Each clause with a capital and a full stop. */
export function asSentences(clauses: readonly string[]): string {
  return clauses.map((clause) => `${capitalized(clause)}.`).join(" ");
}
