import type { DiagnoseResult, LargeSlip, Suspect } from "../results.js";

/** Both kinds of correction in one list. A correction of two lines makes a suspect of each, but is listed once. */
export function likeliestFirst({ suspects, largeSlips }: DiagnoseResult): (Suspect | LargeSlip)[] {
  const key = ({ line, clue }: Pick<Suspect, "line" | "clue">): string => JSON.stringify([line, clue]);
  const keys = suspects.map((suspect) => [suspect, ...(suspect.also ? [suspect.also] : [])].map(key).sort().join());
  const largeAfter = (count: number): LargeSlip[] => largeSlips.filter((slip) => slip.likelierSuspects === count);
  return [
    ...largeAfter(0),
    ...suspects.flatMap((suspect, at) => [...(keys.indexOf(keys[at]) === at ? [suspect] : []), ...largeAfter(at + 1)]),
  ];
}
