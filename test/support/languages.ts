import { readFileSync } from "node:fs";
import de from "../../src/languages/de/index.js";
import en from "../../src/languages/en/index.js";
import es from "../../src/languages/es/index.js";
import fr from "../../src/languages/fr/index.js";
import ja from "../../src/languages/ja/index.js";
import ru from "../../src/languages/ru/index.js";

export const LANGUAGES = { en, de, es, fr, ja, ru };

const WORD = /(?<![\p{L}\d])\p{sc=Latin}{2,}/gu;
const wordsOf = (text) => text.toLowerCase().match(WORD) ?? [];

/** Every word in the English catalogue's source, so that a new sentence is looked for too. */
const ENGLISH = new Set([
  ...["grammar", "hints", "print"].flatMap((name) => wordsOf(readFileSync(`src/languages/en/${name}.ts`, "utf8"))),
  ...["red", "green", "blue", "yellow", "true", "false"],
]);

/** Words that are also a language's own. */
const SHARED = {
  de: ["also", "block", "in", "was", "so", "orange"],
  es: ["no", "color", "decide"],
  fr: ["on", "place", "case", "solution", "solutions", "contradiction", "long", "technique", "orange"],
};

const HOLE =
  /undefined|null|NaN|\[object|\$\{|#(?= \p{L})|^\s*$|^\s|\s$|\s\s|\(\s*\)|（）|„“|«\s*»|「」|, ,|, \.$|、[、。]|\p{L}\.\.| ,/u;

/** What shows a text to be unfinished: a hole, or English outside the quotes around an author's colour. */
export function faultsOf(text, code) {
  const words = wordsOf(text.replace(/(?<=Farbe |color |couleur |цвета? |色)[„«「].*?[“»」]/g, ""));
  const english =
    code === "en" ? [] : words.filter((word) => !SHARED[code] || (ENGLISH.has(word) && !SHARED[code].includes(word)));
  return [...english, ...(HOLE.exec(text) ?? [])].map((fault) => `${JSON.stringify(fault)} in: ${text}`);
}
