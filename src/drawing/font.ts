// What the back ends that set text themselves have in common. The libraries and the font are loaded on first use.
import type { Bidi } from "bidi-js";
import type { Font } from "fontkit";
import { PuzzleError } from "../core/errors.js";
import { partsFromLeft } from "./bidi.js";

export const ANCHOR_SHARES = { start: 0, middle: 0.5, end: 1 };

export interface FontOptions {
  readonly font?: Uint8Array;
  readonly onWarning?: (message: string) => void;
}

export interface Typesetter {
  readonly fontBytes: Uint8Array;
  readonly font: Font;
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
  let font: ReturnType<typeof fontkit.create>;
  try {
    font = fontkit.create(fontBytes);
    if (!("hasGlyphForCodePoint" in font)) throw new Error("It is a collection of fonts.");
    font.layout("0");
  } catch {
    throw new PuzzleError("invalid-option", "The font is not a single TrueType or OpenType font.", { path: ["font"] });
  }
  // The package's types describe a module, but it is CommonJS, whose export is the function itself.
  const bidi = (createBidi as unknown as () => Bidi)();
  const characters = new Set<string>();
  return {
    fontBytes,
    font,
    partsOf(line) {
      const parts = partsFromLeft(line.replace(/\p{Cc}/gu, " "), bidi);
      for (const character of parts.join("")) characters.add(character);
      return parts;
    },
    finish() {
      const missing = [...characters].filter((character) => !font.hasGlyphForCodePoint(character.codePointAt(0) ?? 0));
      if (missing.length > 0) options.onWarning?.(`The font lacks these characters: ${missing.join(" ")}`);
    },
  };
}

/**
 * Refuses a font in which our own words would be boxes. `advice` names a kind of font that has them. A character that is
 * also in `usersText` only earns the usual warning.
 */
export async function demandScript(
  options: FontOptions | undefined,
  words: string,
  advice: string,
  usersText = "",
): Promise<void> {
  const { font } = await typesetterFor(options ?? {});
  const missing = [...new Set(words)].filter(
    (character) => !usersText.includes(character) && !font.hasGlyphForCodePoint(character.codePointAt(0) ?? 0),
  );
  if (missing.length === 0) return;
  throw new PuzzleError(
    "invalid-option",
    `The font lacks characters of this language, such as ${missing.slice(0, 5).join(" ")}. With --font, or the library's option font, pass ${advice}, as one .ttf or .otf file.`,
    { path: ["font"] },
  );
}
