import { PuzzleError, quote } from "../core/errors.js";
import type { HintWords, Language, Phrases } from "./catalogue.js";
import { catalogueOf } from "./catalogue-of.js";
import type { Coded, Why, Whys } from "./why.js";

/** The degrees of a hint, each giving away more than the last. */
export const DEGREES = ["line", "technique", "reason", "cells"] as const;

/** The `text` that a `why` stands for, in any language. For a hint's step, `degree` picks one of its `degrees`. */
export function inWords(
  why: Why,
  language?: Language,
  degree: "line" | "technique" | "reason" | "cells" = "reason",
): string {
  const { hints } = catalogueOf(language);
  if (!DEGREES.includes(degree)) {
    throw new PuzzleError("invalid-option", `degree must be one of ${DEGREES.join(", ")}, not ${quote(degree)}.`);
  }
  try {
    return sentencesOf(why as Coded<Whys>, hints, degree);
  } catch (error) {
    if (!(error instanceof TypeError)) throw error;
    throw new PuzzleError("invalid-answer", "inWords takes the why of a hint, a step or an explanation.");
  }
}

export function phrase<Table>(phrases: Phrases<Table>, { code, args }: Coded<Table>): string {
  return phrases[code](args);
}

export function sentencesOf(why: Coded<Whys>, words: HintWords, degree: (typeof DEGREES)[number] = "reason"): string {
  switch (why.code) {
    case "line-step": {
      const clauses = why.args.findings.map((finding) => phrase(words.findings, finding));
      return words.lineStep(why.args.line, clauses);
    }
    case "trial-step": {
      const { trials, conclusion } = why.args;
      const told = trials.map((trial, index) => words.trial(trial, index === 0));
      return [...told, words.afterTrials(conclusion, trials.length > 1)].join(words.space);
    }
    case "search-step":
      return words.search(why.args.conclusion);
    case "hint": {
      const { technique, lookAt, steps, settles } = why.args;
      if (degree === "line") return words.lookAt(lookAt);
      if (degree === "technique") return technique === "search" ? words.noTechnique : words.use(technique);
      if (degree === "reason") return steps.map((step) => sentencesOf(step, words)).join(words.space);
      return "facts" in settles ? words.settledInLine(settles.line, settles.facts) : words.settledCell(settles);
    }
    case "no-solution":
      return words.noSolution + words.space + phrase(words.obstacles, why.args.obstacle);
    case "unfinished":
      return words.unfinished + words.space + phrase(words.obstacles, why.args.obstacle);
    default:
      return phrase(words.endings, why);
  }
}
