// A book's options, and all that can be found wrong with them before its puzzles are graded, which may take long.
import { checkSearchOptions, type SearchOptions } from "../../core/budget.js";
import { badOption, checkOptionsObject, choiceOption, pastLimit } from "../../core/values.js";
import { demandScript, typesetterFor } from "../../drawing/font.js";
import { type Paper, paperSize } from "../../drawing/papers.js";
import type { PdfOptions } from "../../drawing/pdf.js";
import type { BookWords, LanguageOptions } from "../../languages/catalogue.js";
import { catalogueOf } from "../../languages/catalogue-of.js";

/** The budget is for each puzzle. One that uses it up is printed without a grade. */
export interface BookOptions extends SearchOptions, PdfOptions, LanguageOptions {
  readonly title?: string;
  readonly subtitle?: string;
  readonly author?: string;
  /** Plain text for the copyright page. */
  readonly front?: string;
  /** `grade`, the default, sorts by grade, then by size, then by score. */
  readonly order?: "grade" | "given";
  /** `a4` by default. */
  readonly paper?: Paper;
  /** By default, as many as keep their cells large. */
  readonly perPage?: 1 | 2 | 4;
  /** No type is under 16 points. */
  readonly largePrint?: boolean;
  /** Answers in colour have no letters in their cells. */
  readonly noSymbols?: boolean;
  /** `false` is the same as `noSymbols`. */
  readonly symbols?: boolean;
}

/** In characters. A longer title is cut, and any other text is refused. */
export const LONGEST_TEXTS = { title: 200, subtitle: 200, author: 200, front: 20_000 };

function checkBookOptions(options: BookOptions): void {
  checkOptionsObject(options);
  checkSearchOptions(options);
  choiceOption("order", options.order ?? "grade", ["grade", "given"]);
  paperSize(options.paper ?? "a4");
  if (![1, 2, 4].includes(options.perPage ?? 1)) badOption("perPage", "1, 2 or 4", options.perPage);
  for (const name of ["largePrint", "noSymbols", "symbols"] as const)
    choiceOption(name, options[name] ?? false, [true, false]);
  for (const name of ["title", "subtitle", "author", "front"] as const) checkText(name, options[name] ?? "");
}

/** Checks the font too, and gives the options as the layout takes them, where `noSymbols` stands for `symbols`. */
export async function checkedBookOptions(given: BookOptions): Promise<BookOptions> {
  checkBookOptions(given);
  const { symbols, ...options } = given;
  const { book, print } = catalogueOf(options.language);
  demandScript(await typesetterFor(options), sampleOf(book), print.font);
  return { ...options, title: shortTitle(options), noSymbols: options.noSymbols || symbols === false };
}

function checkText(name: keyof typeof LONGEST_TEXTS, text: unknown): void {
  if (typeof text !== "string") badOption(name, "a string", text);
  if (name !== "title" && startOf(text, LONGEST_TEXTS[name]) !== text)
    throw pastLimit(`The ${name} text has`, LONGEST_TEXTS[name], "characters", { path: [name] });
}

function shortTitle({ title, onWarning }: BookOptions): string | undefined {
  if (!title || startOf(title, LONGEST_TEXTS.title) === title) return title ?? undefined;
  onWarning?.(`The title is cut to ${LONGEST_TEXTS.title} characters.`);
  return `${startOf(title, LONGEST_TEXTS.title - 1)}…`;
}

/** A character takes at most two of a string's units. */
function startOf(text: string, characters: number): string {
  return [...text.slice(0, 2 * characters)].slice(0, characters).join("");
}

/** Every character that a book's own words can hold. */
function sampleOf(words: BookWords): string {
  const said = Object.values(words).flatMap((entry) =>
    typeof entry === "function" ? [1, 2, 5].map((count) => entry(count, count)) : Object.values(entry),
  );
  return `0123456789${said.join("")}`.replace(/\s/g, "");
}
