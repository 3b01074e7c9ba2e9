import { PuzzleError, quote } from "../core/errors.js";
import { listed } from "../core/words.js";
import { type Catalogue, LANGUAGE_CODES, type Language } from "./catalogue.js";
import en from "./en/index.js";

/** The words of the option `language`, once it is seen to be one. */
export function catalogueOf(language: Language = en): Catalogue {
  if (typeof language === "object" && language !== null && "hints" in language) return language as Catalogue;
  const code = languageCodeOf(typeof language === "string" ? language : String(language?.code));
  const example = code ?? "de";
  const choices = code ? "" : ` The languages are ${listed(LANGUAGE_CODES)}.`;
  throw new PuzzleError(
    "invalid-option",
    `language must be an imported language, not ${quote(language)}. Write: import ${example} from "gridwright/languages/${example}", and pass ${example}.${choices}`,
    { path: ["language"] },
  );
}

/** The language of a tag as people type it: `de`, `DE`, `de-AT` or `de_AT.UTF-8`. */
export function languageCodeOf(tag: string): Catalogue["code"] | undefined {
  const [first] = tag.trim().toLowerCase().split(/[-_.]/);
  return LANGUAGE_CODES.find((code) => code === first);
}
