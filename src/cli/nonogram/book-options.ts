import { readFileSync, statSync } from "node:fs";
import type { PuzzleError } from "../../core/errors.js";
import { StreamDecoder } from "../../core/text/decode.js";
import { pastLimit } from "../../core/values.js";
import type { BookOptions } from "../../nonogram/index.js";
import { checkedBookOptions, LONGEST_TEXTS } from "../../nonogram/internal.js";
import { FileError, faultOf, inFile, usageError } from "../faults.js";
import type { OptionSpec } from "../verb.js";
import { FONT_OPTION, fontOf, LANGUAGE_OPTION, type LanguageFlags, withLanguage } from "./language.js";
import { paperOption } from "./paper.js";

/** `font` and `front` are the names of files. */
export type BookFlags = Omit<BookOptions, keyof LanguageFlags> & LanguageFlags;

const MOST_BYTES_PER_CHARACTER = 4;

export const BOOK_OPTIONS: readonly OptionSpec[] = [
  { flags: "--title <text>", description: "for the title page (default: Nonograms)" },
  { flags: "--subtitle <text>", description: "stands under the title" },
  { flags: "--author <text>", description: "the book's author" },
  { flags: "--front <file>", description: "plain text for the copyright page" },
  {
    flags: "--order <order>",
    description: "by grade, size and score (the default), or as given",
    choices: ["grade", "given"],
  },
  paperOption("the pages' size (default: a4)"),
  {
    flags: "--per-page <n>",
    description: "1, 2 or 4 puzzles on a page (default: as many as keep their cells large)",
    parse(text) {
      if (/^[124]$/.test(text)) return Number(text);
      throw usageError("It must be 1, 2 or 4.");
    },
  },
  { flags: "--large-print", description: "set no type under 16 points" },
  { flags: "--no-symbols", description: "leave the letters out of answers in colour" },
  LANGUAGE_OPTION,
  FONT_OPTION,
];

/** The library's options, checked. A fault in a file that a flag names is laid at that file's door. */
export async function bookOptionsOf(flags: BookFlags): Promise<BookOptions> {
  const front = flags.front === undefined ? undefined : frontText(flags.front);
  const options = { ...(await withLanguage(flags)), font: fontOf(flags), front };
  return checkedBookOptions(options).catch((error) => {
    const [option] = (error as PuzzleError).path ?? [];
    const file = (option === "font" || option === "front") && flags[option];
    throw file ? new FileError(file, faultOf(error)) : error;
  });
}

function frontText(path: string): string {
  return inFile(path, () => {
    const stats = statSync(path);
    // It is read once to be checked, and again to be printed.
    if (!stats.isFile()) throw usageError("The front text must be in an ordinary file.");
    if (stats.size > MOST_BYTES_PER_CHARACTER * LONGEST_TEXTS.front)
      throw pastLimit("The front text has", LONGEST_TEXTS.front, "characters");
    const text = new StreamDecoder().push(readFileSync(path), true);
    if (/\0|^%PDF-|^\{\\rtf/.test(text)) throw usageError("This is not plain text. Save it as a .txt file.");
    return text;
  });
}
