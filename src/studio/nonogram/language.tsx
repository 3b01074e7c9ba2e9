// The language of the board, its hints and its explanations. The rest of the studio is in English.
import { signal } from "@preact/signals";
import type { VNode } from "preact";
import { type Catalogue, LANGUAGE_CODES } from "../../languages/catalogue.js";
import { languageCodeOf } from "../../languages/catalogue-of.js";
import en from "../../languages/en/index.js";
import { complain } from "../shell/notices.js";
import { orNothing } from "../shell/saves.js";
import { Select } from "../ui/controls.js";

type Code = Catalogue["code"];

const KEY = "gridwright:language";
const CHOICE_VERSION = 1;
const LANGUAGES: Readonly<Record<Code, { name: string; load(): Promise<{ default: Catalogue }> }>> = {
  en: { name: "English", load: async () => ({ default: en }) },
  de: { name: "Deutsch", load: () => import("../../languages/de/index.js") },
  es: { name: "Español", load: () => import("../../languages/es/index.js") },
  fr: { name: "Français", load: () => import("../../languages/fr/index.js") },
  ja: { name: "日本語", load: () => import("../../languages/ja/index.js") },
  ru: { name: "Русский", load: () => import("../../languages/ru/index.js") },
};
const OPTIONS = LANGUAGE_CODES.map((value) => ({ value, label: LANGUAGES[value].name }));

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
      <Select label="Language of hints" options={OPTIONS} value={wanted.value} onChange={choose} />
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
  const loaded = await LANGUAGES[code].load().catch((error) => complain(error, "Cannot load the language"));
  if (wanted.value !== code) return;
  if (loaded) language.value = loaded.default;
  else wanted.value = language.value.code;
}
