import { PuzzleError, quote } from "../core/errors.js";
import { listed } from "../core/words.js";
import { type Catalogue, LANGUAGE_CODES, type Language } from "./catalogue.js";
import en from "./en/index.js";

const whole = new WeakSet<Language>();

/** The words of the option `language`, once it is seen to be one. */
export function catalogueOf(language: Language = en): Catalogue {
  if (language === en || whole.has(language) || isShapedLike(en, language)) {
    whole.add(language);
    return language as Catalogue;
  }
  const code = languageCodeOf(typeof language === "string" ? language : String(language?.code));
  const example = code ?? "de";
  const choices = code ? "" : ` The languages are ${listed(LANGUAGE_CODES)}.`;
  throw new PuzzleError(
    "invalid-option",
    `language must be an imported language, not ${quote(language)}. Write: import ${example} from "gridwright/languages/${example}", and pass ${example}.${choices}`,
    { path: ["language"] },
  );
}

/** Whether a value has every entry of a model, at any depth, and each of the same type. */
function isShapedLike(model: unknown, value: unknown): boolean {
  if (typeof value !== typeof model || value === null) return false;
  if (typeof model !== "object") return true;
  return Object.entries(model as object).every(([key, entry]) =>
    isShapedLike(entry, Reflect.get(value as object, key)),
  );
}

/** The language of a tag as people type it: `de`, `DE`, `de-AT` or `de_AT.UTF-8`. */
export function languageCodeOf(tag: string): Catalogue["code"] | undefined {
  const [first] = tag.trim().toLowerCase().split(/[-_.]/);
  return LANGUAGE_CODES.find((code) => code === first);
}
