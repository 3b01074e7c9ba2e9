// A language holds functions, which cannot be sent. So the worker answers in English, and the caller's catalogue then
// says each `why` again. Thus any catalogue works, and the worker holds no other.
import type { Catalogue, HintWords } from "../../languages/catalogue.js";
import { sentencesOf } from "../../languages/in-words.js";
import type { Coded, Obstacles, Why, Whys } from "../../languages/why.js";
import { degreesOf } from "../explain/hint.js";
import { reworded } from "../explain/obstacle.js";
import type { ExplainResult, Hint } from "../explain/step.js";

export function rewordedHint(hint: Hint, { hints }: Catalogue): Hint {
  if (hint.kind !== "step") return { ...said(hint, hints), ...reasonOf(hint, hints) };
  const grounds = hint.grounds?.map((step) => said(step, hints));
  return { ...said(hint, hints), degrees: degreesOf(hint.why as Coded<Whys>, hints), ...(grounds && { grounds }) };
}

export function rewordedExplanation(result: ExplainResult, { hints, code }: Catalogue): ExplainResult {
  const steps = result.steps.map((step) => said(step, hints));
  return { ...result, steps, ...(code !== "en" && reasonOf(result, hints)) };
}

function said<Part extends { why: Why }>(part: Part, words: HintWords): Part {
  return { ...part, text: sentencesOf(part.why as Coded<Whys>, words) };
}

function reasonOf<Reason>({ reason, why }: { reason?: Reason; why: Why }, words: HintWords): { reason?: Reason } {
  return reason ? { reason: reworded(reason, why.args.obstacle as Coded<Obstacles>, words) } : {};
}
