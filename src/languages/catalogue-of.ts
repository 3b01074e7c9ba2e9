import { PuzzleError, quote } from "../core/errors.js";
import { listed } from "../core/words.js";
import { type Catalogue, LANGUAGE_CODES, type Language } from "./catalogue.js";
import en from "./en/index.js";

const checked = new WeakMap<Language, Catalogue>();

/** The words of the option `language`, once it is seen to be one. A section that it lacks, beside hints, is in English. */
export function catalogueOf(language: Language = en): Catalogue {
  const known = language === en ? en : checked.get(language);
  if (known) return known;
  const catalogue = { ...en, ...language } as Catalogue;
  if (catalogue.hints === (language as Catalogue | null)?.hints && isShapedLike(en, catalogue)) {
    checked.set(language, catalogue);
    return catalogue;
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
