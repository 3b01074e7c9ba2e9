// The language of the board, its hints and its explanations. The rest of the studio is in English.
import { signal } from "@preact/signals";
import type { VNode } from "preact";
import type { Catalogue } from "../../languages/catalogue.js";
import { languageCodeOf } from "../../languages/catalogue-of.js";
import en from "../../languages/en/index.js";
import { complain } from "../shell/notices.js";
import { orNothing } from "../shell/saves.js";
import { Select } from "../ui/controls.js";
import { CATALOGUES, LANGUAGE_OPTIONS } from "./catalogues.js";

type Code = Catalogue["code"];

const KEY = "gridwright:language";
const CHOICE_VERSION = 1;

/** The words of the chosen language. A worker cannot be sent these, only their `code`. */
export const language = signal<Catalogue>(en);
const wanted = signal<Code>("en");

/** Settles once `language` is the one to begin with. */
export const languageReady: Promise<void> = speak(preferredCode());

export function LanguagePicker(): VNode {
  const choose = (code: Code): void => {
    orNothing(() => localStorage.setItem(KEY, JSON.stringify({ version: CHOICE_VERSION, code })));
    void speak(code);
  };
  return (
    <div class="language">
      <Select label="Language of hints" options={LANGUAGE_OPTIONS} value={wanted.value} onChange={choose} />
    </div>
  );
}

/** The one that was chosen, or else the first of the browser's that there is. */
function preferredCode(): Code {
  const chosen = orNothing(() => JSON.parse(localStorage[KEY]).code);
  return [String(chosen), ...navigator.languages].map(languageCodeOf).find(Boolean) ?? "en";
}

async function speak(code: Code): Promise<void> {
  wanted.value = code;
  const loaded = await CATALOGUES[code].load().catch((error) => complain(error, "Cannot load the language"));
  if (wanted.value !== code) return;
  if (loaded) language.value = loaded.default;
  else wanted.value = language.value.code;
}
