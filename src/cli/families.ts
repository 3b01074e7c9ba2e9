import type { Verb } from "./verb.js";

interface Family {
  readonly summary: string;
  /** A verb is loaded only when it runs, or when its help is asked for. */
  readonly verbs: Readonly<Record<string, { readonly summary: string; load(): Promise<{ verb: Verb }> }>>;
}

export const FAMILIES: Readonly<Record<string, Family>> = {
  nonogram: {
    summary: "find the picture from the runs of filled cells in its rows and columns",
    verbs: {
      solve: { summary: "find a solution", load: () => import("./nonogram/solve.js") },
      check: { summary: "decide whether there is exactly one solution", load: () => import("./nonogram/check.js") },
      count: { summary: "count the solutions", load: () => import("./nonogram/count.js") },
      verify: { summary: "check an answer against the clues", load: () => import("./nonogram/verify.js") },
    },
  },
};

export async function loadVerb(family: string, verb: string): Promise<Verb> {
  return (await FAMILIES[family].verbs[verb].load()).verb;
}
