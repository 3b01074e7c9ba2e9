// For the page and the worker alike. Each language but English is a file of its own.
import { type Catalogue, LANGUAGE_CODES } from "../../languages/catalogue.js";
import en from "../../languages/en/index.js";

export const CATALOGUES: Readonly<
  Record<Catalogue["code"], { name: string; load(): Promise<{ default: Catalogue }> }>
> = {
  en: { name: "English", load: async () => ({ default: en }) },
  de: { name: "Deutsch", load: () => import("../../languages/de/index.js") },
  es: { name: "Español", load: () => import("../../languages/es/index.js") },
  fr: { name: "Français", load: () => import("../../languages/fr/index.js") },
  ja: { name: "日本語", load: () => import("../../languages/ja/index.js") },
  ru: { name: "Русский", load: () => import("../../languages/ru/index.js") },
};

export const LANGUAGE_OPTIONS = LANGUAGE_CODES.map((value) => ({ value, label: CATALOGUES[value].name }));
