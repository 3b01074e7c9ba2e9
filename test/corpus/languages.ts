import assert from "node:assert/strict";
import { inWords } from "gridwright/nonogram";
import { faultsOf, LANGUAGES } from "../support/languages.js";

const built = await Promise.all(Object.keys(LANGUAGES).map((code) => import(`gridwright/languages/${code}`)));

/** Every step, and the conclusion, reads in each language with no English left and no hole. */
export function checkLanguages({ steps, why }) {
  const whys = [...steps.map((step) => step.why), why];
  for (const { default: language } of built) {
    // Numbers are all that many sentences differ in.
    const texts = new Set(whys.map((each) => inWords(each, language).replace(/\d+/g, "1")));
    assert.deepEqual([...texts].flatMap((text) => faultsOf(text, language.code)).slice(0, 5), []);
  }
}
