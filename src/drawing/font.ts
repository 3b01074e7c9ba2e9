// What the back ends that set text themselves have in common. The libraries and the font are loaded on first use.
import type { Bidi } from "bidi-js";
import type { Font } from "fontkit";
import { PuzzleError } from "../core/errors.js";
import { partsFromLeft } from "./bidi.js";
import type { Measure } from "./paragraph.js";

export const ANCHOR_SHARES = { start: 0, middle: 0.5, end: 1 };
/** Plain signs for those of ours that a small font may lack. */
const STAND_INS: Readonly<Record<string, string>> = { "×": "x", "·": "-", "–": "-", "…": "...", "’": "'", "©": "(c)" };

export interface FontOptions {
  readonly font?: Uint8Array;
  readonly onWarning?: (message: string) => void;
}

export interface Typesetter {
  readonly fontBytes: Uint8Array;
  readonly font: Font;
  /** The font's name, if the bytes are a collection of fonts. */
  readonly nameInCollection?: string;
  readonly widthOf: Measure;
  /** The parts of a line from the left, each to be laid out on its own. */
  partsOf(line: string): string[];
  /** Warns of the characters so far that the font lacks. */
  finish(): void;
}

export async function typesetterFor(options: FontOptions): Promise<Typesetter> {
  if (options.onWarning !== undefined && typeof options.onWarning !== "function") {
    throw new PuzzleError("invalid-option", "onWarning must be a function.", { path: ["onWarning"] });
  }
  const [fontkit, { default: createBidi }] = await Promise.all([import("fontkit"), import("bidi-js")]);
  const fontBytes = options.font ?? (await import("#default-font")).bytes;
  let font: Font;
  let nameInCollection: string | undefined;
  try {
    const opened = fontkit.create(fontBytes);
    // Japanese fonts often come as collections, with the Japanese face first.
    font = "fonts" in opened ? opened.fonts[0] : opened;
    if (font !== opened) nameInCollection = font.postscriptName ?? undefined;
    font.layout("0");
  } catch {
    throw new PuzzleError("invalid-option", "The font is not a TrueType or OpenType font.", { path: ["font"] });
  }
  // The package's types describe a module, but it is CommonJS, whose export is the function itself.
  const bidi = (createBidi as unknown as () => Bidi)();
  const characters = new Set<string>();
  const ems = new Map<string, number>();
  const split = (line: string): string[] =>
    partsFromLeft(
      line.replace(/\p{Cc}/gu, " ").replace(/[^ -~]/gu, (sign) => (has(font, sign) ? sign : (STAND_INS[sign] ?? sign))),
      bidi,
    );
  const emsOf = (word: string): number => {
    const width =
      ems.get(word) ?? split(word).reduce((sum, part) => sum + font.layout(part).advanceWidth / font.unitsPerEm, 0);
    ems.set(word, width);
    return width;
  };
  return {
    fontBytes,
    font,
    nameInCollection,
    // Word by word, as PDFKit sets them, so that each is laid out once.
    widthOf: (content, size) => size * content.split(/( )/).reduce((sum, word) => sum + emsOf(word), 0),
    partsOf(line) {
      const parts = split(line);
      for (const character of parts.join("")) characters.add(character);
      return parts;
    },
    finish() {
      const missing = [...characters].filter((character) => !has(font, character));
      if (missing.length > 0) options.onWarning?.(`The font lacks these characters: ${missing.join(" ")}`);
    },
  };
}

/**
 * Refuses a font in which our own words would be boxes. `advice` names a kind of font that has them. A character that is
 * also in `usersText` only earns the usual warning.
 */
export function demandScript({ font }: Typesetter, words: string, advice: string, usersText = ""): void {
  const missing = [...new Set(words)].filter(
    (character) => !usersText.includes(character) && !has(font, character) && !STAND_INS[character],
  );
  if (missing.length === 0) return;
  throw new PuzzleError(
    "invalid-option",
    `The font lacks characters of this language, such as ${missing.slice(0, 5).join(" ")}. With --font, or the library's option font, pass ${advice}, as a .ttf, .otf or .ttc file.`,
    { path: ["font"] },
  );
}

function has(font: Font, character: string): boolean {
  return font.hasGlyphForCodePoint(character.codePointAt(0) ?? 0);
}
