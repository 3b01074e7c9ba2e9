import { readFileSync } from "node:fs";
import { listed } from "../../core/words.js";
import { type Catalogue, LANGUAGE_CODES, type LanguageOptions } from "../../languages/catalogue.js";
import { languageCodeOf } from "../../languages/catalogue-of.js";
import { inFile, usageError } from "../faults.js";
import type { OptionSpec } from "../verb.js";

/** As they are parsed: plain data, which can go to any thread. */
export interface LanguageFlags {
  readonly language?: Catalogue["code"];
  readonly font?: string;
}

export const LANGUAGE_OPTION: OptionSpec = {
  flags: "--language <code>",
  description: `the language of the words: ${listed(LANGUAGE_CODES, String, Infinity, "or")} (default: en)`,
  parse(text) {
    const code = languageCodeOf(text);
    if (code) return code;
    throw usageError(`The languages are ${listed(LANGUAGE_CODES)}.`);
  },
};

export const FONT_OPTION: OptionSpec = {
  flags: "--font <file>",
  description: "a TrueType or OpenType font to use in a PDF, in place of DejaVu Sans",
};

/** The options as the library takes them. Only English is built into the command; any other is a file of its own. */
export async function withLanguage<Options extends LanguageFlags>(
  options: Options,
): Promise<Omit<Options, "language"> & LanguageOptions> {
  const code = options.language ?? "en";
  return { ...options, language: code === "en" ? undefined : (await import(`gridwright/languages/${code}`)).default };
}

export function fontOf({ font }: LanguageFlags): Uint8Array | undefined {
  return font === undefined ? undefined : inFile(font, () => readFileSync(font));
}
